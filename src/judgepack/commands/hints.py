"""In a watched contest, hints name settings: an option would need a restart, and hit every problem."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator

from judgepack.host import console

_SETTINGS = {
    "--judge": 'judge = "{}"',
    "--minify": 'minify = "{}"',
    "--checker": 'checker = "{}"',
    "--interactor": 'interactor = "{}"',
    "--path": 'paths = ["{}"]',
    "--external": 'external = ["{}"]',
    "--grant": 'grant = ["{}"]',
    "--no-shake": "shake = false",
    "--any-answer": "any_answer = true",
}
_OPTION = re.compile(
    r"(--no-shake|--any-answer)(?! form)"
    r"|(--(?:judge|minify|checker|interactor|path|external|grant)) ([\w.-]*\w)"
)


@contextlib.contextmanager
def as_settings(file: str, given: list[str]) -> Iterator[None]:
    """An option that was `given` outranks the file, so its hints stay."""

    def setting(found: re.Match[str]) -> str:
        option = found[1] or found[2]
        return found[0] if option in given else f"`{_SETTINGS[option].format(found[3])}` in {file}"

    if file:
        console.manner.reword = lambda line: _OPTION.sub(setting, re.sub(r"use -e \S+ or ", "", line))
    try:
        yield
    finally:
        console.manner.reword = str
