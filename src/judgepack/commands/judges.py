"""Lists the judges, or shows one's whole profile."""

from __future__ import annotations

import argparse
import math

from judgepack.commands.session import Session
from judgepack.config.judges import Judge
from judgepack.host import console, python
from judgepack.host.widgets import print_table


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="?", help="a judge")


def run(args: argparse.Namespace, session: Session) -> int:
    judges = session.project().judges
    if args.name:
        _show(judges.get(args.name))
        return 0
    rows = []
    for judge in map(judges.get, judges.names()):
        names = list(dict(judge.libraries))
        libraries = ", ".join(names) if len(names) < 3 else str(len(names))
        runs = "as C++" if judge.is_cpp else _interpreter(judge)
        rows.append((judge.name, runs, _size(judge), libraries or "none", judge.date))
    print_table(("judge", "Python", "source limit", "libraries", "as of"), rows)
    return 0


def _show(judge: Judge) -> None:
    facts = {
        "language to pick": judge.language,
        "Python": _interpreter(judge) + ", compiled to C++" * judge.is_cpp,
        "libraries": ", ".join(dict(judge.libraries)) or "only the standard library",
        "programs": " ".join(judge.programs),
        "system": judge.system.title(),
        "stack": "unlimited" if judge.stack == math.inf else f"{judge.stack:g} MiB" if judge.stack else "",
        "environment": " ".join(map("=".join, judge.environment)),
        "source limit": _size(judge),
        "compile step": "; ".join(map(" ".join, judge.compile)),
        "C++ flags": " ".join(judge.cxx_flags),
        "run": " ".join(judge.run),
        "time": _limit(judge.time_limit, judge.time_factor, judge.time_bonus, "s"),
        "memory": _limit(judge.memory_limit, judge.memory_factor, judge.memory_bonus, "MiB"),
        "compares": judge.compare,
        "letter case": {"yes-no": "any, in YES and NO", "any": "any"}.get(judge.letter_case, ""),
        "obfuscation": "banned" * judge.bans_obfuscation,
        "notice": judge.notice,
        "as of": judge.date,
        "source": judge.source,
    }
    console.answer(f"{judge.name}: {judge.title}")
    for label, fact in facts.items():
        if fact:
            console.answer(f"{label}: {fact}")


def _interpreter(judge: Judge) -> str:
    return python.title(judge.implementation, judge.python) if judge.python else "yours"


def _size(judge: Judge) -> str:
    if judge.size_limit is None:
        return "unknown" if judge.source else "none"
    return f"{judge.size_limit:,} {judge.size_unit.replace('characters', 'chars')}"


def _limit(usual: float, factor: float, bonus: float, unit: str) -> str:
    extra = f"; Python gets {factor:g} times that + {bonus:g} {unit}" * ((factor, bonus) != (1, 0))
    return f"the problem's limit ({usual:g} {unit} unless set){extra}"
