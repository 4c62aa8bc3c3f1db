"""All that a machine needs to run a bundle as its judge would."""

from __future__ import annotations

import os
import re
import sys
from typing import NamedTuple

from judgepack.config.judges import Judge
from judgepack.job import Bundle
from judgepack.machine import programs, progress
from judgepack.program import Bundled, Limits

SYSTEM = {"win32": "windows"}.get(sys.platform, sys.platform)
SLOWER, LARGER = 10, 4
_ASKS_FOR_SYSTEM = re.compile(r"""\bsys\.platform\b|["'](nt|posix|win32|Windows|[Ll]inux|[Dd]arwin)["']""")
# A judge has these too, and the interpreter may need them.
_EVERYWHERE = frozenset("HOME LANG PATH SYSTEMROOT TEMP TMP TMPDIR".split())


class Submission(NamedTuple):
    text: str  # the Python
    judge: Judge
    limits: Limits
    libraries: tuple[str, ...]  # the judge's, that the text imports
    programs: tuple[str, ...]  # the judge's, that the text names
    absent: tuple[str, ...]  # modules, members and paths to hide
    of_other_versions: tuple[str, ...]  # members to hide too, unless the Python is of the judge's version
    readable: tuple[str, ...]  # this shell's variables that the text may read
    variables: tuple[tuple[str, str], ...]  # to set: the judge's, and those passed on from this shell
    cpp: str = ""  # its translation, which is then what runs
    with_kernel: str = ""  # or the file that carries both

    @classmethod
    def of(cls, program: Bundled, experiment: bool = False) -> Submission:
        """An `experiment` gets the shell's variables: that is how outside tuners pass their parameters.
        Its searches also report their progress."""
        bundle, judge = program.bundle, program.judge
        strings = set(re.findall(r"""["'](_*[A-Za-z]\w*)(?=["' {%])""", bundle.text))
        readable = _named_by(strings) if re.search("environ|getenv", bundle.text) else []
        passed = {name: os.environ[name] for name in readable}
        variables = {**(passed if experiment or not judge.system else {}), **dict(judge.environment)}
        if experiment and progress.VARIABLE in bundle.text:
            variables[progress.VARIABLE] = "1"
        members = {name for name in bundle.absent if "." in name}
        absent = {*(bundle.absent - members), *_hidden(bundle, judge), *programs.lacked(bundle.text, judge)}
        named = programs.named_in(bundle.text).union(["g++"] * bool(program.with_kernel))
        return cls(
            bundle.text,
            judge,
            program.limits,
            tuple(sorted(bundle.libraries)),
            tuple(sorted(named.intersection(judge.programs))),
            tuple(sorted(absent)),
            tuple(sorted(members)),
            tuple(readable),
            tuple(variables.items()),
            program.cpp,
            program.with_kernel,
        )

    def in_python(self) -> Submission:
        """Without its translation, and with the time and memory that CPython needs to do the same."""
        limits = Limits(SLOWER * self.limits.seconds, LARGER * self.limits.mebibytes)
        return self._replace(cpp="", with_kernel="", limits=limits) if self.cpp or self.with_kernel else self

    def caveats(self) -> list[str]:
        """Where a run here may take another way than on the judge."""
        judge, caveats = self.judge, []
        if judge.system not in ("", SYSTEM) and _ASKS_FOR_SYSTEM.search(self.text):
            caveats.append(f"the program asks for the system, and the judge's is {judge.system.title()}")
        ours = [name for name in self.readable if name not in dict(judge.environment)]
        if ours and judge.system:
            does = "gets" if ours[0] in dict(self.variables) else "does not get"
            caveats.append(f"the program {does} {', '.join(ours)}: set in this shell, but not on the judge")
        return caveats


def _named_by(strings: set[str]) -> list[str]:
    """This shell's variables whose name is one of the strings, or starts with one like `AHC_`."""
    if os.name == "nt":
        strings = {text.upper() for text in strings}
    prefixes = tuple(text for text in strings if text.endswith("_"))
    return sorted(
        name for name in {*os.environ} - _EVERYWHERE if name in strings or name.startswith(prefixes)
    )


def _hidden(bundle: Bundle, judge: Judge) -> list[str]:
    """What the text names and the judge's system lacks.

    Nothing if it asks for the system: it is told of this one, and may then rightly use what that has. On
    Windows the standard library is such code itself, and cannot do without its modules.
    """
    if SYSTEM == "windows" or _ASKS_FOR_SYSTEM.search(bundle.text):
        return []
    names = bundle.not_on_system | ({"/dev/std"} if judge.system == "windows" else set())
    return [name for name in names if all(part in bundle.text for part in name.split("."))]
