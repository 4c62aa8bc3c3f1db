"""Optuna's search over a target's parameters, kept in `.judgepack/tune/TARGET.log`."""

from __future__ import annotations

import itertools
import math
import os
import random
import statistics
from collections.abc import Callable, Iterable
from typing import Any

import optuna
from optuna.storages import journal
from optuna.trial import FrozenTrial, TrialState

from judgepack.config.target import Constant
from judgepack.errors import Refusal
from judgepack.host import console, files
from judgepack.measure import noise, summary
from judgepack.measure.history import History
from judgepack.measure.runner import Runner
from judgepack.measure.runs import Result
from judgepack.problem.basis import digest

FORMAT = 1
FEWEST_TO_PRUNE = 5
PRUNE_BELOW = 0.1  # two-sided p: dropping a good trial now and then costs less than finishing bad ones

Values = dict[str, Constant]
# Runs seeds with these constants, calling back with each result. Seeds are drawn only as needed.
Measure = Callable[[Values, Iterable[int], Callable[[Result], None]], None]


class Search:
    """Resumes the study of the same basis and parameters, if there is one."""

    def __init__(self, runner: Runner, seeds: list[int], measure: Measure) -> None:
        """`runner` has the program without tuned constants."""
        target = runner.referee.program.target
        self.target, self.seeds, self.measure = target, seeds, measure
        self.basis = runner.basis(seeds)
        self.bests = History(target).bests(runner.scorer)
        self.failure: Result | None = None  # the latest
        name = f"{FORMAT}-{digest(self.basis, target.parameters, target.objective)}"
        path = files.private_folder(target.root, "tune") / f"{target.label}.log"
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        lock = journal.JournalFileOpenLock(str(path), grace_period=5)
        backend = journal.JournalFileBackend(str(path), lock)
        lock.acquire()
        try:
            # Optuna would append to a last line that a crash cut short, and then fail to read it.
            os.truncate(path, path.read_bytes().rfind(b"\n") + 1)
        finally:
            lock.release()
        try:
            storage = optuna.storages.JournalStorage(backend)
            self.has_others = any(other != name for other in optuna.get_all_study_names(storage))
            self.study = optuna.create_study(
                study_name=name,
                storage=storage,
                direction="maximize" if self.bests.sign > 0 else "minimize",
                load_if_exists=True,
            )
        except (ValueError, KeyError) as error:
            raise Refusal(f"{console.shown(path)} is damaged: {error}", "Delete it to start anew.") from None

    def finished(self) -> list[FrozenTrial]:
        return self.study.get_trials(deepcopy=False, states=(TrialState.COMPLETE, TrialState.PRUNED))

    def best(self) -> FrozenTrial | None:
        """By the scores as they count now: a trial's shares shrink when a later one does better."""
        self.bests.add(result for trial in self.finished() for result in _results(trial).values())
        complete = [trial for trial in self.finished() if trial.state == TrialState.COMPLETE]
        return max(complete, key=lambda trial: self.bests.direction * self._mean(trial), default=None)

    def step(self) -> tuple[Values, str]:
        """One more trial: its values, and how it went."""
        best = self.best()
        trial = self._revalued(best).ask()
        values = {name: _suggest(trial, name, space) for name, space in self.target.parameters}
        leader = _results(best) if best else {}
        results: dict[int, Result] = {}
        pruned = ""

        def record(result: Result) -> None:
            nonlocal pruned
            results[result.seed] = result
            self.bests.add([result])
            # Testing takes time in the number of results, so it is done ever more rarely.
            due = len(results) >= FEWEST_TO_PRUNE and len(results) % (1 + len(results) // 50) == 0
            if result.score is None:
                self.failure = result
                pruned = f"{result.verdict} on seed {result.seed}"
            elif due and not pruned and len(results) < len(self.seeds) and self._trails(leader, results):
                pruned = f"pruned after {len(results)} seeds"

        # A fresh order each time, so that no few seeds decide every pruning.
        order = random.Random(trial.number).sample(self.seeds, len(self.seeds))
        self.measure(values, itertools.takewhile(lambda _: not pruned, order), record)
        scores = [result.score for result in results.values() if result.score is not None]
        rows = [list(result[:-1]) for result in results.values()]  # no columns
        done = optuna.trial.create_trial(
            state=TrialState.PRUNED if pruned else TrialState.COMPLETE,
            value=None if pruned else statistics.fmean(scores),
            params=trial.params,
            distributions=trial.distributions,
            user_attrs={"values": values, "results": rows},
        )
        self.study.add_trial(done)
        if pruned:
            return values, pruned
        best, mean = self.best(), self._mean(done)
        figure = f"relative {mean:.3f}%" if self.bests.is_relative else f"mean {mean:,.{_decimals(scores)}f}"
        return values, figure + ", the best so far" * bool(best and best.user_attrs == done.user_attrs)

    def _mean(self, trial: FrozenTrial) -> float:
        return statistics.fmean(self.bests.value(result) or 0 for result in _results(trial).values())

    def _revalued(self, best: FrozenTrial | None) -> optuna.Study:
        """For the sampler: each trial with its gain over the best, on the seeds that it ran."""
        study, leader = optuna.create_study(direction="maximize"), _results(best) if best else {}
        for trial in self.finished():
            comparison = summary.compare(leader, _results(trial), self.bests)
            has_failed = comparison.broken or not comparison.pairs
            state, value = (TrialState.PRUNED, None) if has_failed else (TrialState.COMPLETE, comparison.gain)
            study.add_trial(
                optuna.trial.create_trial(
                    state=state, value=value, params=trial.params, distributions=trial.distributions
                )
            )
        return study

    def _trails(self, leader: dict[int, Result], results: dict[int, Result]) -> bool:
        """Seed against seed: seeds differ far more than trials do."""
        comparison = summary.compare(leader, results, self.bests)
        return comparison.gain < 0 and comparison.p < PRUNE_BELOW


def _results(trial: FrozenTrial) -> dict[int, Result]:
    return {row[0]: Result(*row) for row in trial.user_attrs.get("results", ())}


def _decimals(scores: list[float]) -> int:
    """Down to a tenth of the standard error: trials share their seeds, so they differ by less than it."""
    return noise.decimals(noise.estimate(scores).error or abs(scores[0]) / 100 or 1)


def _suggest(trial: optuna.Trial, name: str, space: dict[str, Any]) -> Any:
    if "choices" in space:
        return trial.suggest_categorical(name, space["choices"])
    low, high, log = space["low"], space["high"], space.get("log", False)
    if isinstance(low, int) and isinstance(high, int):
        return trial.suggest_int(name, low, high, log=log)
    # Finer than any benchmark can tell, and short enough to read; what is tried is what gets written.
    value = trial.suggest_float(name, low, high, log=log)
    digits = 2 - math.floor(math.log10(min(value, high - low) if log else high - low))
    return float(min(max(round(value, digits), low), high))
