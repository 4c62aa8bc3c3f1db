"""What every command says after a TLE."""

from __future__ import annotations

import argparse

from judgepack.commands.session import Session
from judgepack.host import console
from judgepack.problem.samples import Case
from judgepack.program import Bundled

AFTER_A_TLE, WHEN_ASKED = 3, 10  # lines
_CARRIED = {"--judge": "judge", "--python": "python", "--path": "paths", "--external": "external"}
_CARRIED |= {"-e": "tolerance", "--checker": "checker", "--interactor": "interactor"}


def hot_lines(program: Bundled, case: Case, args: argparse.Namespace) -> str:
    from judgepack.verdict import hot_lines

    return hot_lines.hot_lines(program, case, WHEN_ASKED if getattr(args, "profile", False) else AFTER_A_TLE)


def point_to_time(program: Bundled, sample: str, args: argparse.Namespace, session: Session) -> None:
    """`sample` is empty for the program's only input, which is made and not saved."""
    if len(program.judges.languages(program.target.judge)) > 1:
        words = ["time", program.target.name, *["--sample", sample] * bool(sample)]
        for option, key in _CARRIED.items():
            value = getattr(args, key, None)
            values = value if isinstance(value, list) else [] if value is None else [value]
            words += [word for each in values for word in (option, str(each))]
        console.say(f"  To time it in each language that the judge offers:\n  {session.pasted(*words)}")


def explain(program: Bundled, case: Case, args: argparse.Namespace, session: Session) -> None:
    console.say(hot_lines(program, case, args))
    point_to_time(program, case.name * case.is_saved, args, session)
