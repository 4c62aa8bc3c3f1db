"""The text that a new solution starts from. `${title}` and `${url}` in it stand for the problem's."""

from __future__ import annotations

import re

from judgepack.config.project import Project
from judgepack.host import files

USUAL = """\
# ${title}
# ${url}
import sys


def main():
    input = sys.stdin.readline


main()
"""
_PLACEHOLDER = re.compile(r"\$\{(title|url)\}")


def of(project: Project) -> str:
    return files.read_text(project.template) if project.template else USUAL


def filled(project: Project, title: str, url: str) -> str:
    """Each is one line. It cannot end a string, nor, as in "Run-length encoding: hard", name an encoding."""

    def value(found: re.Match[str]) -> str:
        text = re.sub(r"coding(?=[:=])", "coding ", title if found[1] == "title" else url)
        is_comment = found.string[: found.start()].rpartition("\n")[2].lstrip().startswith("#")
        return text if is_comment else re.sub(r"""["'\\]""", r"\\\g<0>", text)

    return _PLACEHOLDER.sub(value, of(project))


def is_untouched(text: str, project: Project) -> bool:
    pattern = ".*".join(map(re.escape, _PLACEHOLDER.split(of(project).strip())[::2]))
    return not text.strip() or bool(re.fullmatch(pattern, text.strip()))
