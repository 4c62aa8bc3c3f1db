"""Finds a problem's cases on this machine, by its address. Nothing here contacts a judge."""

from __future__ import annotations

import hashlib
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from judgepack.config import fields
from judgepack.config.target import Command, Problem
from judgepack.errors import Refusal
from judgepack.host import files, shell
from judgepack.host.console import shown

VERIFIERS = ".verify-helper", ".competitive-verifier"  # their folders, at a library's root
_CLONE = "library-checker-problems"
_LIBRARY_CHECKER = re.compile(r"https?://(?:judge|old)\.yosupo\.jp/problem/(\w+)")
_AOJ = re.compile(r"u-aizu\.ac\.jp/.*?(?:[?&]id=(\w+)|/(\w+)/?(?:\?lang=\w+)?$)")


def settings_of(url: str, named: Sequence[Path], root: Path) -> dict[str, Any]:
    """What the `named` archives, and those where the verifiers put theirs, have for a problem."""
    ojs = user_cache_path("online-judge-tools") / _CLONE
    archives = [*named, *(root / name for name in VERIFIERS), ojs]
    places = [place for archive in archives for place in (archive, archive / "cache")]
    cached = (
        place / below / key / "test" for place in places for below in ("", "problems") for key in _keys(url)
    )
    cases = next((folder for folder in cached if any(folder.glob("*.in"))), None)
    if not (found := _LIBRARY_CHECKER.match(url)):
        folder = shown(root / VERIFIERS[0] / "cache" / _keys(url)[0] / "test")
        download = "oj", "download", "--system", "-d", folder, url
        return {"problem": Problem(url, cases, () if cases else (download,))}

    clones = [clone for place in places for clone in (place, place / _CLONE)]
    homes = [info.parent for clone in clones for info in clone.glob(f"*/{found[1]}/info.toml")]
    known = [_in_clone(url, home, cases) for home in homes]
    if known:
        return min(known, key=lambda settings: bool(settings["problem"].making))
    if clone := next((clone for clone in clones if os.path.isfile(clone / "generate.py")), None):
        fetch: tuple[str, ...] = "git", "-C", shown(clone), "pull"
    else:
        clone = next((archive for archive in named if not os.path.exists(archive)), ojs)
        fetch = "git", "clone", f"https://github.com/yosupo06/{_CLONE}", shown(clone)
    return {"problem": Problem(url, cases, (fetch, *_generating(clone, found[1])))}


def _keys(url: str) -> list[str]:
    """oj-verify goes by the address as it is written, and competitive-verifier by its own spelling."""
    spellings = [url, url.replace("http:", "https:").rstrip("/")]
    if found := _AOJ.search(url):
        spellings.append(f"http://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id={found[1] or found[2]}")
    return [hashlib.md5(each.encode(), usedforsecurity=False).hexdigest() for each in spellings]


def _in_clone(url: str, home: Path, cached: Path | None) -> dict[str, Any]:
    """A generator that was interrupted leaves some of the cases, and those would pass too much."""
    document = fields.Document(home / "info.toml", files.read_text(home / "info.toml", files.MIB))
    info = document.parse()
    try:
        tests = [(Path(test["name"]).stem, range(test["number"])) for test in info.get("tests", ())]
        source = home / info.get("checker", "checker.cpp")
        limit = {"time_limit": fields.positive(info["timelimit"], home)}
    except (LookupError, TypeError, fields.Mistyped):
        raise Refusal(f"{shown(document.path)} is not as Library Checker writes it") from None
    names = {f"{stem}_{number:02}" for stem, numbers in tests for number in numbers}
    inputs, outputs = ({file.stem for file in home.glob(f"{kind}/*.{kind}")} for kind in ("in", "out"))
    checker = source.with_suffix(".exe" if os.name == "nt" else "")
    cases = home if inputs and names <= inputs <= outputs else cached
    if not cases or (source.exists() and not checker.exists()):
        return {"problem": Problem(url, cached, _generating(home.parents[1], home.name)), **limit}
    checking = {"checker": Command((str(checker),), home)} if checker.exists() else {}
    return {"problem": Problem(url, cases), **limit, **checking}


def _generating(clone: Path, name: str) -> tuple[tuple[str, ...], ...]:
    generate = shell.program(sys.executable), shown(clone / "generate.py"), "-p", name
    return (("ulimit", "-s", "unlimited"), generate) if sys.platform == "linux" else (generate,)
