"""Writes recorded words out as Python functions, in the shape that PyPy's JIT compiles best."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._compiled import vector_unit
from .._recording import Graph
from .layout import Layout
from .operations import Word
from .splitting import split

if TYPE_CHECKING:
    from collections.abc import Callable

# Longer expressions get a variable: Python's parser limits nesting.
_LONGEST_EXPRESSION = 200

# The step stands in the loop itself, since a call that long is more than the JIT will inline.
# The JIT copies a loop's first pass into every caller, so the first pass is idle.
# Variables that outlive a pass are boxed on the heap, so they are deleted.
_SEARCH = """\
def f(terrain, start, goal, limit, trail=None):
 limit = min(limit, {cell_count})
 moves = -2
 while moves < limit:
  moves += 1
  if moves < 0: continue
  {start} = start
  {goal} = goal
  if {met}: return moves, ({common},)
  if moves == limit: break
  {terrain} = terrain
  {step}
  if trail is not None: trail[moves] = start
  start = result
  del {variables}
"""


def emit_function(function: Callable[..., int], arity: int, layout: Layout) -> Callable[..., Any]:
    """`function`, for tuples of words."""
    names = [f"b{number}" for number in range(arity)]
    unpacking = [f"{_words(name, layout)} = {name}" for name in names]
    lines, _ = _statements(split(Graph(layout.grid.full, function, arity), layout, names))
    return _define("\n ".join([f"def f({','.join(names)}):", *unpacking, *lines, "return result"]))


def emit_search(flood: Callable[[int, int], int], layout: Layout) -> Callable[..., Any]:
    """The search of `Backend.compile_search`, where `flood(terrain, board)` is the board a move later."""
    lines, variables = _statements(split(Graph(layout.grid.full, flood, 2), layout, ["t", "s"]))
    common = [f"s_{index}&g_{index}" for index in range(layout.size)]
    terrain, start, goal = (_words(name, layout) for name in "tsg")
    source = _SEARCH.format(
        cell_count=layout.grid.height * layout.grid.width,
        terrain=terrain,
        start=start,
        goal=goal,
        met="|".join(common),
        common=",".join(common),
        step="\n  ".join(lines),
        variables=terrain + start + goal + ",".join(variables),
    )
    return _define(source)


def _words(name: str, layout: Layout) -> str:
    return "".join(f"{name}_{index}," for index in range(layout.size))


def _define(source: str) -> Callable[..., Any]:
    assert vector_unit() is None  # In C++ there are no `Words`. This lets the compiler see so.
    namespace: dict[str, Callable[..., Any]] = {}
    exec(source, namespace)
    return namespace["f"]


def _schedule(results: list[Word]) -> tuple[list[Word], dict[Word, int]]:
    """The operations behind `results`, and how often each word is used.

    Depth first, so that a word is made just before it is needed and few are alive at a time.
    """
    order = []
    uses: dict[Word, int] = {}
    stack = [(word, False) for word in reversed(results)]
    while stack:
        word, ready = stack.pop()
        if ready:
            order.append(word)
            continue
        uses[word] = uses.get(word, 0) + 1
        if uses[word] == 1 and word.operands:
            stack += [(word, True), (word.operands[1], False), (word.operands[0], False)]
    return order, uses


def _statements(results: list[Word]) -> tuple[list[str], list[str]]:
    """The lines that put the tuple of `results` in `result`, and the variables that they use.

    The JIT pays for each bytecode, and each call for each variable. So a word that is used once is
    written in place, and a variable is used again once nothing reads it any more.
    """
    order, uses = _schedule(results)
    lines = []
    variables: list[str] = []
    free: list[str] = []
    texts: dict[Word, str] = {}
    reads: dict[Word, list[Word]] = {}  # The words in variables that a word's text reads.
    for word in order:
        left, right = (texts.get(operand, operand.text) for operand in word.operands)
        texts[word] = f"({left}{word.operator}{right})"
        reads[word] = [read for operand in word.operands for read in reads.get(operand, [])]
        if uses[word] > 1 or len(texts[word]) > _LONGEST_EXPRESSION:
            for read in reads[word]:
                uses[read] -= 1
                if not uses[read]:
                    free.append(texts[read])
            if not free:
                variables.append(f"v{len(variables)}")
                free.append(variables[-1])
            lines.append(f"{free[-1]} = {texts[word]}")
            texts[word], reads[word] = free.pop(), [word]
    lines.append("result = " + "".join(texts.get(word, word.text) + "," for word in results))
    return lines, variables
