"""The comments in which a library's test tells oj-verify or competitive-verifier how it is judged."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from judgepack.config import fields
from judgepack.config.target import Problem
from judgepack.errors import Location, Refusal
from judgepack.host import files
from judgepack.host.console import shown
from judgepack.snapshot import read_file

TEST_SUFFIX = ".test.py"
_COMMENT = re.compile(r"\s*#+\s*(?:verif(?:y|ication)-helper|competitive-verifier)[\s:]+([A-Z_]+)\b:?(.*)")
_NUMBERS = {"ERROR": "tolerance", "TLE": "time_limit", "MLE": "memory_limit"}


def read(file: Path) -> dict[str, tuple[str, Location]]:
    """Each key's value and line. A file that cannot be read has none: its build will say why."""
    try:
        lines = files.decode(read_file(file), "replace").split("\n") if os.path.isfile(file) else []
    except OSError:
        return {}
    found = ((_COMMENT.match(line), number) for number, line in enumerate(lines, 1))
    return {
        each[1]: (each[2].strip(), Location(shown(file), number, each[0])) for each, number in found if each
    }


def settings_of(entry: Path, named: Sequence[Path], root: Path) -> dict[str, Any]:
    """`named` are the user's archives, and `root` stands in for a library's that has no verifier's folder."""
    if not (comments := read(entry)) and not entry.name.endswith(TEST_SUFFIX):
        return {}
    from judgepack.config import archives

    roots = [up for up in entry.parents if any(os.path.isdir(up / name) for name in archives.VERIFIERS)][:1]
    # The verifiers put that root on the import path. A UNITTEST is for another runner.
    settings: dict[str, Any] = {"paths": roots, "is_ignored": bool({"IGNORE", "UNITTEST"} & comments.keys())}
    if "PROBLEM" in comments:
        url = comments["PROBLEM"][0]
        found = re.match(r"""["<]?(https?://[^\s">]+)""", url)
        settings |= (
            archives.settings_of(found[1], named, (*roots, root)[0]) if found else {"problem": Problem("")}
        )
    if "LOCALCASE" in comments:
        settings["samples"] = fields.path(comments["LOCALCASE"][0], entry.parent)
    for key in _NUMBERS.keys() & comments.keys():
        text, where = comments[key]
        try:
            reader = fields.not_negative if key == "ERROR" else fields.positive
            settings[_NUMBERS[key]] = reader(float(text.partition("#")[0]), root)
        except (ValueError, fields.Mistyped):
            raise Refusal(f"{key} must be followed by a number above 0", where=where) from None
    return settings
