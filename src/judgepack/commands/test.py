"""Runs the bundle on the samples, as its judge would. Exits with 1 if one
fails, or cannot be judged on this machine. A folder without a main.py stands
for its tests and its problems, which run side by side."""

from __future__ import annotations

import argparse
from pathlib import Path

from judgepack.commands import testing
from judgepack.commands.options import (
    declare_comparison,
    declare_profile,
    declare_program,
    declare_sample,
    page,
)
from judgepack.commands.session import Session
from judgepack.commands.suite import Suite
from judgepack.deliver import new_samples
from judgepack.deliver.protection import is_ours, write
from judgepack.errors import UsageError
from judgepack.host import console
from judgepack.problem import folders
from judgepack.problem.missing import lacks_its_cases, no_cases


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser, many="main.py")
    declare_comparison(parser)
    declare_sample(parser, "run only this")
    declare_profile(parser, "the slowest run")
    add = parser.add_argument
    add("--add", action="store_true", help="first save what you paste as a new sample")
    add("--stderr", action="store_true", help="show each run's standard error")
    add("--dialogue", action="store_true", help="show each run's talk with the interactor")
    add("--compare-kernel", action="store_true", help="compare the machine code's output with Python's")
    add("--watch", action="store_true", help="do it again on each save")
    add("-o", dest="output", metavar="FILE.html", type=page, help="write a page of a library's results")


def run(args: argparse.Namespace, session: Session) -> int:
    words = args.programs or [session.usual_program()]
    is_folder = any(map(session.holds_many, words))
    if (args.sample or args.add) and (is_folder or words[1:] or args.output):
        raise UsageError("--sample and --add take one program, and no -o")
    if args.sample and args.add:
        raise UsageError("--add runs every sample, so it takes no --sample")
    if args.add:
        new_samples.add_pasted(session.named(words[0], args)[0])
    is_suite = is_folder or words[1:] or args.output

    def test(word: str) -> int:
        return _test_many(words, args, session) if is_suite else _test_one(word, args, session)

    if not args.watch:
        return test(words[0])
    from judgepack.commands.watch import Watch

    if is_folder and not words[1:] and not folders.is_library(Path(words[0])):
        return Watch(args, session, lambda word: _test_one(word, args, session)).folder(Path(words[0]))
    watch = Watch(args, session, test)
    return watch.together(words, lambda: _programs(words, session)) if is_suite else watch.programs(words)


def _test_one(word: str, args: argparse.Namespace, session: Session) -> int:
    if not args.sample and lacks_its_cases(target := session.named(word, args)[0]):
        raise no_cases(target)
    return testing.test_in_full(session.program(args, word), args, session).status


def _test_many(words: list[str], args: argparse.Namespace, session: Session) -> int:
    suite, named = Suite(args, session), [Path(word) for word in words if session.holds_many(word)]
    suite.run(_programs(words, session))
    used = {file.resolve() for sources in session.sources.values() for file in sources}
    used |= {target.entry.resolve() for target in suite.targets.values()}
    for file in (file for folder in named for file in folders.with_samples(folder)):
        if file.resolve() not in used and not is_ours(file):
            console.say(f"Passed over {console.shown(file)}, which has samples: name it.", "yellow")
    if args.output:
        from judgepack.pages import library

        tests = [library.Test(word, suite.targets.get(word), each) for word, each in suite.outcomes.items()]
        write(args.output, library.page(tests, named, session.python(args.python)), Path.cwd())
        console.say(f"The results -> {args.output}", "green")
    return max((outcome.status for outcome in suite.outcomes.values()), default=0)


def _programs(words: list[str], session: Session) -> list[str]:
    programs: list[str] = []
    for word in words:
        is_many = session.holds_many(word)
        programs += map(session.word_for, folders.testable(Path(word))) if is_many else [word]
    return list(dict.fromkeys(programs))
