"""What is said of a program whose cases are not on this machine."""

from __future__ import annotations

from collections.abc import Sequence

from judgepack.config.target import Problem, Target
from judgepack.errors import Refusal, Unverified
from judgepack.host import console, shell
from judgepack.problem import samples

MOST_DOWNLOADS = 3  # commands in one message


def lacks_its_cases(target: Target) -> bool:
    return bool(target.problem) and not samples.find(target)


def not_run(target: Target) -> str:
    """For a build's report."""
    if target.problem:
        return "not run: no archive has its problem's cases; `test` says how to make them"
    return "not run: there are no samples in test/"


def no_cases(target: Target) -> Refusal:
    if problem := target.problem:
        cause = f"{target.name} is unjudged: no archive has the cases of {problem.url or 'its problem'}"
        return Unverified(cause, how_to_make([problem]))
    remedy = f"Save them as NAME.in and NAME.out in {console.shown(samples.folder(target))}, paste one into "
    return Refusal(f"{target.name} has no samples", remedy + "`test --add`, or let `listen` fetch them.")


def mention(target: Target) -> None:
    """Of a program that has some cases, but not all that its problem is judged by."""
    if (problem := target.problem) and problem.making and samples.find(target):
        lack = "checker, so outputs are only compared" if problem.cases else "cases, so only samples are run"
        console.warn(f"{target.name}: no archive has its problem's {lack}", how_to_make([problem]))


def how_to_make(problems: Sequence[Problem]) -> str:
    """Library Checker's generator takes many names at once."""
    merged: dict[tuple[str, ...], dict[str, None]] = {}
    for words in (words for problem in problems for words in problem.making):
        end = len(words) - (words[-2] == "-p")
        merged.setdefault(words[:end], {}).update(dict.fromkeys(words[end:]))
    if not merged:
        return "PROBLEM must be followed by an address, like https://..."
    rest = set([words for words in merged if words[0] == "oj"][MOST_DOWNLOADS:])
    lines = [shell.line(*words, *names) for words, names in merged.items() if words not in rest]
    lines += [f"# and {len(rest):,} more; `oj-verify all` downloads them all"] * bool(rest)
    commands = shell.indented("\n".join(lines))
    return f"Add an archive that has them to the setting `problems`, or make them:\n{commands}"
