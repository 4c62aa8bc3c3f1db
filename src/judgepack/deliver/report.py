"""What a build says about itself."""

from __future__ import annotations

from judgepack.host import console
from judgepack.machine import size
from judgepack.program import Bundled


def doubts(program: Bundled) -> None:
    for note in program.bundle.notes:
        console.tell(note, "note")
    for warning in program.bundle.warnings:
        console.tell(warning, "warning")
    if (tolerance := program.target.tolerance or 0) >= 1:
        cause = f"a tolerance of {tolerance:g} accepts almost any number, as it is relative too"
        console.warn(cause, f"Did you mean {1 / tolerance if tolerance > 10 else 1e-6:g}?")


def rules(program: Bundled, is_obfuscated: bool) -> None:
    """Warns of what the judge's rules may forbid."""
    judge, causes = program.judge, []
    if is_obfuscated and judge.bans_obfuscation:
        causes.append(f"{judge.title} bans obfuscated code; --minify library is safe")
    has_contestkit = any(name.startswith("contestkit/") for name in program.bundle.sizes)
    ours = "the C++ runtime" if program.cpp else "contestkit" if has_contestkit else ""
    if ours and judge.wants_source_url and not program.target.source_url:
        causes.append(f"{ours} is AI-written: a rated contest needs its URL in `source_url`")
    for cause in causes:
        console.warn(cause)


def built(program: Bundled, places: list[str], verified: str) -> None:
    judge = program.judge
    where = f" -> {' and '.join(places)}" if places else ""
    console.say(program.target.name + where, "green")
    limit = f" of {judge.size_limit:,}" if judge.size_limit else ""
    language = f"pick {judge.language}" if judge.language else f"for {judge.title}"
    console.say(f"  {program.size:,}{limit} {judge.size_unit}; {language}")
    if len(program.bundle.sizes) > 1 and not program.cpp:
        console.aside("\n".join("  " + line for line in size.by_module(program)))
    console.aside(judge.notice and f"  {judge.notice}")
    console.say("  " + verified.replace("\n", "\n  "), "yellow" if verified.startswith("unverified") else "")
