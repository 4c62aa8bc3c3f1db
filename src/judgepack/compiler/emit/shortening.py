"""Shortens the runtime and the library, as the bundler does. The user's code keeps its names."""

from __future__ import annotations

import itertools
import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence

from judgepack.compiler.catalogue import catalogue
from judgepack.compiler.emit.phrases import with_phrases
from judgepack.compiler.emit.tokens import LITERAL

# Words that the runtime does not declare. A test compiles all of it, shortened.
_KEYWORDS = frozenset(
    """alignas and asm auto bool break case catch char char32_t class const constexpr continue decltype
    default delete do double else enum extern false float for goto if inline int long mutable namespace new
    not nullptr operator or return short signed sizeof static struct switch template this throw true try
    typename union unsigned using void volatile while xor""".split()
)
_FOREIGN = frozenset(
    """COLLECT_ALWAYS always_inline cold noinline noreturn no_sanitize_address
    aligned vector_size target optimize
    std initializer_list begin end va_list va_start va_copy abs atoi llabs calloc realloc free strtod
    memchr memcmp memcpy memmem memmove memset strchr strcmp strcspn strerror strlen strncmp strpbrk strrchr
    strstr fprintf snprintf vsnprintf stderr errno environ close fstat isatty open read stat unlink write
    st_mode st_size clock clock_gettime gettimeofday usleep timespec timeval tv_nsec tv_sec tv_usec
    CLOCKS_PER_SEC CLOCK_MONOTONIC EEXIST ENOENT O_APPEND O_CREAT O_EXCL O_RDONLY O_TRUNC O_WRONLY S_IFMT
    S_IFREG mallopt madvise sbrk M_MMAP_THRESHOLD M_TOP_PAD M_TRIM_THRESHOLD MADV_HUGEPAGE""".split()
)
# A literal, or a word with the sign that makes it a member.
_PIECE = re.compile(rf"{LITERAL}|#\w+|(\.|->|::)?([A-Za-z_]\w*)")
_GENERATED = ("Name", "NAME_COUNT", "NAME_TEXTS", "FILES", "HAS_FLOATS", "HAS_INFINITY")
_MACRO = len("#define  \n")
_LOCALS = "abcdefghijkl"


def shortened(runtime: Sequence[str], library: Sequence[str], program: str) -> tuple[str, str]:
    """The two parts, given as declarations. Macros after the first give the program its long names back."""
    runtime = list(_with_short_locals(runtime))
    counts = Counter(word for text in (*runtime, *library) for _, word in _PIECE.findall(text) if word)
    needed = {word for _, word in _PIECE.findall(program)}
    kept = {word for word in counts if word in _FOREIGN or word in _LOCALS or word[0] == "_"}
    free = (name for name in _names() if name not in _KEYWORDS | kept | needed | {*_LOCALS})
    new, before, after = {}, [], []
    name = next(free)
    for word, count in counts.most_common():
        is_macro = word in _KEYWORDS or word.startswith("__builtin_")
        cost = _MACRO + len(word + name) if is_macro or word in needed else 0
        if (word in kept and not is_macro) or (cost and count * (len(word) - len(name)) <= cost):
            continue
        new[word] = name
        before += [f"#define {name} {word}"] * is_macro
        after += [f"#define {word} {name}"] * (word in needed and not is_macro)
        name = next(free)
    macros, (first, second) = with_phrases(
        [_renamed(_joined(part), new) for part in (runtime, library)], free, _FOREIGN
    )
    return "\n".join([*before, *macros, first, *after]), second


def _renamed(text: str, new: dict[str, str], renames_members: bool = True) -> str:
    def piece(found: re.Match[str]) -> str:
        is_renamed = found[2] in new and (renames_members or not found[1])
        return (found[1] or "") + new[found[2]] if is_renamed else found[0]

    return _PIECE.sub(piece, text)


def _with_short_locals(declarations: Sequence[str]) -> Iterator[str]:
    """In one of the runtime's functions, a word that is declared nowhere else, and is no member, is local."""
    macros = " ".join(text for text in declarations if text.startswith("#"))
    shared = {*_KEYWORDS, *_FOREIGN, *catalogue().declarations, *_GENERATED}
    shared |= {word for _, word in _PIECE.findall(macros)}
    for text in declarations:
        is_function = text.endswith("}") and not re.search(r"\bstruct\b|^\w+::|^#|^void prepare", text)
        words = dict.fromkeys(word for sign, word in _PIECE.findall(text) if word and not sign)
        own = [word for word in words if word not in shared and not word.startswith(("_", "N_"))]
        own.sort(key=lambda word: word not in _LOCALS)  # so that none of these keeps its name by chance
        letters = (letter for letter in _LOCALS if letter not in words or letter in own)
        yield _renamed(text, dict(zip(own, letters, strict=False)), False) if is_function else text


def _joined(declarations: Sequence[str]) -> str:
    """Only the preprocessor needs lines of its own. The others are kept short enough for any editor."""
    lines = [""]
    for line in "\n".join(declarations).splitlines():
        is_apart = line.startswith("#") or lines[-1].startswith("#") or len(lines[-1]) > 1500
        lines += [""] * is_apart
        lines[-1] += line.strip()
    return "\n".join(filter(None, lines))


def _names() -> Iterator[str]:
    letters = string.ascii_letters
    for length in itertools.count():
        yield from map("".join, itertools.product(letters, *[letters + string.digits] * length))
