"""What a result depends on. A build, `bench` and `tune` reuse one only on an equal basis."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judgepack.config.target import Command
from judgepack.errors import Refusal
from judgepack.host.console import shown
from judgepack.host.files import read_bytes
from judgepack.problem import tool_files
from judgepack.problem.samples import Case, Sample


def digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]


class Contents(NamedTuple):
    """One of the user's commands as it is now. Moving its project to another folder changes no `key`."""

    role: str
    key: str
    files: dict[Path, tuple[int, int, str]]  # each one's time, size and digest

    @classmethod
    def of(cls, role: str, command: Command, paths: Sequence[Path]) -> Contents:
        files = {file: (*_stamp(file), _file_digest(file)) for file in tool_files.of(command, paths)}
        words = [os.path.basename(word) if os.path.isabs(word) else word for word in command.words]
        contents = sorted({(file.name, facts[2]) for file, facts in files.items()})
        return cls(role, digest(words, contents), files)

    def check(self) -> None:
        """Refuses if its code has changed since."""
        for file, facts in self.files.items():
            is_same = os.path.exists(file) and (_stamp(file) == facts[:2] or _file_digest(file) == facts[2])
            if not is_same and tool_files.is_program(file):
                raise Refusal(f"the {self.role} has changed while in use: {shown(file)}", "Start again.")


def of_cases(cases: Sequence[Sample | Case]) -> str:
    """Files are read one at a time: an archive's may have gigabytes."""

    def facts(case: Sample | Case) -> object:
        if isinstance(case, Case):
            return case
        return case.name, [file and hashlib.sha256(read_bytes(file)).hexdigest() for file in case[1:]]

    return digest(*map(facts, cases))


def _stamp(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


def _file_digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
