"""Compares an output with the expected one, and shows where they part."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Callable, Iterator

from judgepack.host.console import counted

MOST_LINES = 3
MOST_COUNTED = 10_000
EXCERPT = 56
_OTHER_CASE = 'Only letter case differs. If the problem allows that: letter_case = "any"'
_CLOSE = "The numbers are close: -e 1e-6 would accept them."
EXPLANATIONS = _OTHER_CASE, _CLOSE  # an account that ends in one names the setting that fits
# By `letter_case`: puts those words in lower case whose case does not count.
_FOLDS: dict[str, Callable[[str], str]] = {
    "exact": str,
    "yes-no": lambda line: re.sub(r"(?i)(?<!\S)(yes|no)(?!\S)", lambda word: word[0].lower(), line),
    "any": str.lower,
}


def lines_of(text: str) -> Iterator[str]:
    """Without the white space at the ends of lines and of the text, which no editor shows.

    One at a time: as a list, the longest output's lines would take gigabytes.
    """
    if text := text.rstrip(" \t\r\n"):
        yield from (line[0].rstrip(" \t\r") for line in re.finditer("^.*$", text, re.M))


def difference(actual: str, expected: str, tolerance: float | None = None, letter_case: str = "exact") -> str:
    """A short account of how the two differ; empty if they do not."""
    if actual == expected:
        return ""
    fold = _FOLDS[letter_case]
    differing = (
        (number, one, other)
        for number, (one, other) in enumerate(itertools.zip_longest(lines_of(actual), lines_of(expected)), 1)
        if one != other
        and (one is None or other is None or not _same_line(fold(one), fold(other), tolerance))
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
    if all(word == wanted for word, wanted in _word_pairs(actual, expected)):
        report.append("Only the white space differs.")
    elif all(word.lower() == wanted.lower() for word, wanted in _word_pairs(actual, expected)):
        report.append(_OTHER_CASE)
    elif tolerance is None and "." in expected and _same_line(actual, expected, 1e-6):
        report.append(_CLOSE)
    return "\n".join(report)


def _same_line(one: str, other: str, tolerance: float | None) -> bool:
    if one == other or tolerance is None:
        return one == other
    return all(_same_word(word, wanted, tolerance) for word, wanted in _word_pairs(one, other))


def _word_pairs(one: str, other: str) -> Iterator[tuple[str, str]]:
    words, others = ((word[0] for word in re.finditer(r"\S+", text)) for text in (one, other))
    return itertools.zip_longest(words, others, fillvalue="")


def _same_word(word: str, wanted: str, tolerance: float) -> bool:
    try:
        value, goal = float(word), float(wanted)
    except ValueError:
        return word == wanted
    close = math.isfinite(goal) and math.isclose(value, goal, rel_tol=tolerance, abs_tol=tolerance)
    return close or word == wanted


def _parting(one: str, other: str, tolerance: float | None) -> int:
    """Where to start showing two long lines: a little before they differ."""
    if tolerance is None:
        same = sum(
            1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))
        )
    else:
        pairs = _word_pairs(one, other)
        same = sum(
            len(word) + 1 for word, _ in itertools.takewhile(lambda p: _same_word(*p, tolerance), pairs)
        )
    return same - EXCERPT // 3 if same > EXCERPT - 12 else 0


def _excerpt(line: str | None, start: int) -> str:
    if line is None:
        return "(no such line)"
    text = "..." * bool(start) + line[start : start + EXCERPT + 1]
    return (text if len(text) <= EXCERPT else text[: EXCERPT - 3] + "...") or "(an empty line)"
