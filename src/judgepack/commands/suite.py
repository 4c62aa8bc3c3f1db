"""`test` of several programs, such as a library's tests: side by side, with a line for each."""

from __future__ import annotations

import argparse
from collections import Counter

from judgepack.commands import testing
from judgepack.commands.session import Session
from judgepack.config.target import Target
from judgepack.errors import Message, Refusal, Unverified, UsageError
from judgepack.host import console
from judgepack.measure import runner
from judgepack.problem.missing import how_to_make, lacks_its_cases
from judgepack.verdict.outcomes import NO_CASES, REFUSED, SKIPPED, Outcome
from judgepack.verdict.rulings import UNSURE

_COLOURS = {
    "passed": "green",
    "passed only samples": "yellow",
    "only ran": "yellow",
    "failed": "red",
    "unjudged": "yellow",
    "skipped": "dim",
}


class Suite:
    def __init__(self, args: argparse.Namespace, session: Session) -> None:
        self.args, self.session = args, session
        self.is_in_full = args.stderr or args.dialogue or args.compare_kernel or args.profile
        self.outcomes: dict[str, Outcome] = {}  # these two by the program's word
        self.targets: dict[str, Target] = {}
        self._said: set[str] = set()

    def run(self, words: list[str]) -> None:
        runner.each(words, self._attempt, runner.cores(), lambda done: self._record(*done))
        self.outcomes = {word: self.outcomes[word] for word in words}
        lacking = (self.targets[word].problem for word in words if self.outcomes[word].lacks_cases)
        if problems := list(filter(None, lacking)):
            cause = f"no archive has the cases of {console.counted(len(problems), 'test')}"
            console.tell(Message(cause, how_to_make(problems)), "unjudged")
        self._sum_up()

    def _attempt(self, word: str) -> tuple[str, Outcome, list[console.Piece]]:
        with console.held() as pieces:
            try:
                outcome = self._test(word)
            except UsageError:
                raise
            except Refusal as refusal:
                console.tell(refusal.message, refusal.label)
                outcome = Outcome(UNSURE if isinstance(refusal, Unverified) else REFUSED)
        return word, outcome, pieces

    def _test(self, word: str) -> Outcome:
        target, around = self.session.named(word, self.args)
        self.targets[word] = target
        if target.is_ignored:
            return Outcome(SKIPPED)
        if lacks_its_cases(target):
            if target.problem and not target.problem.url:
                console.warn(f"{word}: {how_to_make([target.problem])}")
            return Outcome(NO_CASES, lacks_cases=True)
        test = testing.test_in_full if self.is_in_full else testing.test_briefly
        outcome = test(self.session.checked(target, around, self.args), self.args, self.session)
        return outcome._replace(lacks_cases=bool(target.problem and not target.problem.cases))

    def _record(self, word: str, outcome: Outcome, pieces: list[console.Piece]) -> None:
        """Of a program that has not failed, only the warnings are shown, and each of those once."""
        self.outcomes[word] = outcome
        figures = f"{outcome.seconds:5.2f} s of {outcome.limit:g}" if outcome.cases else outcome.state
        remarks = ", ".join(filter(None, [outcome.case, "unchanged" * outcome.is_reused]))
        line = f"{outcome.verdict:4} {figures:13}  {word}{remarks and f' ({remarks})'}"
        console.answer(line, _COLOURS[outcome.state], folds=False)
        if not (self.is_in_full or self.args.verbose or outcome.state == "failed"):
            wanted = (piece for piece in pieces if piece.colour == "yellow" or outcome.verdict == UNSURE)
            pieces = [piece for piece in wanted if piece.text not in self._said]
            self._said.update(piece.text for piece in pieces)
        console.release(pieces)

    def _sum_up(self) -> None:
        outcomes = self.outcomes.values()
        states, reused = Counter(each.state for each in outcomes), sum(each.is_reused for each in outcomes)
        counts = [f"{states[state]:,} {state}" for state in _COLOURS if states[state]]
        failed = [word for word, outcome in self.outcomes.items() if outcome.state == "failed"]
        summary = f"{console.counted(len(outcomes), 'program')}: {', '.join(counts)}"
        summary += f" ({reused:,} unchanged)" * bool(reused)
        colour = "red" if failed else "green" if states.keys() <= {"passed", "skipped"} else "yellow"
        console.answer("\n  ".join([summary, *(f"failed: {word}" for word in failed)]), colour)
        for engine in sorted({each.engine for each in outcomes if each.engine}):
            console.say(f"Ran on {engine}", "dim")
