"""The page of one seed: the verdict, the problem's own picture, and the texts behind it."""

from __future__ import annotations

from judgepack.host import files
from judgepack.pages.template import fill
from judgepack.program import Bundled
from judgepack.verify.inputs import Inputs
from judgepack.verify.scoring import Scorer, last_score
from judgepack.verify.stage import Run, Stage, Submission
from judgepack.verify.tools import Tool

LONGEST_TEXT = 200_000


def page(program: Bundled, seed: int) -> tuple[str, str]:
    """The page, and the verdict in a few words. A failed run gets a page too: that is when one is needed."""
    inputs, scorer, submission = Inputs(program), Scorer(program), Submission.of(program)
    given = inputs.get(inputs.checked([seed])[0])
    with Stage(submission, submission.interpreter(program.python)) as stage:
        stage.environment["JUDGEPACK_VIEW"] = "1"
        run = stage.run(given)
    verdict, score, problem = "" if run.verdict == "AC" else run.verdict, None, run.remark
    if scorer.tool or last_score(run.log) is not None:
        verdict, score, problem = scorer.judge(given, run)
    outcome = ", ".join(filter(None, [verdict, f"score {score:,}" if score is not None else ""]))
    facts = f"{run.outcome.seconds:.2f} s, {run.outcome.mebibytes:.0f} MiB on {stage.description}"
    texts = {
        "Input": given,
        "Output": run.output,
        "Standard error": program.bundle.source_map.translate(run.log),
    }
    data = {
        "title": f"{program.target.name}, seed {seed}",
        "outcome": outcome,
        "facts": facts,
        "problem": problem,
        "picture": _picture(program, scorer, given, run, failed=bool(problem)),
        "texts": [[name, _cut(text)] for name, text in texts.items() if text],
    }
    return fill("seed.html", data), f"seed {seed}: {outcome or 'finished'}"


def _picture(program: Bundled, scorer: Scorer, given: str, run: Run, failed: bool) -> str:
    """What `picture` prints, or the HTML or SVG file that it writes, as the official `vis` does."""
    tool = Tool("picture", program.target.picture, program) if program.target.picture else scorer.tool
    if tool is None:
        return ""
    with tool.folder(input=given, output=run.output, log=run.log) as (folder, paths):
        said = tool.call(folder, paths, ["input", "output"])
        if written := sorted([*folder.glob("*.html"), *folder.glob("*.svg")]):
            return files.read_text(written[0])
    if not said.failure and said.output.lstrip().startswith("<"):
        return said.output
    if program.target.picture and not failed:
        raise tool.fault(f"failed: {said.failure}" if said.failure else "gave no HTML or SVG", said)
    return ""


def _cut(text: str) -> str:
    more = len(text) - LONGEST_TEXT
    return text if more <= 0 else f"{text[:LONGEST_TEXT]}\n... and {more:,} more characters"
