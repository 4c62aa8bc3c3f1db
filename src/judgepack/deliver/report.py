"""What a build says about itself."""

from __future__ import annotations

from judgepack.host import console
from judgepack.program import Bundled
from judgepack.verify import size


def doubts(program: Bundled) -> None:
    for note in program.bundle.notes:
        console.tell(note, "note")
    for warning in program.bundle.warnings:
        console.tell(warning, "warning")


def built(program: Bundled, places: list[str], verified: str) -> None:
    judge = program.judge
    where = f" -> {' and '.join(places)}" if places else ""
    console.say(program.target.name + where, "green")
    limit = f" of {judge.size_limit:,}" if judge.size_limit else ""
    console.say(f"  {program.size:,}{limit} {judge.size_unit} for {judge.title}")
    if len(program.bundle.sizes) > 1:
        console.say("\n".join("  " + line for line in size.by_module(program)), "dim")
    if judge.language:
        console.say(f"  language to pick: {judge.language}")
    console.say("  " + verified.replace("\n", "\n  "), "yellow" if verified.startswith("unverified") else "")
