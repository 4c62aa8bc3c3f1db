"""Names the files that look as if they were meant for a program, and are not used."""

from __future__ import annotations

import os
import re

from judgepack.config.target import PROGRAM_FILE, Target, settings_files
from judgepack.host.console import say, shown
from judgepack.problem import samples
from judgepack.problem.official import Official

_INPUT = re.compile(r"(?i)(?<![a-z])in(put)?(?![a-z])")
_LIKE_A_SAMPLE = re.compile(r"(?i)(?<![a-z])(in|input|out|output|ans|answer)(?![a-z])|expected|sample|^\d")


def mention(target: Target) -> None:
    home, places, found = target.entry.parent, samples.folders(target), samples.find(target)
    others = {file.name.partition(".")[0] for file in home.glob("*.py")} - {target.entry.stem}
    inside = (file for place in places for file in samples.entries(place) if file.name not in others)
    alike = [file for file in inside if _LIKE_A_SAMPLE.search(file.name) or any(samples.listed(file))]
    for file in () if target.samples else samples.entries(home):
        outputs = (home / _INPUT.sub(word, file.name) for word in (r"out\1", "ans", "expected"))
        is_a_pair = _INPUT.search(file.name) and file.stem not in others and any(map(os.path.isfile, outputs))
        is_a_folder = re.fullmatch(r"(?i)(test|sample|case)s?|data", file.name) and any(file.rglob("*.in"))
        alike += [file] if is_a_pair or is_a_folder else []
    used = samples.files_of(target)
    taken = {
        *places,
        *used,
        *(file.parent for file in used),
        *(each.input.with_suffix(".out") for each in found),
    }
    unused = [file for file in alike if file not in taken and file.suffix not in (".py", samples.SHRUNK)]
    read = [] if target.configured else [*settings_files(target.entry)]
    settings = [*home.glob("*[jJ]udgepack.toml"), *home.glob("*judgepack.toml.txt")]
    settings += [] if any(home.parent.glob("*.py")) else [home.parent / PROGRAM_FILE]
    unread = [file for file in settings if file not in read and file.name.partition(".")[0] not in others]
    has_input = found or Official.of(target).has_seeds
    for files, reason in (
        (unused, f"a sample is {shown(samples.folder(target) / 'NAME.in')} and .out"),
        (unread, "a target has its table" if target.configured else f"settings go in {shown(read[0])}"),
        ([] if has_input else [target.root / "tools/in"], "it is not beside the entry, so set `tools`"),
    ):
        if names := [shown(file) for file in files if os.path.lexists(file)]:
            more = f" and {len(names) - 4:,} more" * (len(names) > 4)
            say(f"Passed over {', '.join(names[:4])}{more}: {reason}.", "yellow")
