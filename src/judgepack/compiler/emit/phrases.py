"""Gives a macro to each run of tokens that the runtime repeats often enough to pay for one."""

from __future__ import annotations

import heapq
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from judgepack.compiler.emit.tokens import TOKEN, would_join

_LENGTHS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24)
_MACRO = len("#define xx \n")


def with_phrases(
    texts: Sequence[str], names: Iterator[str], foreign: Collection[str]
) -> tuple[list[str], list[str]]:
    """The macros, and the texts with them. A `foreign` function may be a macro on some system.

    Meanwhile a token is one character, so that a run is a substring.
    """
    with_arguments = {*foreign, *re.findall(r"#define (\w+)\(", "\n".join(texts))}
    codes: dict[str, str] = {"\n\n": "\0"}
    coded = "\0".join(
        "".join(codes.setdefault(each, chr(len(codes))) for each in _tokens(text, with_arguments))
        for text in texts
    )
    tokens = list(codes)

    def spelled(run: str) -> str:
        parts = [tokens[ord(each)] for each in run]
        return "".join(
            f" {b}" if a and would_join(a, b) else b for a, b in zip(["", *parts], parts, strict=False)
        )

    def is_word(code: str) -> bool:
        return bool(code) and tokens[ord(code)][0].isalnum()

    def saving(run: str) -> int:
        """A macro's name needs spaces that punctuation did not."""
        parts, size = coded.split(run), len(spelled(run))
        spaces = 0 if is_word(run[0]) else sum(is_word(part[-1:]) for part in parts[:-1])
        spaces += 0 if is_word(run[-1]) else sum(is_word(part[:1]) for part in parts[1:])
        return (size - 2) * (len(parts) - 1) - spaces - _MACRO - size

    # The best comes first. Each one that is taken can only lower what the others save.
    counts = Counter(coded[start : start + size] for size in _LENGTHS for start in range(len(coded)))
    texts_of = {run: spelled(run) for run, count in counts.items() if count > 1 + (len(run) < 8)}
    queue = [(_MACRO + len(text) - (len(text) - 2) * counts[run], run) for run, text in texts_of.items()]
    heapq.heapify(queue := [each for each in queue if each[0] < 0 and "\n" not in texts_of[each[1]]])
    macros = []
    while queue:
        if (saved := saving(run := heapq.heappop(queue)[1])) <= 0:
            continue
        if queue and -saved > queue[0][0]:
            heapq.heappush(queue, (-saved, run))
            continue
        coded = coded.replace(run, chr(len(tokens)))
        tokens.append(name := next(names))
        macros.append(f"#define {name} {texts_of[run]}")
    return macros, [spelled(part) for part in coded.split("\0")]


def _tokens(text: str, with_arguments: set[str]) -> Iterator[str]:
    """The use of a macro with arguments is one token, as the preprocessor must see its punctuation."""
    start, depth = None, 0
    for found in TOKEN.finditer(text):
        if start is None and not (found[0] in with_arguments and text.startswith("(", found.end())):
            yield found[0]
        elif start is None:
            start = found.start()
        elif not (depth := depth + (found[0] == "(") - (found[0] == ")")):
            yield text[start : found.end()]
            start = None
