"""A saved benchmark: a folder with the bundle, `run.json`, and `results.jsonl`.

A result is appended as its seed finishes, so a crash loses at most the line that was being written.
"""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from judgepack.config.fields import is_number
from judgepack.errors import Refusal
from judgepack.host import console, files
from judgepack.measure import seeds as seed_lists

FORMAT = 2  # format 1 has no `values` and no texts
UNKNOWN = "unknown "  # starts the `scorer` of a run that did not record it, and is followed by its number
Value = float | str


class Result(NamedTuple):
    seed: int
    input: str  # a checksum: two results compare only if their inputs were the same
    verdict: str
    score: float | None  # None unless the verdict is AC
    seconds: float
    mebibytes: float
    detail: str = ""
    values: Mapping[str, Value] = {}  # its columns

    @property
    def key(self) -> tuple[int, str]:
        return self.seed, self.input

    def as_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if value or key != "values"}


class SavedRun(NamedTuple):
    folder: Path
    started: str
    judge: str
    interpreter: str
    seeds: str
    setup: str  # the basis of its results
    scorer: str  # a key of what gave the scores: only runs with the same one compare
    results: dict[int, Result]
    format: int = FORMAT

    @property
    def number(self) -> int:
        return int(self.folder.name)

    @property
    def knows_its_scorer(self) -> bool:
        return not self.scorer.startswith(UNKNOWN)

    @property
    def comment(self) -> str:
        file = self.folder / "comment.txt"
        return " ".join(files.decode(file.read_bytes(), "replace").split()) if file.is_file() else ""

    def save_comment(self, text: str) -> None:
        files.write_text(self.folder / "comment.txt", text + "\n")

    def unfinished(self) -> list[int]:
        return [seed for seed in seed_lists.parse(self.seeds) if seed not in self.results]

    def save_header(self) -> None:
        header = {key: getattr(self, key) for key in ("format", *_HEADER)}
        files.write_text(self.folder / "run.json", json.dumps(header, indent=2) + "\n")

    @contextlib.contextmanager
    def recorder(self) -> Iterator[Callable[[Result], None]]:
        path = self.folder / "results.jsonl"
        with open(path, "a+b", buffering=0) as file:

            def append(data: bytes) -> None:
                try:
                    while data:
                        data = data[file.write(data) :]
                except OSError as error:
                    raise Refusal(f"cannot write {console.shown(path)}: {error.strerror}") from None

            def record(result: Result) -> None:
                append(json.dumps(result.as_json()).encode() + b"\n")
                self.results[result.seed] = result

            if file.tell() and (file.seek(-1, os.SEEK_END), file.read(1))[1] != b"\n":
                append(b"\n")  # after a line that a crash cut short
            yield record


_HEADER = SavedRun._fields[1:-2]


def load(folder: Path) -> SavedRun | None:
    try:
        header = json.loads((folder / "run.json").read_bytes())
        if header["format"] not in (1, FORMAT):
            raise ValueError
        header.setdefault("scorer", UNKNOWN + folder.name)
        started, judge, interpreter, seeds, setup, scorer = (str(header[key]) for key in _HEADER)
        seed_lists.parse(seeds)
    except (ValueError, KeyError, TypeError, Refusal):
        console.say(f"Skipping {console.shown(folder)}: damaged, or saved by a newer judgepack.", "yellow")
        return None
    results = {}
    with contextlib.suppress(FileNotFoundError), open(folder / "results.jsonl", "rb") as lines:
        for line in lines:
            with contextlib.suppress(ValueError, TypeError, AttributeError):
                result = Result(**json.loads(line))
                has_values = all(is_number(each) or isinstance(each, str) for each in result.values.values())
                if is_number(result.seconds) and isinstance(result.score, int | float | None) and has_values:
                    results[int(result.seed)] = result
    return SavedRun(folder, started, judge, interpreter, seeds, setup, scorer, results, header["format"])
