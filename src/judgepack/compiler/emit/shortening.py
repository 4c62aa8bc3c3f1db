"""Shortens the names in the runtime, as the bundler does in a library. The program keeps its own."""

from __future__ import annotations

import itertools
import re
import string
from collections import Counter
from collections.abc import Iterator

# Words that the runtime does not declare. A test compiles all of it, shortened.
_KEYWORDS = frozenset(
    """alignas and asm auto bool break case catch char char32_t class const constexpr continue decltype default
    delete do double else enum extern false float for goto if inline int long mutable namespace new not nullptr
    operator or return short signed sizeof static struct switch template this throw true try typename union
    unsigned using void volatile while xor""".split()
)
_FOREIGN = frozenset(
    """define endif ifdef ifndef COLLECT_ALWAYS always_inline cold noinline noreturn no_sanitize_address optimize
    std initializer_list begin end size main va_list va_start va_copy abs atoi calloc realloc free exit qsort
    strtod memchr memcmp memcpy memmove memset strchr strcmp strcspn strlen strncmp strrchr strstr fprintf
    snprintf vsnprintf stderr llabs memmem strerror strpbrk errno environ access close fstat isatty open read stat
    unlink write st_mode st_size clock clock_gettime gettimeofday usleep timespec timeval tv_nsec tv_sec tv_usec
    CLOCKS_PER_SEC CLOCK_MONOTONIC EEXIST ENOENT O_APPEND O_CREAT O_EXCL O_RDONLY O_TRUNC O_WRONLY S_IFMT S_IFREG""".split()
)
_PIECE = re.compile(r"""U?"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.[^']*)'|//.*|\.?\d(?:[eEpP][+-]|[\w.])*|(\w+)""")
_ALIAS = "#define  \n"


def shortened(runtime: str, program: str) -> str:
    """The runtime, and macros that give its long names back to the program that follows it."""
    counts = Counter(filter(None, _PIECE.findall(runtime)))
    kept = {word for word in counts if word in _FOREIGN or word[0] == "_"}
    needed = set(_PIECE.findall(program))
    free = (name for name in _names() if name not in _KEYWORDS | kept | needed)
    new, before, after = {}, [], []
    name = next(free)
    for word, count in counts.most_common():
        is_macro = word in _KEYWORDS or word.startswith("__builtin_")
        cost = len(_ALIAS + word + name) if is_macro or word in needed else 0
        if (word in kept and not is_macro) or (cost and count * (len(word) - len(name)) <= cost):
            continue
        new[word] = name
        before += [f"#define {name} {word}"] * is_macro
        after += [f"#define {word} {name}"] * (word in needed and not is_macro)
        name = next(free)
    return "\n".join([*before, _PIECE.sub(lambda found: new.get(found[0], found[0]), runtime), *after])


def _names() -> Iterator[str]:
    letters = string.ascii_letters
    for length in itertools.count():
        yield from map("".join, itertools.product(letters, *[letters + string.digits] * length))
