"""Compares an output with the expected one, and shows where they part."""

from __future__ import annotations

import itertools
import math
import os
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from judgepack.host.console import counted

MOST_LINES = 3
MOST_COUNTED = 10_000
EXCERPT = 56
_WORD = re.compile(r"\S+", re.A)
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.A)  # `float` takes more, like 1_000
# By `letter_case`: puts those words in lower case whose case does not count.
_FOLDS: dict[str, Callable[[str], str]] = {
    "exact": str,
    "yes-no": lambda line: re.sub(r"(?ai)(?<!\S)(yes|no)(?!\S)", lambda word: word[0].lower(), line),
    "any": str.lower,
}


class Rules(NamedTuple):
    """The settings of these names."""

    compare: str = "lines"
    letter_case: str = "exact"
    tolerance: float | None = None


def lines_of(text: str) -> Iterator[str]:
    """Without the white space at the ends of lines and of the text, which no editor shows.

    One at a time: as a list, the longest output's lines would take gigabytes.
    """
    if text := text.rstrip(" \t\r\n"):
        yield from (line[0].rstrip(" \t\r") for line in re.finditer("^.*$", text, re.M))


def difference(actual: str, expected: str, rules: Rules) -> str:
    """A short account of how the two differ; empty if they do not."""
    fold, tolerance, by_words = _FOLDS[rules.letter_case], rules.tolerance, rules.compare == "words"
    if actual == expected or (by_words and _same_words(fold(actual), fold(expected), tolerance)):
        return ""

    def is_same(one: str, other: str) -> bool:
        return _same_words(one, other, tolerance) if by_words or tolerance is not None else one == other

    lines = _in_the_lines_of(expected, actual) if by_words else lines_of(actual)
    differing = (
        (number, one, other)
        for number, (one, other) in enumerate(itertools.zip_longest(lines, lines_of(expected)), 1)
        if one != other and (one is None or other is None or not is_same(fold(one), fold(other)))
    )
    wrong = list(itertools.islice(differing, MOST_LINES + MOST_COUNTED))
    if not wrong:
        return ""
    report = []
    for number, one, other in wrong[:MOST_LINES]:
        start, label = _parting(one or "", other or "", tolerance), f"line {number}"
        report.append(f"{label}  expected  {_excerpt(other, start)}")
        report.append(f"{'':{len(label)}}       got  {_excerpt(one, start)}")
    if more := len(wrong[MOST_LINES:]):
        report.append(f"and {'at least ' * (more == MOST_COUNTED)}{counted(more, 'more line')}")
    if by_words and any(one and one not in actual for _, one, _ in wrong[:MOST_LINES]):
        report.append("Only words count, so yours are shown in the expected output's lines.")
    return "\n".join(report)


def advice(actual: str, expected: str, rules: Rules, file: str) -> str:
    """For outputs that differ: the setting, for that `file`, under which they would not."""
    fold, lead = _FOLDS[rules.letter_case], "If that is allowed,"
    if _same_words(fold(actual), fold(expected), rules.tolerance):
        return f'Only the white space differs. {lead} add to {file}:\n    compare = "words"'
    if _same_words(actual.lower(), expected.lower(), rules.tolerance):
        return f'Only letter case differs. {lead} add to {file}:\n    letter_case = "any"'
    for digits in range(6, 1, -1) if rules.tolerance is None and "." in expected else ():
        if _same_words(actual, expected, 10**-digits):
            error = f"1e-{digits}"
            return f"The numbers are close. {lead} use -e {error}, or add to {file}:\n    tolerance = {error}"
    return ""


def _in_the_lines_of(expected: str, actual: str) -> Iterator[str | None]:
    """The actual words, as many to a line as the expected output has there; then some of those left over."""
    words = (word[0] for word in _WORD.finditer(actual))
    for line in lines_of(expected):
        count = sum(1 for _ in _WORD.finditer(line))
        yield (" ".join(itertools.islice(words, count)) or None) if count else ""
    if rest := " ".join(itertools.islice(words, EXCERPT)):
        yield rest


def _same_words(one: str, other: str, tolerance: float | None) -> bool:
    return all(_same_word(word, wanted, tolerance) for word, wanted in _word_pairs(one, other))


def _word_pairs(one: str, other: str) -> Iterator[tuple[str, str]]:
    words, others = ((word[0] for word in _WORD.finditer(text)) for text in (one, other))
    return itertools.zip_longest(words, others, fillvalue="")


def _same_word(word: str, wanted: str, tolerance: float | None) -> bool:
    if word == wanted or tolerance is None or not (_NUMBER.fullmatch(word) and _NUMBER.fullmatch(wanted)):
        return word == wanted
    value, goal = float(word), float(wanted)
    return math.isfinite(goal) and abs(value - goal) <= tolerance * max(1, abs(goal))


def _parting(one: str, other: str, tolerance: float | None) -> int:
    """Where to start showing two long lines: a little before they differ."""
    if tolerance is None:
        same = len(os.path.commonprefix([one, other]))  # noqa: RUF071, as letters are meant
    else:
        alike = itertools.takewhile(lambda pair: _same_word(*pair, tolerance), _word_pairs(one, other))
        same = sum(len(word) + 1 for word, _ in alike)
    return same - EXCERPT // 3 if same > EXCERPT - 12 else 0


def _excerpt(line: str | None, start: int) -> str:
    if line is None:
        return "(no such line)"
    part = line[start : start + EXCERPT + 1]
    text = "..." * bool(start) + "".join(each if each.isprintable() else ascii(each)[1:-1] for each in part)
    return (text if len(text) <= EXCERPT else text[: EXCERPT - 3] + "...") or "(an empty line)"
