"""Looks for a smaller input that fails in the same way. Every input comes from the user's generator."""

from __future__ import annotations

import contextlib
import importlib.resources
import itertools
import json
from collections.abc import Callable, Iterable, Iterator

from judgepack.errors import Refusal
from judgepack.machine import endings, process, scratch
from judgepack.measure import runner
from judgepack.stress.draws import Draws, by_place, lower, shorter
from judgepack.stress.hunt import Find, Hunt
from judgepack.verdict.rulings import Ruling

MORE_SEEDS = 20  # Tried after steering has come to an end, in case another kind of input is smaller.


class Shrinker:
    """`best` is good at any moment, so an interruption loses nothing."""

    def __init__(self, hunt: Hunt, find: Find) -> None:
        self.hunt, self.best = hunt, find
        self.draws_nothing = False
        self._draws: Draws = []  # those of `best`
        self._seen = {hash(find.given)}
        self._tried: set[int] = set()

    def run(self, count: int, seconds: float) -> None:
        """`count` is the end of the seeds."""
        with process.stopped_after(lambda is_over: is_over.wait(seconds)):
            self._search(count)

    def _search(self, count: int) -> None:
        seeds = iter(range(self.best.seed + 1, count))
        with contextlib.suppress(Refusal):
            given, self._draws = self._generate(self.best.seed, [])
            self.draws_nothing = not self._draws
            if given != self.best.given:  # the generator does not use its seed, and its draws are lost
                self._draws = []
        while True:
            self._steer()
            # Every other seed keeps the sizes that have been reached, and differs in the rest.
            sizes = [self._draws[each[0]] for each in by_place(self._draws).values() if len(each) == 1]
            others = itertools.islice(seeds, MORE_SEEDS if self._draws else None)
            if not self._improves((seed, sizes if seed % 2 else []) for seed in others):
                return

    def _steer(self) -> None:
        while self._exhausts(shorter) | self._exhausts(lower):
            pass

    def _exhausts(self, changes: Callable[[Draws], Iterator[Draws]]) -> bool:
        """Whether any of the changes helped. After one has, it goes on from the same point in their order."""
        has_helped, passed = False, 0

        def attempts() -> Iterator[tuple[int, Draws]]:
            nonlocal passed
            seed, draws = self.best.seed, self._draws
            for other in itertools.islice(changes(draws), passed, None):
                process.check_interrupt()
                passed += 1
                if other != draws and (key := hash((seed, *other))) not in self._tried:
                    self._tried.add(key)
                    yield seed, other

        while self._improves(attempts()):
            has_helped, passed = True, max(0, passed - runner.cores())
        return has_helped

    def _improves(self, attempts: Iterable[tuple[int, Draws]]) -> bool:
        """Ends at the first that gives a smaller failure."""
        before = self.best

        def record(result: tuple[Find, Draws] | None) -> None:
            if result and _size(result[0].given) < _size(self.best.given):
                self.best, self._draws = result

        pending = itertools.takewhile(lambda _: self.best is before, attempts)
        runner.each(pending, lambda attempt: self._attempt(*attempt), runner.cores(), record)
        process.check_interrupt()
        return self.best is not before

    def _attempt(self, seed: int, wanted: Draws) -> tuple[Find, Draws] | None:
        """A generator or a brute force that fails here only rules this input out."""
        with contextlib.suppress(Refusal):
            given, draws = self._generate(seed, wanted)
            if _size(given) < _size(self.best.given) and hash(given) not in self._seen:
                self._seen.add(hash(given))
                ruling = self.hunt.rule(seed, given)
                if _kind(ruling) == _kind(self.best.ruling):
                    return Find(seed, given, ruling, bool(wanted)), draws
        return None

    def _generate(self, seed: int, wanted: Draws) -> tuple[str, Draws]:
        with scratch.folder() as folder:
            hook = importlib.resources.files("judgepack.stress").joinpath("steering.py").read_bytes()
            (folder / "sitecustomize.py").write_bytes(hook)
            (folder / "wanted.txt").write_text(json.dumps(wanted), encoding="ascii")
            given = self.hunt.inputs.generate(seed, [folder])
            with contextlib.suppress(OSError, ValueError):  # it is not Python, or it ended abruptly
                return given, list(map(tuple, json.loads((folder / "drawn.txt").read_bytes())))
        return given, []


def _size(given: str) -> tuple[int, int, str]:
    return len(given.split()), len(given), given


def _kind(ruling: Ruling) -> tuple[str, str, str]:
    """A run just over the time limit passes now and then, so one that was stopped must be stopped again."""
    error = endings.last_error(ruling.run.log).partition(":")[0]
    return ruling.verdict, ruling.run.outcome.stopped_for, error if ruling.verdict == "RE" else ""
