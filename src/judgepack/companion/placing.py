"""Where a problem's solution goes: by the path pattern, and never into another problem or contest."""

from __future__ import annotations

import itertools
import os
import re
import unicodedata
from pathlib import Path

from judgepack.companion.address import Address
from judgepack.config.target import PROGRAM_FILE, settings_files
from judgepack.host import files

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_CONTEST = re.compile(r"\{(contest|group)\}")
_PROBLEM = re.compile(r"\{(problem|title)\}")
_ORIGIN = re.compile(r"# .*\n# (?P<url>.*)\n(?:# (?P<group>.*)\n)?")


def header(title: str, url: str, group: str) -> list[str]:
    """The first lines of a problem's settings, by which it is known again."""
    return [f"# {title}", f"# {url}", f"# {group}"]


def settings_of(solution: Path) -> Path:
    return settings_files(solution)[solution.name != "main.py"]


def place(root: Path, pattern: str, title: str, url: str, group: str) -> Path:
    """A name that another contest or problem has taken gets a number."""
    address, (site, _, contest) = Address.of(url), group.partition(" - ")
    names = {
        "site": slug(address.site, "site"),
        "contest": slug(address.contest or contest or site, "contest"),
        "problem": slug(address.problem or title, "problem"),
        "group": slug(contest or site, "contest"),
        "title": slug(title, "problem"),
    }
    parts = [*pattern.split("/"), *["main.py"] * (not pattern.endswith(".py"))]
    own = next(at for at, part in enumerate(parts) if _PROBLEM.search(part))
    shared = max((at + 1 for at in range(own) if _CONTEST.search(parts[at])), default=0)
    parts = [part.format_map(names) for part in parts]
    for copy in itertools.count(1):
        folder = root.joinpath(*_numbered(parts[:shared], shared - 1, copy))
        neighbours = folder.rglob(f"*{PROGRAM_FILE}") if shared else ()
        origins = [_origin(files.read_text(file)) for file in neighbours]
        known = [origin for origin in origins if Address.of(origin[0]).host]
        if not known or any(_are_of_one_contest(origin, url, group) for origin in known):
            break
    for copy in itertools.count(1):
        solution = folder.joinpath(*_numbered(parts[shared:], own - shared, copy))
        settings = settings_of(solution)
        if not os.path.isfile(settings) or _is_of(files.read_text(settings), title, url):
            break
    return solution


def slug(name: str, otherwise: str) -> str:
    """Letters and digits of any script, joined by hyphens: one folder's name, on every system."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    text = "-".join(words)[:48].rstrip("-") or otherwise
    return f"{text}-{otherwise}" if _WINDOWS_DEVICES.fullmatch(text) else text


def _numbered(parts: list[str], at: int, copy: int) -> list[str]:
    if copy == 1:
        return parts
    return [*parts[:at], re.sub(r"(\.py)?$", rf"-{copy}\g<0>", parts[at], count=1), *parts[at + 1 :]]


def _origin(settings: str) -> tuple[str, str | None]:
    """Its address, and its contest's title if that was saved."""
    found = _ORIGIN.match(settings)
    return (found["url"].strip(), found["group"]) if found else ("", None)


def _is_of(settings: str, title: str, url: str) -> bool:
    """A problem of a contest may have several addresses: on a mirror, or in another language."""
    lines = [line.strip() for line in settings.split("\n")]
    old, new = Address.of(_origin(settings)[0]), Address.of(url)
    return f"# {url}".strip() in lines or (f"# {title}" in lines and bool(new.contest) and old[1:] == new[1:])


def _are_of_one_contest(origin: tuple[str, str | None], url: str, group: str) -> bool:
    """By their addresses where both name a contest, and else by its title."""
    old, new = Address.of(origin[0]), Address.of(url)
    if old.contest and new.contest:
        return (old.site, old.contest) == (new.site, new.contest)
    return old.site == new.site if origin[1] is None else origin[1].strip() == group
