"""Searches the target's `parameters` for the best values. If those also beat
the present ones on fresh seeds, they are written to its `constants`. An
interrupted search goes on where it stopped."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable, Mapping

from judgepack.builds import rebuild
from judgepack.commands.options import count, declare_program, declare_seeds
from judgepack.commands.session import Session
from judgepack.config.target import Constant, layered
from judgepack.errors import Refusal
from judgepack.host import console, extras
from judgepack.host.widgets import progress_bar
from judgepack.machine import compiling
from judgepack.machine.stage import Machine
from judgepack.measure import runner, seeds, summary
from judgepack.measure.runs import Result
from judgepack.problem.inputs import Inputs
from judgepack.verdict.referee import Referee


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser)
    declare_seeds(parser)
    parser.add_argument("--trials", metavar="N", type=count, default=50, help="in all (default: 50)")


def run(args: argparse.Namespace, session: Session) -> int:
    target = session.named(args.program, args)[0]
    if not target.parameters:
        remedy = "Declare a top-level constant's range:\n  parameters.START = { low = 0.1, high = 9.0 }"
        raise Refusal(f"{target.name} has no `parameters` to tune", remedy)
    for extra in ["tune"] + ["cluster"] * bool(args.scheduler):
        extras.require(extra, session.checkout)
    from judgepack.config.edit import set_constants
    from judgepack.measure.tuning import Search

    program = session.program(args)
    inputs = Inputs(program)
    tried, fresh = _split(inputs, args.seeds)
    # Earlier tuning changes the constants and nothing else, so the study is named without them.
    others = tuple(pair for pair in target.constants if pair[0] not in dict(target.parameters))
    untuned = rebuild(program, constants=others)

    def check_unchanged(machine: Machine) -> None:
        basis = Referee(untuned, first.referee.submission).basis(machine.identity, inputs.key(tried))
        settings = session.target(args.program, args)[0]
        if basis != search.basis or settings != target or program.snapshot.outdated():
            cause = "the source, a setting or an input has changed during the search"
            raise Refusal(cause, "Undo that to go on, or tune anew.")

    def measure(
        values: Mapping[str, Constant], some: Iterable[int], record: Callable[[Result], None]
    ) -> None:
        variant = rebuild(program, constants=layered(target, {"constants": values.items()}).constants)
        with runner.start(variant, inputs, args.scheduler, args.jobs) as trial:
            check_unchanged(trial.machine)
            steps = trial.machine.compiled
            compiling.show((step for step in steps if step.is_trouble(variant.bundle.text)), variant)
            trial.score(some, record)

    with runner.start(untuned, inputs, args.scheduler, args.jobs) as first:
        first.referee.begin(first.machine)
        search = Search(first, tried, measure)
    if done := len(search.finished()):
        console.say(f"Going on, after {console.counted(done, 'trial')}.")
    elif search.has_others:
        console.say("This is a new search: what the earlier ones depended on has changed.")
    while (number := len(search.finished()) + 1) <= args.trials:  # another process may add to them
        values, outcome = search.step()
        console.answer(f"trial {number}: {_spelt(values)}: {outcome}", "green" * outcome.endswith("far"))
    if (best := search.best()) is None:
        detail = search.failure.detail if search.failure else ""
        raise Refusal("every trial failed on some seed", console.quoted_in_remedy(detail, 12))

    values = best.user_attrs["values"]
    console.answer(f"best: {_spelt(values)}")
    if values.items() <= dict(target.constants).items():
        console.answer("These are the present constants.")
        return 0
    present, tuned = _on_fresh_seeds(measure, {}, fresh), _on_fresh_seeds(measure, values, fresh)
    search.bests.add([*present.values(), *tuned.values()])
    comparison = summary.compare(present, tuned, search.bests)
    console.answer(f"on fresh seeds {console.clipped(seeds.spell(fresh), 40)}: {comparison.sentence()}")
    if not comparison.broken and (comparison.mended or comparison.gain > 0):
        file = console.shown(set_constants(target, values))
        console.answer(f"Written to `constants` in {file}; the next build has them.", "green")
        if comparison.verdict == "same" and not comparison.mended:
            doubt = "The gain is within noise: they may be no better than the old values. Try more --seeds."
            console.answer(doubt, "yellow")
    else:
        console.answer(f"The present values stay: {comparison.tally()}.", "yellow")
    return 0


def _split(inputs: Inputs, asked: str | None) -> tuple[list[int], list[int]]:
    """Seeds to tune on, and others to check the winner on: the best of many trials is partly just lucky."""
    tried = inputs.checked(seeds.parse(asked)) if asked is not None else inputs.usual_seeds()
    if inputs.generator:
        return tried, list(range(max(tried) + 1, max(tried) + 1 + len(tried)))
    if unused := sorted(set(inputs.ready()) - set(tried)):
        return tried, unused[: len(tried)]
    if len(tried) < 3:
        raise Refusal("there are too few inputs to keep some fresh", "Add inputs, or set `generator`.")
    return tried[: -(len(tried) // 3)], tried[-(len(tried) // 3) :]


def _on_fresh_seeds(
    measure: Callable[[dict[str, Constant], Iterable[int], Callable[[Result], None]], None],
    values: dict[str, Constant],
    fresh: list[int],
) -> dict[int, Result]:
    results: dict[int, Result] = {}
    with progress_bar("fresh seeds", len(fresh)) as advance:

        def record(result: Result) -> None:
            results[result.seed] = result
            advance("")

        measure(values, fresh, record)
    return results


def _spelt(values: Mapping[str, Constant]) -> str:
    short = {name.rpartition(".")[2]: value for name, value in values.items()}
    return " ".join(
        f"{name}={value!r}".removesuffix(".0")
        for name, value in (short if len(short) == len(values) else values).items()
    )
