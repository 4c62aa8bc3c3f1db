"""The page of one seed: the verdict, the problem's own picture, the search's progress, and the texts."""

from __future__ import annotations

from judgepack.errors import UsageError
from judgepack.host import console, files
from judgepack.machine import progress
from judgepack.machine.submission import Submission
from judgepack.measure import seeds, texts
from judgepack.measure.runs import Result, SavedRun
from judgepack.measure.texts import Texts
from judgepack.pages.template import fill
from judgepack.problem.inputs import Inputs
from judgepack.problem.official import Official
from judgepack.problem.samples import Case
from judgepack.problem.tools import Tool
from judgepack.program import Bundled, Setup
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import RAN

LONGEST_TEXT = 200_000
VIEWING = "JUDGEPACK_VIEW"


def of_new_run(program: Bundled, seed: int) -> tuple[str, str]:
    """The page, and the verdict in a few words. A failed run gets a page too: that is when one is needed."""
    inputs, submission = Inputs(program), Submission.of(program, experiment=True)
    referee = Referee(program, submission._replace(variables=(*submission.variables, (VIEWING, "1"))))
    given = inputs.get(inputs.checked([seed])[0])
    with referee.stage() as stage:
        referee.begin(stage)
        ruling = referee.rule(stage, Case(f"seed {seed}", given)).certain()
    if ruling.failed:
        referee.after_failure(stage)
    run, cost = ruling.run, ruling.run.outcome
    result = Result(seed, "", ruling.verdict, ruling.score, cost.seconds, cost.mebibytes, ruling.reasons)
    log = program.bundle.source_map.translate(texts.abridged(run.log))
    printed = Texts(given, run.output, log, run.progress)
    return _page(program, f"seed {seed}", result, printed, stage.description)


def of_saved_run(setup: Setup, run: SavedRun, seed: int) -> tuple[str, str]:
    if seed not in run.results:
        known = console.clipped(seeds.spell(sorted(run.results)), 200) or "none"
        raise UsageError(f"run {run.number} has no seed {seed}", f"Its seeds: {known}")
    result = run.results[seed]
    return _page(setup, f"run {run.number}, seed {seed}", result, texts.load(run, result), run.interpreter)


def _page(
    setup: Bundled | Setup, name: str, result: Result, printed: Texts, interpreter: str
) -> tuple[str, str]:
    verdict = "" if result.verdict == RAN else result.verdict
    outcome = ", ".join(filter(None, [verdict, "" if result.score is None else f"score {result.score:,}"]))
    shown = zip(("Input", "Output", "Standard error"), printed, strict=False)
    data = {
        "title": f"{setup.target.name}, {name}",
        "outcome": outcome,
        "facts": f"{result.seconds:.2f} s, {result.mebibytes:.0f} MiB on {interpreter}",
        "problem": result.detail,
        "picture": _picture(setup, printed, failed=bool(result.detail)),
        "searches": [search._asdict() for search in progress.searches(printed.progress)],
        "texts": [[heading, _cut(text)] for heading, text in shown if text],
    }
    return fill("seed.html", data, allows="img-src data:"), f"{name}: {outcome or 'finished'}"


def _picture(setup: Bundled | Setup, printed: Texts, failed: bool) -> str:
    """What `picture` prints, or the HTML or SVG file that it writes, as the official `vis` does."""
    own = setup.target.picture
    if (command := own or Official.of(setup.target).scorer) is None:
        return ""
    tool = Tool("picture" if own else "scorer", command, setup)
    with tool.folder(input=printed.given, output=printed.output, log=printed.log) as (folder, paths):
        said = tool.call(folder, paths, ["input", "output"])
        if written := sorted([*folder.glob("*.html"), *folder.glob("*.svg")]):
            return files.read_text(written[0])
    if not said.failure and said.output.lstrip().startswith("<"):
        return said.output
    if own and not failed:
        raise tool.fault(f"failed: {said.failure}" if said.failure else "gave no HTML or SVG", said)
    return ""


def _cut(text: str) -> str:
    more = len(text) - LONGEST_TEXT
    return text if more <= 0 else f"{text[:LONGEST_TEXT]}\n... and {more:,} more characters"
