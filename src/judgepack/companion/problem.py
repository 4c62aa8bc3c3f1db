"""A problem as Competitive Companion sends it, and the files that are made of it."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from judgepack.companion import placing, templates
from judgepack.companion.address import Address
from judgepack.config import fields
from judgepack.config.judges import PLAIN, Judge, Judges
from judgepack.config.project import Project
from judgepack.deliver import protection
from judgepack.errors import Refusal
from judgepack.host import files

MOST_SAMPLES = 1000


class Saved(NamedTuple):
    solution: Path
    judge: str | None
    is_new: bool
    doubts: list[str]


class Problem(NamedTuple):
    name: str
    group: str
    url: str
    interactive: bool
    seconds: float | None
    mebibytes: float | None
    samples: list[tuple[str, str]]
    uses_files: bool  # in place of standard input or output

    @classmethod
    def parse(cls, body: bytes) -> Problem:
        try:
            sent = json.loads(body)
            tests = [(_text(test["input"]), _text(test["output"])) for test in sent["tests"]]
            name, group, url = (_line(sent.get(key) or "") for key in ("name", "group", "url"))
        except (ValueError, TypeError, KeyError, RecursionError):
            raise Refusal("this is not a problem in Competitive Companion's format") from None
        if len(tests) > MOST_SAMPLES:
            raise Refusal(f"a problem may have {MOST_SAMPLES:,} samples")
        seconds, mebibytes = _limit(sent.get("timeLimit"), 1000), _limit(sent.get("memoryLimit"), 1)
        streams = [stream for key in ("input", "output") if isinstance(stream := sent.get(key), dict)]
        uses_files = any(stream.get("type") in ("file", "regex") for stream in streams)
        return cls(name, group, url, sent.get("interactive") is True, seconds, mebibytes, tests, uses_files)

    def judge(self, judges: Judges, preferred: str | None) -> str | None:
        """The judge at the problem's address. Of a site's several, the project's own or one like it."""
        host = "." + Address.of(self.url).host
        profiles = [judges.get(name) for name in judges.names()]
        there = [judge for judge in profiles if any(host.endswith(f".{known}") for known in judge.hosts)]
        liked = judges.get(preferred) if preferred else Judge(implementation="cpython")
        there.sort(
            key=lambda judge: (
                judge.name != preferred,
                judge.is_cpp != liked.is_cpp,
                judge.implementation != liked.implementation,
            )
        )
        return there[0].name if there else None

    def save(self, root: Path, project: Project) -> Saved:
        """Of the files that exist, only a sample that the site has changed is replaced."""
        solution = placing.place(root, project.problem_path, self.name, self.url, self.group)
        judge = self.judge(project.judges, project.settings.get("judge"))
        settings = {"judge": judge or PLAIN, "time_limit": self.seconds, "memory_limit": self.mebibytes}
        lines = [*placing.header(self.name, self.url, self.group), f"version = {fields.FORMAT}"]
        lines += [f"{key} = {json.dumps(each, ensure_ascii=False)}" for key, each in settings.items() if each]
        if self.interactive:
            lines.append('# interactor = "python interactor.py"')
        if not os.path.lexists(file := placing.settings_of(solution)):
            files.write_text(file, "\n".join(lines) + "\n")
        there = files.read_text(file).split("\n")
        unset = (line for line in lines if "_limit = " in line and line not in there)
        doubts = [f"Its settings are left as they are, without the site's `{line}`." for line in unset]
        doubts += ["Its judge uses files; samples here use standard input and output."] * self.uses_files
        # An interactive problem's samples are dialogues, which cannot be fed to a program.
        folder = solution.with_name("dialogues" if self.interactive else "test")
        folder /= "" if solution.name == "main.py" else solution.stem
        for number, texts in enumerate(self.samples, 1):
            for suffix, text in (("out", texts[1]), ("in", texts[0])):
                if not os.path.isfile(file := folder / f"sample-{number}.{suffix}"):
                    files.write_text(file, text)
                elif file.read_bytes() != text.encode(errors="backslashreplace"):
                    protection.write(file, text, root)
        if os.path.lexists(surplus := folder / f"sample-{len(self.samples) + 1}.in"):
            doubts.append(f"The site has no {surplus.stem}, which is left as it is.")
        if is_new := not os.path.lexists(solution):
            files.write_text(solution, templates.filled(project, self.name, self.url))
        return Saved(solution, judge, is_new, doubts)


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _line(value: Any) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in _text(value)[:500]).strip()


def _limit(value: Any, unit: int) -> float | None:
    if not (fields.is_number(value) and 0 < value / unit <= 1e9):
        return None
    limit: float = value // unit if value % unit == 0 else value / unit
    return limit
