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
                direction="maximize" if target.objective == "max" else "minimize",
                load_if_exists=True,
            )
        except (ValueError, KeyError) as error:
            raise Refusal(f"{console.shown(path)} is damaged: {error}", "Delete it to start anew.") from None

    def finished(self) -> list[FrozenTrial]:
        return self.study.get_trials(deepcopy=False, states=(TrialState.COMPLETE, TrialState.PRUNED))

    def best(self) -> FrozenTrial | None:
        complete = any(trial.state == TrialState.COMPLETE for trial in self.finished())
        return self.study.best_trial if complete else None

    def step(self) -> tuple[Values, str]:
        """One more trial: its values, and how it went."""
        trial = self.study.ask()
        values = {name: _suggest(trial, name, space) for name, space in self.target.parameters}
        best = self.best()
        leader = {row[0]: Result(*row) for row in best.user_attrs["results"]} if best else {}
        results: dict[int, Result] = {}
        pruned = ""

        def record(result: Result) -> None:
            nonlocal pruned
            results[result.seed] = result
            # Testing takes time in the number of results, so it is done ever more rarely.
            due = len(results) >= FEWEST_TO_PRUNE and len(results) % (1 + len(results) // 50) == 0
            if result.score is None:
                self.failure = result
                pruned = f"{result.verdict} on seed {result.seed}"
            elif due and not pruned and len(results) < len(self.seeds) and self._trails(leader, results):
                pruned = f"pruned after {len(results)} seeds"

        # A fresh order each time, so that no few seeds decide every pruning.
        order = random.Random(trial.number).sample(self.seeds, len(self.seeds))
        try:
            self.measure(values, itertools.takewhile(lambda _: not pruned, order), record)
        except BaseException:
            # The sampler takes a trial that is still running for a bad one, and avoids its values.
            self.study.tell(trial, state=TrialState.FAIL)
            raise
        scores = [result.score for result in results.values() if result.score is not None]
        if pruned:
            behind = summary.compare(leader, results, self.target.objective).difference
            if best and best.value is not None and behind and len(scores) == len(results):
                trial.report(best.value + behind.mean, 0)  # the sampler ranks pruned trials by this
            self.study.tell(trial, state=TrialState.PRUNED)
            return values, pruned
        trial.set_user_attr("values", values)
        trial.set_user_attr("results", [list(result[:-1]) for result in results.values()])  # no columns
        self.study.tell(trial, mean := statistics.fmean(scores))
        leads = self.study.best_trial.number == trial.number
        return values, f"mean {mean:,.{_decimals(scores)}f}{', the best so far' * leads}"

    def _trails(self, leader: dict[int, Result], results: dict[int, Result]) -> bool:
        """Seed against seed: seeds differ far more than trials do."""
        comparison = summary.compare(leader, results, self.target.objective)
        gain = comparison.difference.mean if comparison.difference else 0
        return (gain < 0 if self.target.objective == "max" else gain > 0) and comparison.p < PRUNE_BELOW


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
