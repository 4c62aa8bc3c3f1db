"""AHC046 as in main.py, with the annealing compiled by Numba in AtCoder's compile step."""

from __future__ import annotations


# ---- library, minified -----------------------------------------------
class __bundle__:
	texts={}
	def add(name,file,text):import sys;frame=sys._getframe(1);__bundle__.texts[name]=file,frame.f_code.co_filename,frame.f_lineno-1,text
	def find_spec(name,path,target=None):
		if name in __bundle__.texts:from _frozen_importlib import ModuleSpec;file=__bundle__.texts[name][0];return ModuleSpec(name,__bundle__,is_package=not file or file.endswith('/__init__.py'))
	def get_source(name):lines,text=__bundle__.texts[name][2:];return'\n'*lines+text
	def create_module(spec):pass
	def exec_module(module):from builtins import compile,exec;name=module.__spec__.name;module.__file__,file=__bundle__.texts[name][:2];exec(compile(__bundle__.get_source(name),file,'exec',0,1),module.__dict__)
__import__('sys').meta_path=[__bundle__,*__import__('sys').meta_path]


# ---- problems/ahc046/streams.py --------------------------------------
__bundle__.add('problems.ahc046.streams', 'problems/ahc046/streams.py', r'''
"""Standard input and output, for both entry files."""

from __future__ import annotations

import os
import sys

from contestkit import Annealed
from problems.ahc046.case import Case, parse_case
from problems.ahc046.solver import answer


def read_case() -> Case | None:
    """None if there is no input, as in AtCoder's compile step."""
    text = sys.stdin.buffer.read().decode(errors="replace")
    try:
        return parse_case(text) if text.strip() else None
    except ValueError as error:
        sys.exit(f"error: standard input: {error}")


def write_answer(found: Annealed[list[int]]) -> None:
    print(answer(found))
    if "JUDGEPACK_VIEW" in os.environ:  # The picture draws these lines.
        for iterations, cost, best in found.history:
            print(f"iteration {iterations}: {cost} actions, best {best}", file=sys.stderr)
''')


# ---- problems/ahc046/solver.py ---------------------------------------
__bundle__.add('problems.ahc046.solver', 'problems/ahc046/solver.py', r'''
"""Anneals a plan."""

from __future__ import annotations

from typing import TYPE_CHECKING

from contestkit import Annealed, anneal, geometric
from problems.ahc046.case import Case
from problems.ahc046.moves import Moves
from problems.ahc046.plan import Plan
from problems.ahc046.rink import Rink
from problems.ahc046.route import ACTIONS

if TYPE_CHECKING:
    from contestkit import Kernel

HOT = 0.55
COLD = 0.22
ADD = 30
DELETE = 15
SHIFT = 20
RETIME = 15
REROUTE = 2


def solve(
    case: Case,
    rink: Rink,
    seconds: float | None = None,
    iterations: int | None = None,
    kernel: Kernel | None = None,
) -> Annealed[list[int]]:
    """The best actions found within the budget."""
    return improve(Plan(rink, [rink.grid.index(*stop) for stop in case.stops]), seconds, iterations, kernel)


def improve(
    plan: Plan, seconds: float | None = None, iterations: int | None = None, kernel: Kernel | None = None
) -> Annealed[list[int]]:
    """Anneal `plan`."""
    moves = Moves(plan)
    return anneal(
        plan.cost(),
        [
            (ADD, moves.add),
            (DELETE, moves.delete),
            (SHIFT, moves.shift),
            (RETIME, moves.retime),
            (REROUTE, moves.reroute),
        ],
        plan.snapshot,
        geometric(HOT, COLD),
        seconds=seconds,
        iterations=iterations,
        kernel=kernel,
    )


def answer(found: Annealed[list[int]]) -> str:
    """The text to print."""
    return "\n".join(ACTIONS[action] for action in found.best[: int(found.cost)])
''')


# ---- problems/ahc046/route.py ----------------------------------------
__bundle__.add('problems.ahc046.route', 'problems/ahc046/route.py', r'''
"""The way from one target to the next. Its lists have a fixed size, as a kernel cannot allocate."""

from __future__ import annotations

MOST_BLOCKS = 7

# An action is its kind plus its direction. In this order, `direction ^ 1` is the oppocell one.
MOVE, SLIDE, ALTER = 0, 4, 8
ACTIONS = [f"{kind} {direction}" for kind in "MSA" for direction in "UDLR"]


class Errand:
    """What a route has to do: go from `start` to `target`, altering the first `count` of `cells` in turn."""

    def __init__(self, start: int, target: int) -> None:
        self.start = start
        self.target = target
        self.cells = [0] * MOST_BLOCKS
        self.count = 0

    def copy_from(self, other: Errand) -> None:
        self.start = other.start
        self.target = other.target
        self.count = other.count
        for position in range(other.count):
            self.cells[position] = other.cells[position]

    def insert(self, position: int, cell: int) -> None:
        for later in range(self.count, position, -1):
            self.cells[later] = self.cells[later - 1]
        self.cells[position] = cell
        self.count += 1

    def remove(self, position: int) -> None:
        self.count -= 1
        for later in range(position, self.count):
            self.cells[later] = self.cells[later + 1]


class Route:
    """A shortest way to run an errand, last action first."""

    def __init__(self, errand: Errand, longest: int, size: int) -> None:
        self.errand = errand
        self.length = 0
        self.actions = [0] * longest
        # The cell that the skater is on before each action, and how many cells have been altered by then.
        self.stands = [0] * longest
        self.altered = [0] * longest
        # The cells that it crosses or stops against: altering one beforehand would spoil these actions.
        self.reliance = [0] * (longest * size + 1)
        self.reliance_count = 0

    def record(self, action: int, stand: int, altered: int) -> None:
        self.actions[self.length] = action
        self.stands[self.length] = stand
        self.altered[self.length] = altered
        self.length += 1

    def rely_on(self, cell: int) -> None:
        self.reliance[self.reliance_count] = cell
        self.reliance_count += 1
''')


# ---- problems/ahc046/__init__.py -------------------------------------
__bundle__.add('problems.ahc046', 'problems/ahc046/__init__.py', r'''
"""AHC046, Skating with Blocks: visit the targets in order, in few moves, slides and block changes."""
''')


# ---- problems/__init__.py --------------------------------------------
__bundle__.add('problems', 'problems/__init__.py', r'''
"""Solutions built on contestkit, with their generators and scorers."""
''')


# ---- problems/ahc046/rink.py -----------------------------------------
__bundle__.add('problems.ahc046.rink', 'problems/ahc046/rink.py', r'''
"""Shortest routes on the rink. A cell is its bit's index in the grid; boards are packed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from contestkit import Backend, ReachCache, Slides
from problems.ahc046.jit import compiled_apart
from problems.ahc046.route import ALTER, MOST_BLOCKS, MOVE, SLIDE, Errand, Route

if TYPE_CHECKING:
    from collections.abc import Callable

    from contestkit.backends import Packed

NOWHERE = -1


class Rink:
    """Measures and recovers routes. `ice` is the board of the cells without a block."""

    def __init__(self, backend: Backend, cached: bool) -> None:
        self.grid = grid = backend.grid

        def skate(ice: int) -> Callable[[int], int]:
            slides = Slides(grid, ice)
            return lambda skaters: grid.neighbours(skaters) & ice | slides.stops(skaters)

        def skate_back(ice: int) -> Callable[[int], int]:
            slides = Slides(grid, ice)
            return lambda stops: grid.neighbours(stops) & ice | slides.starts(stops)

        def with_stoppers(board: int, ice: int, skaters: int, stops: int) -> int:
            return board | Slides(grid, ice).stoppers(skaters, stops)

        self._search = backend.compile_search(skate)
        self._search_back = backend.compile_search(skate_back)
        self._with_stoppers = compiled_apart(backend.compile(with_stoppers, 4))
        self.cache = ReachCache(self._search)
        self._reach = self.cache.reach if cached else self._search
        self.holds = backend.holds
        # The ice after a block is put on a cell, or taken off it.
        self.alter = backend.toggle
        self.union = backend.compile(lambda first, second: first | second, 2)
        self.empty = backend.pack(grid.full)
        self.nothing = backend.pack(0)

        boards = [1 << cell & grid.full for cell in range(grid.full.bit_length())]
        self._only = [backend.pack(board) for board in boards]
        # An empty board's highest bit is NOWHERE.
        self._beside = [grid.shift(board, way).bit_length() - 1 for board in boards for way in "UDLR"]
        self._around = [backend.pack(grid.neighbours(board)) for board in boards]

        # No route may be longer. Without blocks, none is.
        self.longest = 2 * grid.width + MOST_BLOCKS
        self._trails = [[self.nothing] * self.longest for _ in range(MOST_BLOCKS + 1)]
        self._trail_back = [self.nothing] * self.longest
        self._leg_moves = [0] * (MOST_BLOCKS + 1)
        self._first_direction = 0

    def beside(self, cell: int, direction: int) -> int:
        """The next cell that way, or NOWHERE."""
        return self._beside[4 * cell + direction]

    def length(self, ice: Packed, errand: Errand, limit: int) -> int:
        """The number of actions in the shortest route; any number above `limit` if it is longer.

        A cell to alter is a virtual target. Its leg ends on all the neighbours that BFS reaches first,
        and the next leg starts from all of them at once.
        """
        skaters = self._only[errand.start]
        length = errand.count
        for leg in range(errand.count + 1):
            found = self._reach(ice, skaters, self._goal(errand, leg), limit - length)
            if found is None:
                return limit + 1
            moves, skaters = found
            length += moves
            if leg < errand.count:
                ice = self.alter(ice, errand.cells[leg])
        return length

    @compiled_apart
    def recover(self, ice: Packed, route: Route, savings: list[Packed]) -> None:
        """Fill in the route that `length` measures, which must exist.

        `savings[k]` becomes the board of the cells where a block would save it more than k actions.
        """
        errand = route.errand
        skaters = self._only[errand.start]
        for leg in range(errand.count + 1):
            found = self._search(ice, skaters, self._goal(errand, leg), self.longest, self._trails[leg])
            assert found is not None
            self._leg_moves[leg], skaters = found
            if leg < errand.count:
                ice = self.alter(ice, errand.cells[leg])

        for saved in range(len(savings)):
            savings[saved] = self.nothing
        # Only the way back shows from which side each cell was altered.
        route.length = route.reliance_count = 0
        cell = errand.target
        route.rely_on(cell)
        for leg in range(errand.count, -1, -1):
            self._add_savings(ice, leg, cell, savings)
            for move in range(self._leg_moves[leg] - 1, -1, -1):
                cell = self._undo_move(route, leg, ice, self._trails[leg][move], cell)
            if leg:
                block = errand.cells[leg - 1]
                ice = self.alter(ice, block)
                for direction in range(4):
                    if self.beside(cell, direction) == block:
                        route.record(ALTER + direction, cell, leg - 1)

    def _goal(self, errand: Errand, leg: int) -> Packed:
        return self._around[errand.cells[leg]] if leg < errand.count else self._only[errand.target]

    @compiled_apart
    def _add_savings(self, ice: Packed, leg: int, end: int, savings: list[Packed]) -> None:
        """Meet in the middle: some moves from the leg's start, a slide into a new block, some to its end."""
        moves = self._leg_moves[leg]
        ahead, behind = self._trails[leg], self._trail_back
        self._search_back(ice, self._only[end], self.nothing, moves - 1, behind)
        for saved in range(min(moves - 1, len(savings))):
            others = moves - saved - 2
            for before in range(others + 1):
                savings[saved] = self._with_stoppers(
                    savings[saved], ice, ahead[before], behind[others - before]
                )

    @compiled_apart
    def _undo_move(self, route: Route, leg: int, ice: Packed, sources: Packed, stop: int) -> int:
        """Add to `route` a move or slide from one of `sources` to `stop`, and return that source."""
        # Equally short routes take turns, so that blocks get tried beside them all.
        self._first_direction = (self._first_direction * 5 + 1) % 1021
        for turn in range(4):
            direction = (self._first_direction + turn) % 4
            ahead = self.beside(stop, direction)
            can_slide = ahead == NOWHERE or not self.holds(ice, ahead)
            source = self.beside(stop, direction ^ 1)
            kind = MOVE
            while source != NOWHERE and self.holds(ice, source):
                if self.holds(sources, source):
                    route.record(kind + direction, source, leg)
                    if kind == SLIDE and ahead != NOWHERE:
                        route.rely_on(ahead)
                    while stop != source:
                        stop = self.beside(stop, direction ^ 1)
                        route.rely_on(stop)
                    return source
                if not can_slide:
                    break
                source = self.beside(source, direction ^ 1)
                kind = SLIDE
        raise AssertionError("BFS reached a cell that no action leads to")
''')


# ---- problems/ahc046/jit.py ------------------------------------------
__bundle__.add('problems.ahc046.jit', 'problems/ahc046/jit.py', r'''
"""Hints that shorten the warm-up of PyPy's JIT, which is paid for out of the two seconds."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Function = TypeVar("Function", bound=Callable[..., object])

try:
    import pypyjit  # type: ignore[import-not-found]
except ImportError:
    pypyjit = None


def compiled_apart(function: Function) -> Function:
    """Have a function with many branches compiled once, instead of again in each path that calls it."""
    if pypyjit is not None:
        # PyPy does not promise to keep this hook, and the search is right without it.
        with suppress(AttributeError, TypeError):
            pypyjit.dont_trace_here(0, False, function.__code__)
    return function


def compile_sooner() -> None:
    """Make the JIT hastier. Call it after setting up, or code that runs once gets compiled too."""
    if pypyjit is not None:
        with suppress(ValueError, TypeError):
            pypyjit.set_param(threshold=300, function_threshold=300, trace_eagerness=50)
            # All but "unroll", which compiles each loop twice. These loops are too short to repay it.
            pypyjit.set_param("enable_opts=intbounds:rewrite:virtualize:string:pure:earlyforce:heap")
''')


# ---- contestkit/__init__.py ------------------------------------------
__bundle__.add('contestkit', 'contestkit/__init__.py', r'''
"""Bitboards, slide masks, BFS, a search cache and annealing for programming contests."""

from .annealing import Annealed, anneal, geometric, linear
from .backends import Backend, BigInts, Words, fastest_backend
from .bfs import distance, layers, shortest_path
from .cache import ReachCache
from .clock import elapsed
from .grid import Grid
from .kernel import Kernel
from .slides import Slides
from .state_bfs import state_distance, state_layers, state_path
from .vectors import Vectors

__all__ = [
    "Annealed",
    "Backend",
    "BigInts",
    "Grid",
    "Kernel",
    "ReachCache",
    "Slides",
    "Vectors",
    "Words",
    "anneal",
    "distance",
    "elapsed",
    "fastest_backend",
    "geometric",
    "layers",
    "linear",
    "shortest_path",
    "state_distance",
    "state_layers",
    "state_path",
]
''')


# ---- contestkit/vectors.py -------------------------------------------
__bundle__.add('contestkit.vectors', 'contestkit/vectors.py', r'''
"""The back end for boards inside a `Kernel`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._native.boards import FUNCTION, HOLDS, SEARCH, TOGGLE, Operation, VectorLayout, board_of
from .backends import Backend, BigInts
from .grid import Grid

if TYPE_CHECKING:
    from collections.abc import Callable

    from .backends import Packed, Rule, Search


class Vectors(Backend):
    """In a compiled `Kernel` a board is vector registers. Anywhere else this is a slower `BigInts`."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._layout = layout = VectorLayout(grid)
        self._plain = plain = BigInts(grid)
        self.holds = Operation(layout, HOLDS, plain.holds)  # type: ignore[method-assign]
        self.toggle = Operation(  # type: ignore[method-assign]
            layout, TOGGLE, lambda packed, index: self.pack(plain.toggle(packed, index))
        )

    def pack(self, board: int) -> Packed:
        return board_of(self._plain.pack(board), self._layout)

    def unpack(self, packed: Packed) -> int:
        return int(packed)

    def compile(self, function: Callable[..., int], arity: int) -> Callable[..., Packed]:
        plain = self._plain.compile(function, arity)
        return Operation(self._layout, FUNCTION, lambda *boards: self.pack(plain(*boards)), function)

    def compile_search(self, rule: Rule) -> Search:
        plain = self._plain.compile_search(rule)

        def search(terrain: int, start: int, goal: int, limit: int, trail: Any = None) -> Any:
            found = plain(terrain, start, goal, limit, trail)
            if trail is not None:
                trail[:] = map(self.pack, trail)
            return found and (found[0], self.pack(found[1]))

        return Operation(self._layout, SEARCH, search, lambda terrain, board: board | rule(terrain)(board))
''')


# ---- contestkit/grid.py ----------------------------------------------
__bundle__.add('contestkit.grid', 'contestkit/grid.py', r'''
"""Bitboards: a set of cells of a grid, held in one integer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence


class Grid:
    """The shape that boards share. A board is a plain `int`; combine boards with `&`, `|`, `^`, `& ~`.

    Cell (row, column) is bit `row * stride + column`. Each row ends in a guard bit that no board
    holds, so a cell that steps off the side vanishes instead of landing in the next row.
    """

    def __init__(self, height: int, width: int) -> None:
        if height < 1 or width < 1:
            raise ValueError("height and width must be positive")
        self.height = height
        self.width = width
        self.stride = width + 1
        self.full = int(("0" + "1" * width) * height, 2)

    def parse(self, rows: Sequence[str], symbols: str) -> int:
        """The board of the cells whose character is one of `symbols`."""
        if list(map(len, rows)) != [self.width] * self.height:
            raise ValueError(f"expected {self.height} rows of {self.width} characters")
        text = " ".join(rows)[::-1]
        digits = {ord(symbol): "01"[symbol in symbols] for symbol in set(text)}
        return int(text.translate(digits), 2) & self.full

    def format(self, board: int, on: str = "#", off: str = ".") -> str:
        """`board` as text, one line a row."""
        rows = [[off] * self.width for _ in range(self.height)]
        for row, column in self.cells(board):
            rows[row][column] = on
        return "\n".join(map("".join, rows))

    def index(self, row: int, column: int) -> int:
        """The number of a cell's bit."""
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise IndexError(f"cell ({row}, {column}) is outside the {self.height}x{self.width} grid")
        return row * self.stride + column

    def cell(self, row: int, column: int) -> int:
        """The board that holds just this cell."""
        return 1 << self.index(row, column)

    def cells(self, board: int) -> list[tuple[int, int]]:
        """The (row, column) of each cell of `board`, in reading order."""
        self.check(board)
        bits = bin(board)[::-1]
        found = []
        index = bits.find("1")
        while index >= 0:
            found.append(divmod(index, self.stride))
            index = bits.find("1", index + 1)
        return found

    def count(self, board: int) -> int:
        """How many cells `board` holds."""
        self.check(board)
        return bin(board).count("1")

    def check(self, board: int) -> None:
        """Raise ValueError unless `board` is a board of this grid."""
        if board & ~self.full:
            raise ValueError(f"board has bits outside the {self.height}x{self.width} grid: use `& grid.full`")

    def offset(self, direction: str) -> int:
        """What one move towards "U", "D", "L" or "R" adds to a cell's index."""
        offsets = {"U": -self.stride, "D": self.stride, "L": -1, "R": 1}
        if direction not in offsets:
            raise ValueError(f"direction must be 'U', 'D', 'L' or 'R', not {direction!r}")
        return offsets[direction]

    def shift(self, board: int, direction: str) -> int:
        """Every cell moved once towards `direction`. Those that leave the grid are lost."""
        offset = self.offset(direction)
        return (board << offset if offset > 0 else board >> -offset) & self.full

    def edge(self, direction: str) -> int:
        """The outermost row or column: the cells that `shift` towards `direction` loses."""
        offset = self.offset(direction)
        return self.full & ~(self.full >> offset if offset > 0 else self.full << -offset)

    def neighbours(self, board: int) -> int:
        """The cells one move up, down, left or right of a cell of `board`."""
        return (board << 1 | board >> 1 | board << self.stride | board >> self.stride) & self.full
''')


# ---- contestkit/backends.py ------------------------------------------
__bundle__.add('contestkit.backends', 'contestkit/backends.py', r'''
"""Back ends: how a board is held while a hot loop works on it.

Board code is written once, for `int`. A back end packs boards into its own form, and compiles that
code to work on packed boards.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from ._words.emitting import emit_function, emit_search
from ._words.layout import Layout
from .grid import Grid

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    # Opaque, immutable and hashable; equal when the boards are.
    Packed = Any
    Rule = Callable[[int], Callable[[int], int]]

    class Search(Protocol):
        def __call__(
            self, terrain: Packed, start: Packed, goal: Packed, limit: int, trail: list[Packed] | None = None
        ) -> tuple[int, Packed] | None: ...


# Beyond this, a step with slides soon outgrows what PyPy compiles in one piece.
_MOST_WORDS = 8


class Backend:
    """What every back end offers. An `index` is the number of a cell's bit, as `Grid.index` gives it."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def pack(self, board: int) -> Packed:
        """`board` in this back end's form."""
        raise NotImplementedError

    def unpack(self, packed: Packed) -> int:
        """The board that `packed` holds."""
        raise NotImplementedError

    def holds(self, packed: Packed, index: int) -> bool:
        """Whether a cell is on the board."""
        raise NotImplementedError

    def toggle(self, packed: Packed, index: int) -> Packed:
        """The board with a cell added or taken away."""
        raise NotImplementedError

    def compile(self, function: Callable[..., int], arity: int) -> Callable[..., Packed]:
        """`function` of `arity` boards, for packed boards. Bits outside the grid are cut from its result.

        It may use `&`, `|`, `^`, `~`, `+` and shifts by a fixed count, and must not branch on a board.
        """
        raise NotImplementedError

    def compile_search(self, rule: Rule) -> Search:
        """A BFS for the inner loop, where the terrain keeps changing. `rule(terrain)` gives the step.

        `search(terrain, start, goal, limit)` returns the fewest moves and the goal cells that near,
        or None if it takes more than `limit`. If a list is passed as `trail`, `trail[k]` becomes the
        board of all cells reached before move k. `rule` is bound by the same terms as in `compile`.
        """
        raise NotImplementedError


class BigInts(Backend):
    """A board stays one integer. The fastest form on CPython."""

    def pack(self, board: int) -> int:
        self.grid.check(board)
        return board

    def unpack(self, packed: int) -> int:
        return packed

    def holds(self, packed: int, index: int) -> bool:
        return packed >> index & 1 == 1

    def toggle(self, packed: int, index: int) -> int:
        return packed ^ 1 << index

    def compile(self, function: Callable[..., int], arity: int) -> Callable[..., int]:
        return lambda *boards: function(*boards) & self.grid.full

    def compile_search(self, rule: Rule) -> Search:
        full = self.grid.full
        cell_count = self.grid.count(full)

        def search(
            terrain: int, start: int, goal: int, limit: int, trail: list[int] | None = None
        ) -> tuple[int, int] | None:
            if start & goal and limit >= 0:
                return 0, start & goal
            if limit < 1:  # Spares `rule` its work on the terrain.
                return None
            step = rule(terrain)
            for moves in range(1, min(limit, cell_count) + 1):
                if trail is not None:
                    trail[moves - 1] = start
                start |= step(start) & full
                if start & goal:
                    return moves, start & goal
            return None

        return search


class Words(Backend):
    """A board is a tuple of machine words, and compiled code is straight-line. The fastest on PyPy."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._layout = Layout(grid)
        self._places = [self._layout.locate(index) for index in range(grid.full.bit_length())]

    def pack(self, board: int) -> tuple[int, ...]:
        self.grid.check(board)
        return tuple(self._layout.split(board))

    def unpack(self, packed: tuple[int, ...]) -> int:
        return self._layout.join(packed)

    def holds(self, packed: tuple[int, ...], index: int) -> bool:
        word, bit = self._places[index]
        return packed[word] & bit != 0

    def toggle(self, packed: tuple[int, ...], index: int) -> tuple[int, ...]:
        word, bit = self._places[index]
        words = list(packed)
        words[word] ^= bit
        return tuple(words)

    def compile(self, function: Callable[..., int], arity: int) -> Callable[..., Packed]:
        return emit_function(function, arity, self._layout, self.grid)

    def compile_search(self, rule: Rule) -> Search:
        return emit_search(lambda terrain, board: board | rule(terrain)(board), self._layout, self.grid)


def fastest_backend(grid: Grid) -> Backend:
    """The back end that suits this interpreter and grid."""
    if sys.implementation.name == "pypy" and Layout(grid).size <= _MOST_WORDS:
        return Words(grid)
    return BigInts(grid)
''')


# ---- contestkit/_words/layout.py -------------------------------------
__bundle__.add('contestkit._words.layout', 'contestkit/_words/layout.py', r'''
"""Where each bit of a board lies among machine words."""

from __future__ import annotations

from ..grid import Grid

# The bits of a signed machine word. PyPy turns anything wider into a big integer.
WORD_BITS = 63


class Layout:
    """Cuts a board into lanes, one a row where rows fit, and deals them out to `size` words like cards.

    The next row is then at the same place in the next word, so most of a vertical shift is no more
    than renaming words. Lanes beyond the grid, which shifts pass through, go to further words.
    """

    def __init__(self, grid: Grid) -> None:
        self.lane_bits = min(grid.stride, WORD_BITS - 1)  # Leaves room for a lane's carry.
        self.lane_mask = (1 << self.lane_bits) - 1
        self._slots = WORD_BITS // self.lane_bits
        self.word_mask = (1 << self._slots * self.lane_bits) - 1
        self.size = (grid.full.bit_length() - 1) // self.lane_bits // self._slots + 1

    def lanes(self, word_count: int) -> int:
        """How many lanes it takes to cover the first `word_count` words."""
        return -(-word_count // self.size) * self.size * self._slots

    def place(self, lane: int) -> tuple[int, int]:
        """The index of a lane's word, and of its lowest bit there."""
        page, rest = divmod(lane, self.size * self._slots)
        slot, word = divmod(rest, self.size)
        return page * self.size + word, slot * self.lane_bits

    def locate(self, bit: int) -> tuple[int, int]:
        """The index of the word that has a board's `bit`, and the mask for it there."""
        index, start = self.place(bit // self.lane_bits)
        return index, 1 << start + bit % self.lane_bits

    def split(self, value: int) -> list[int]:
        """The words of a number that is not negative; at least `size` of them."""
        words = [0] * self.size
        while value:
            lane = (value.bit_length() - 1) // self.lane_bits
            bits = value >> lane * self.lane_bits
            value ^= bits << lane * self.lane_bits
            index, start = self.place(lane)
            words += [0] * (index + 1 - len(words))
            # Going through text gives a machine word where PyPy would keep a small big integer.
            words[index] |= int(str(bits)) << start
        return words

    def join(self, words: tuple[int, ...]) -> int:
        """The reverse of `split`."""
        value = 0
        for lane in range(self.lanes(len(words))):
            index, start = self.place(lane)
            value |= (words[index] >> start & self.lane_mask) << lane * self.lane_bits
        return value
''')


# ---- contestkit/_words/__init__.py -----------------------------------
__bundle__.add('contestkit._words', 'contestkit/_words/__init__.py', r'''
"""The workings of the `Words` back end. Nothing here is public."""
''')


# ---- contestkit/_words/emitting.py -----------------------------------
__bundle__.add('contestkit._words.emitting', 'contestkit/_words/emitting.py', r'''
"""Writes recorded words out as Python functions, in the shape that PyPy's JIT compiles best."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..grid import Grid
from .layout import Layout
from .recording import Word
from .tracing import trace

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


def emit_function(function: Callable[..., int], arity: int, layout: Layout, grid: Grid) -> Callable[..., Any]:
    """`function`, for tuples of words."""
    names = [f"b{number}" for number in range(arity)]
    unpacking = [f"{_words(name, layout)} = {name}" for name in names]
    lines, _ = _statements(trace(function, names, layout, grid.full))
    return _define("\n ".join([f"def f({','.join(names)}):", *unpacking, *lines, "return result"]))


def emit_search(flood: Callable[[int, int], int], layout: Layout, grid: Grid) -> Callable[..., Any]:
    """The search of `Backend.compile_search`, where `flood(terrain, board)` is the board a move later."""
    lines, variables = _statements(trace(flood, ["t", "s"], layout, grid.full))
    common = [f"s_{index}&g_{index}" for index in range(layout.size)]
    terrain, start, goal = (_words(name, layout) for name in "tsg")
    source = _SEARCH.format(
        cell_count=grid.height * grid.width,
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
''')


# ---- contestkit/_words/tracing.py ------------------------------------
__bundle__.add('contestkit._words.tracing', 'contestkit/_words/tracing.py', r'''
"""Finds what a function on boards does to machine words, by calling it once on stand-ins for `int`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .layout import Layout
from .recording import Recording, Word

if TYPE_CHECKING:
    from collections.abc import Callable


class _Board:
    """Stands in for an integer of any size: `words`, and then all zeros or, if `negative`, all ones."""

    def __init__(self, layout: Layout, recording: Recording, words: list[Word], negative: bool) -> None:
        self._layout = layout
        self._recording = recording
        self._words = words
        self._negative = negative

    def word(self, index: int) -> Word:
        if index < len(self._words):
            return self._words[index]
        return self._recording.constant(self._layout.word_mask if self._negative else 0)

    def _with(self, words: list[Word], negative: bool = False) -> _Board:
        return _Board(self._layout, self._recording, words, negative)

    def _lift(self, value: int | _Board) -> _Board:
        if isinstance(value, _Board):
            return value
        flip = self._layout.word_mask if value < 0 else 0
        words = self._layout.split(~value if value < 0 else value)
        return self._with([self._recording.constant(word ^ flip) for word in words], value < 0)

    def _wordwise(self, value: int | _Board, operation: Callable[[Word, Word], Word]) -> _Board:
        other = self._lift(value)
        length = max(len(self._words), len(other._words))
        *words, sign = [operation(self.word(index), other.word(index)) for index in range(length + 1)]
        return self._with(words, sign.possible != 0)

    def _assemble(self, parts: list[tuple[int, Word]], lanes: int, negative: bool = False) -> _Board:
        """The board of `lanes` lanes that has these (word index, bits) parts."""
        words = [self._recording.zero] * (self._layout.place(lanes - 1)[0] + 1)
        for index, part in parts:
            words[index] = self._recording.either(words[index], part)
        while words and words[-1] is self._recording.zero and not negative:
            words.pop()
        return self._with(words, negative)

    def __and__(self, other: int | _Board) -> _Board:
        return self._wordwise(other, self._recording.both)

    def __or__(self, other: int | _Board) -> _Board:
        return self._wordwise(other, self._recording.either)

    def __xor__(self, other: int | _Board) -> _Board:
        return self._wordwise(other, self._recording.differ)

    def __invert__(self) -> _Board:
        return self ^ -1

    def __add__(self, value: int | _Board) -> _Board:
        layout, recording = self._layout, self._recording
        other = self._lift(value)
        if self._negative or other._negative:
            raise TypeError("a compiled function cannot add a negative board: mask it with `& grid.full`")
        lane_tops = layout.word_mask // layout.lane_mask << layout.lane_bits - 1
        if not any(word.possible & lane_tops for word in self._words + other._words):
            return self._wordwise(other, recording.add)  # The guard bits catch every carry.
        lanes = layout.lanes(max(len(self._words), len(other._words)) + layout.size)
        parts = []
        carry = recording.zero
        for lane in range(lanes):
            index, start = layout.place(lane)
            total = carry
            for board in self, other:
                total = recording.add(
                    total, recording.move(board.word(index), layout.lane_mask << start, -start)
                )
            parts.append((index, recording.move(total, layout.lane_mask, start)))
            carry = recording.move(total, ~layout.lane_mask, -layout.lane_bits)
        return self._assemble(parts, lanes)

    __rand__ = __and__
    __ror__ = __or__
    __rxor__ = __xor__
    __radd__ = __add__

    def _shifted(self, count: int, up: bool) -> _Board:
        if count < 0:
            raise ValueError("negative shift count")
        layout = self._layout
        skipped, bits = divmod(-count if up else count, layout.lane_bits)
        pages = -(min(skipped, 0) // layout.lanes(1))
        lanes = layout.lanes(max(len(self._words), 1) + pages * layout.size)
        # A lane is made of the top of one lane and the bottom of the next. Pieces that go the same
        # distance between the same two words move together.
        masks: dict[tuple[int, int, int], int] = {}
        top = layout.lane_mask >> bits << bits
        pieces = (skipped, top, -bits), (skipped + 1, layout.lane_mask ^ top, layout.lane_bits - bits)
        for lane in range(lanes):
            index, start = layout.place(lane)
            for ahead, mask, distance in pieces:
                if mask and lane + ahead >= 0:
                    source, source_start = layout.place(lane + ahead)
                    key = index, source, start + distance - source_start
                    masks[key] = masks.get(key, 0) | mask << source_start
        parts = [
            (index, self._recording.move(self.word(source), mask, distance))
            for (index, source, distance), mask in masks.items()
        ]
        return self._assemble(parts, lanes, self._negative)

    def __lshift__(self, count: int) -> _Board:
        return self._shifted(count, up=True)

    def __rshift__(self, count: int) -> _Board:
        return self._shifted(count, up=False)

    def __bool__(self) -> bool:
        raise TypeError("a compiled function cannot test or compare boards: use only & | ^ ~ + << >>")

    def __eq__(self, other: object) -> bool:
        return bool(self)


def trace(function: Callable[..., Any], names: list[str], layout: Layout, full: int) -> list[Word]:
    """The words of `function`'s result, given boards within `full` whose words are NAME_0, NAME_1, ..."""
    recording = Recording()
    boards = []
    for name in names:
        words = [Word(mask, f"{name}_{index}") for index, mask in enumerate(layout.split(full))]
        boards.append(_Board(layout, recording, words, negative=False))
    result = (_Board(layout, recording, [], negative=False) | function(*boards)) & full
    return [result.word(index) for index in range(layout.size)]
''')


# ---- contestkit/_words/recording.py ----------------------------------
__bundle__.add('contestkit._words.recording', 'contestkit/_words/recording.py', r'''
"""Records operations on machine words.

Each word knows which of its bits can be set, so work on guard bits and empty words is left out.
"""

from __future__ import annotations

# How far into an operand `&` looks for work that it makes needless.
_SIMPLIFY_DEPTH = 5


class Word:
    """An input, a constant, or `operator` applied to two words. `possible` has the bits it may hold."""

    def __init__(self, possible: int, text: str, operator: str = "", operands: tuple[Word, ...] = ()) -> None:
        self.possible = possible
        self.text = text
        self.operator = operator
        self.operands = operands


class Recording:
    """The operations done so far, each distinct one once."""

    def __init__(self) -> None:
        self._constants: dict[int, Word] = {}
        self._operations: dict[tuple[Word, str, Word], Word] = {}
        self.zero = self.constant(0)

    def constant(self, value: int) -> Word:
        return self._constants.setdefault(value, Word(value, str(value)))

    def both(self, left: Word, right: Word) -> Word:
        """`&`."""
        left = self._within(left, right.possible, _SIMPLIFY_DEPTH)
        right = self._within(right, left.possible, _SIMPLIFY_DEPTH)
        for word, mask in (left, right), (right, left):
            if self._is_constant(mask) and not word.possible & ~mask.possible:
                return word
        return self._record(left, "&", right, left.possible & right.possible)

    def either(self, left: Word, right: Word) -> Word:
        """`|`."""
        if left is self.zero or left is right:
            return right
        return left if right is self.zero else self._record(left, "|", right, left.possible | right.possible)

    def differ(self, left: Word, right: Word) -> Word:
        """`^`."""
        if left is self.zero or right is self.zero:
            return self.either(left, right)
        return self.zero if left is right else self._record(left, "^", right, left.possible | right.possible)

    def add(self, left: Word, right: Word) -> Word:
        """`+`."""
        if left is self.zero or right is self.zero:
            return self.either(left, right)
        return self._record(left, "+", right, (1 << (left.possible + right.possible).bit_length()) - 1)

    def move(self, word: Word, mask: int, count: int) -> Word:
        """The bits of `word` under `mask`, moved `count` places up, or down if that is negative."""
        mask &= word.possible
        if self._is_constant(word):
            return self.constant(mask << count if count > 0 else mask >> -count)
        if count > 0:
            # Even a mask that removes nothing lets the JIT drop the shift's overflow check.
            masked = self._record(word, "&", self.constant(mask), mask)
            return self._record(masked, "<<", self.constant(count), mask << count)
        if count < 0:
            word = self._record(word, ">>", self.constant(-count), word.possible >> -count)
        return self.both(word, self.constant(mask >> -count))

    def _is_constant(self, word: Word) -> bool:
        return word is self._constants.get(word.possible)

    def _record(self, left: Word, operator: str, right: Word, possible: int) -> Word:
        if not possible:
            return self.zero
        word = Word(possible, "", operator, (left, right))
        return self._operations.setdefault((left, operator, right), word)

    def _within(self, word: Word, mask: int, depth: int) -> Word:
        """A word that equals `word` under `mask`, and takes no more work."""
        if not word.possible & mask:
            return self.zero
        if depth and word.operands:
            left, right = word.operands
            if word.operator == "|":
                return self.either(self._within(left, mask, depth - 1), self._within(right, mask, depth - 1))
            if (
                word.operator == "&"
                and self._is_constant(right)
                and not left.possible & mask & ~right.possible
            ):
                return left
        return word
''')


# ---- contestkit/_native/boards.py ------------------------------------
__bundle__.add('contestkit._native.boards', 'contestkit/_native/boards.py', r'''
"""Boards and their operations as a kernel sees them, until it is compiled and where it is not."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._words.layout import Layout
from ..grid import Grid

if TYPE_CHECKING:
    from collections.abc import Callable

_WORDS_IN_REGISTER = 4


class VectorLayout(Layout):
    """Deals the words out to registers in their turn, so that a shift by a row moves whole registers."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.grid = grid
        self._registers = -(-self.size // _WORDS_IN_REGISTER)
        self.size = self._registers * _WORDS_IN_REGISTER

    def place(self, lane: int) -> tuple[int, int]:
        index, start = super().place(lane)
        element, register = divmod(index % self.size, self._registers)
        return index - index % self.size + register * _WORDS_IN_REGISTER + element, start


class Board(int):
    """An integer that a kernel holds as a vector."""

    layout: VectorLayout


def board_of(value: int, layout: VectorLayout) -> Board:
    board = Board(value)
    board.layout = layout
    return board


HOLDS, TOGGLE, FUNCTION, SEARCH = 0, 1, 2, 3


class Operation:
    """Python calls `plain`. A kernel has vector code for the `role`, with `traced` as its board code."""

    def __init__(
        self, layout: VectorLayout, role: int, plain: Callable[..., Any], traced: Any = None
    ) -> None:
        self.layout = layout
        self.role = role
        self.plain = plain
        self.traced = traced

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.plain(*arguments, **keywords)
''')


# ---- contestkit/_native/__init__.py ----------------------------------
__bundle__.add('contestkit._native', 'contestkit/_native/__init__.py', r'''
"""The workings of `Kernel` and `Vectors`. Nothing here is public."""
''')


# ---- contestkit/state_bfs.py -----------------------------------------
__bundle__.add('contestkit.state_bfs', 'contestkit/state_bfs.py', r'''
"""Bitboard BFS over (state, cell), with one board per state: keys held, facing, fuel left.

`start` maps states to boards. `step(state, board)` gives the (state, board) pairs one move on.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Iterable, Iterator
    from typing import TypeVar

    State = TypeVar("State", bound=Hashable)
    Step = Callable[[State, int], Iterable[tuple[State, int]]]


def state_layers(start: dict[State, int], step: Step[State]) -> Iterator[dict[State, int]]:
    """For distance 0, 1, 2, ...: the cells first reached then, by state. No board is empty."""
    seen: dict[State, int] = {}
    arrivals: Iterable[tuple[State, int]] = start.items()
    while True:
        layer: dict[State, int] = {}
        for state, board in arrivals:
            if board < 0:
                raise ValueError("negative board: use `& grid.full`")
            before = seen.get(state, 0)
            seen[state] = after = before | board
            if after != before:
                fresh = after ^ before
                layer[state] = layer[state] | fresh if state in layer else fresh
        if not layer:
            return
        yield layer
        arrivals = []
        for state, board in layer.items():
            arrivals += step(state, board)


def state_distance(start: dict[State, int], goal: int, step: Step[State]) -> int:
    """The fewest moves to a cell of `goal`, in any state, or -1."""
    for moves, layer in enumerate(state_layers(start, step)):
        for board in layer.values():
            if board & goal:
                return moves
    return -1


def state_path(start: dict[State, int], goal: int, step: Step[State]) -> list[tuple[State, int]]:
    """A shortest path as (state, one-cell board) pairs, both ends included, or [] if there is none."""
    history: list[dict[State, int]] = []
    for layer in state_layers(start, step):
        for state, board in layer.items():
            reached = board & goal
            if reached:
                path = [(state, reached & -reached)]
                for earlier in reversed(history):
                    path.append(_predecessor(earlier, step, *path[-1]))
                return path[::-1]
        history.append(layer)
    return []


def _predecessor(layer: dict[State, int], step: Step[State], state: State, cell: int) -> tuple[State, int]:
    """A member of `layer` one move before (state, cell).

    Moves may be one-way, so `step` cannot be run backwards: halve the candidates instead.
    """

    def leads_there(source: State, board: int) -> bool:
        return any(target == state and reached & cell for target, reached in step(source, board))

    source, board = next(entry for entry in layer.items() if leads_there(*entry))
    while board & board - 1:
        middle = ((board & -board).bit_length() + board.bit_length()) // 2
        lower = board & (1 << middle) - 1
        board = lower if leads_there(source, lower) else board ^ lower
    return source, board
''')


# ---- contestkit/slides.py --------------------------------------------
__bundle__.add('contestkit.slides', 'contestkit/slides.py', r'''
"""Slide masks: where skaters stop, with no loop over cells."""

from __future__ import annotations

from .grid import Grid


class Slides:
    """The slide masks of one sheet of `ice`, the board of the cells that are not blocked.

    A skater slides until a block or the edge is next, and so stays put if one already is.
    Skaters must stand on ice, and do not stop each other.
    """

    def __init__(self, grid: Grid, ice: int) -> None:
        self._grid = grid
        self._ice = ice
        self._across = _runs(ice, 1, grid.width)
        self._along = _runs(ice, grid.stride, grid.height)

    def stops(self, skaters: int) -> int:
        """Where the skaters stop, sliding in all four directions at once."""
        return (
            self._rightward(skaters)
            | _backward(skaters, self._across)
            | _backward(skaters, self._along)
            | _forward(skaters, self._along)
        )

    def toward(self, skaters: int, direction: str) -> int:
        """Where the skaters stop, sliding towards "U", "D", "L" or "R"."""
        offset = self._grid.offset(direction)
        if offset == 1:
            return self._rightward(skaters)
        if offset > 0:
            return _forward(skaters, self._along)
        return _backward(skaters, self._across if offset == -1 else self._along)

    def starts(self, stops: int) -> int:
        """The cells from which a slide ends on one of `stops`: `stops` in reverse, for a backward BFS."""
        board = 0
        for runs in self._across, self._along:
            jump, clear = runs[0]
            board |= _fill_backward(stops & ~clear, runs) | _fill_forward(stops & ~(clear << jump), runs)
        return board

    def stoppers(self, skaters: int, stops: int) -> int:
        """The cells of ice where one more block would end some skater's slide on one of `stops`."""
        board = 0
        for runs in self._across, self._along:
            jump = runs[0][0]
            board |= (_fill_forward(skaters, runs) & stops) << jump
            board |= (_fill_backward(skaters, runs) & stops) >> jump
        return board & self._ice

    def _rightward(self, skaters: int) -> int:
        # A skater's bit, added to the ice, carries through its run into the block or guard bit that
        # ends it. The cell before that bit is the stop.
        return ((skaters + self._ice) & ~self._ice) >> 1


def _runs(ice: int, offset: int, length: int) -> list[tuple[int, int]]:
    """For jumps of 1, 2, 4, ... cells: the jump in bits, and the cells with that much ice ahead."""
    clear = ice & ice >> offset
    runs = [(offset, clear)]
    for _ in range((length - 1).bit_length() - 1):
        clear &= clear >> offset
        offset *= 2
        runs.append((offset, clear))
    return runs


def _fill_forward(skaters: int, runs: list[tuple[int, int]]) -> int:
    """The cells crossed on the way towards higher bits. Any length is a sum of the jumps."""
    for jump, clear in runs:
        skaters |= (skaters & clear) << jump
    return skaters


def _fill_backward(skaters: int, runs: list[tuple[int, int]]) -> int:
    """The same towards lower bits, on the same masks: a jump is clear if the jump back is."""
    for jump, clear in runs:
        skaters |= skaters >> jump & clear
    return skaters


def _forward(skaters: int, runs: list[tuple[int, int]]) -> int:
    """A stop is a crossed cell with no ice ahead."""
    return _fill_forward(skaters, runs) & ~runs[0][1]


def _backward(skaters: int, runs: list[tuple[int, int]]) -> int:
    jump, clear = runs[0]
    return _fill_backward(skaters, runs) & ~(clear << jump)
''')


# ---- contestkit/kernel.py --------------------------------------------
__bundle__.add('contestkit.kernel', 'contestkit/kernel.py', r'''
"""Machine code from Numba, built in the judge's compile step; plain Python wherever that did not work."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, Any

from ._native.digest import digest
from ._native.kinds import Schema
from ._native.memory import Memory
from ._native.targets import PORTABLE, usable_targets

if TYPE_CHECKING:
    from collections.abc import Callable


class Kernel:
    """One compiled method. It is built if `building`, by default when AtCoder's compile step is running.

    `native` says whether machine code is at hand, and `backend` names it or the reason for its absence.
    """

    def __init__(self, name: str = "kernel", building: bool | None = None) -> None:
        self.building = "ONLINE_JUDGE" in sys.argv[1:] if building is None else building
        self._memory: Memory | None = None
        self._bound = False
        paths = {target: os.path.abspath(f"{name}-{target}.so") for target in usable_targets()}
        if self.building and len(paths) > 1:
            del paths[PORTABLE]  # Not worth its seconds: a judge's machines do not differ that much.
        self._paths = {
            target: path for target, path in paths.items() if self.building or os.path.exists(path)
        }
        self.native = True
        self.backend = f"numba, {next(iter(self._paths), '')}"
        if not self._paths:
            self._fall_back("no kernel was built for this CPU")

    def bind(self, method: Any, *argument_types: type) -> Callable[..., None]:
        """`method`, which returns nothing, as machine code or else as it is. Arguments are `int` or `float`.

        Machine code works on a copy, made now, of all that the method's object leads to. Each call
        brings that object's own attributes up to date, and `sync` everything else.
        """
        if self._bound:
            raise ValueError("a Kernel holds one method: make another, with another name")
        if not hasattr(getattr(method, "__self__", None), "__dict__"):
            raise TypeError("bind takes a method of one of your objects, such as `solver.run`")
        if not set(argument_types) <= {int, float}:
            raise TypeError("a kernel's arguments are int or float: keep anything else in its object")
        self._bound = True
        if self.native:
            try:
                return self._load(method, argument_types)
            except Exception as error:  # Whatever went wrong, the plain method still gives an answer.
                self._fall_back(f"{type(error).__name__}: {error}")
        plain: Callable[..., None] = method
        return plain

    def sync(self) -> None:
        """Bring all the objects and lists that the method can reach up to date."""
        if self._memory:
            self._memory.load_all()

    def _fall_back(self, reason: str) -> None:
        self.native = False
        self.backend = f"python ({reason})"

    def _load(self, method: Any, argument_types: tuple[type, ...]) -> Callable[..., None]:
        import ctypes

        schema = Schema(method.__self__)
        floats = [argument is float for argument in argument_types]
        symbol = f"kernel_{digest(schema, (method.__func__, floats)):08x}"
        if self.building:
            from ._native.building import build

            library = build(schema, method, floats, symbol, self._paths)
        else:
            library = ctypes.CDLL(next(iter(self._paths.values())))
        if not hasattr(library, symbol):
            raise LookupError("the kernel was built from other code, or for other types")
        function = library[symbol]
        function.argtypes = [
            ctypes.c_void_p,
            *(ctypes.c_double if is_float else ctypes.c_int64 for is_float in floats),
        ]
        self._memory = memory = Memory(schema, method.__self__)

        def call(*arguments: float) -> None:
            if function(memory.address, *arguments):
                raise RuntimeError("the kernel raised an exception: run it as plain Python to see which")
            memory.load_root()

        return call
''')


# ---- contestkit/_native/targets.py -----------------------------------
__bundle__.add('contestkit._native.targets', 'contestkit/_native/targets.py', r'''
"""The instruction sets that a kernel is built for."""

from __future__ import annotations

PORTABLE = "portable"
# Fastest first, by LLVM's names for their features.
FEATURES = {
    "avx512": "avx2 bmi bmi2 lzcnt popcnt avx512f avx512vl avx512dq avx512bw",
    "avx2": "avx2 bmi bmi2 lzcnt popcnt",
    PORTABLE: "",
}


def usable_targets() -> list[str]:
    """Those that this CPU runs, fastest first."""
    flags = set(cpu_flags().replace("bmi1", "bmi").replace("abm", "lzcnt").split())
    return [target for target, features in FEATURES.items() if flags.issuperset(features.split())]


def cpu_flags() -> str:
    """Only Linux on x86 has this line."""
    try:
        with open("/proc/cpuinfo", encoding="latin-1") as lines:
            return next((line for line in lines if line.startswith("flags")), "")
    except OSError:
        return ""
''')


# ---- contestkit/_native/memory.py ------------------------------------
__bundle__.add('contestkit._native.memory', 'contestkit/_native/memory.py', r'''
"""Copies objects into one block of memory, where a kernel works on them, and back."""

from __future__ import annotations

import struct
from array import array
from types import MethodType
from typing import TYPE_CHECKING, Any

from .boards import board_of
from .kinds import BOARD, BOOL, FLOAT, INT, LIST, METHOD, OBJECT, Schema, width

if TYPE_CHECKING:
    from .kinds import Kind

# A cache line, in words: a board that starts on one is read in one piece.
_LINE = 8


class Memory:
    """An object is a pointer to its fields; a list, a pointer to its items, with their number before them."""

    def __init__(self, schema: Schema, root: object) -> None:
        self._schema = schema
        self._words = array("q")
        self._places: dict[int, int] = {}
        self._things: dict[int, tuple[Any, Kind]] = {}
        self._pointers: list[int] = []
        self._split: dict[tuple[object, int], list[int]] = {}
        self._store(root, (OBJECT, type(root)))
        # The array must stop growing before its address means anything.
        self._block = array("q", bytes(8 * (len(self._words) + _LINE)))
        start = self._block.buffer_info()[0]
        skipped = -start // 8 % _LINE
        self._base = start + 8 * skipped
        for place in self._pointers:
            self._words[place] = self._base + 8 * self._words[place]
        self._live = memoryview(self._block)[skipped : skipped + len(self._words)]
        self._live[:] = self._words
        self._root = self._places[id(root)]
        self.address = self._base + 8 * self._root

    def load_root(self) -> None:
        """Bring the root's own attributes up to date."""
        self._load(self._root)

    def load_all(self) -> None:
        """Bring every object and list up to date, in place."""
        for place in self._things:
            self._load(place)
        for source, twister in self._schema.twisters.items():
            twister.hand_back(source)

    def _slots(self, thing: Any, kind: Kind) -> tuple[int, list[tuple[Any, Kind, int]]]:
        """The words that `thing` takes, and the key, kind and offset of each value in it."""
        if kind[0] == OBJECT:
            fields = self._schema.fields[kind[1]]
            return self._schema.sizes[kind[1]], [(name, *field) for name, field in fields.items()]
        step = width(kind[1])
        return step * len(thing), [(index, kind[1], index * step) for index in range(len(thing))]

    def _store(self, thing: Any, kind: Kind) -> int:
        if kind[0] == OBJECT and type(thing) is not kind[1]:
            thing = self._schema.twisters[thing]
        if id(thing) in self._places:
            return self._places[id(thing)]
        words = self._words
        words.extend([0] * (-(len(words) + 1) % _LINE) + [len(thing) if kind[0] == LIST else 0])
        self._places[id(thing)] = start = len(words)
        self._things[start] = thing, kind
        if kind == (LIST, (INT,)):
            words.extend(thing)
            return start
        size, slots = self._slots(thing, kind)
        words.extend([0] * size)
        values = thing if kind[0] == LIST else vars(thing)
        for key, inner, offset in slots:
            self._write(values[key], inner, start + offset)
        return start

    def _write(self, value: Any, kind: Kind, place: int) -> None:
        tag = kind[0]
        if tag in (INT, BOOL):
            self._words[place] = value
        elif tag == FLOAT:
            struct.pack_into("d", self._words, 8 * place, value)
        elif tag == BOARD:
            if (kind[1], value) not in self._split:
                self._split[kind[1], value] = kind[1].split(value)
            self._words[place : place + kind[1].size] = array("q", self._split[kind[1], value])
        elif tag == METHOD:
            self._words[place] = kind[2].index(value.__func__)
            self._write(value.__self__, (OBJECT, kind[1]), place + 1)
        elif tag in (LIST, OBJECT):
            self._words[place] = self._store(value, kind)
            self._pointers.append(place)

    def _load(self, start: int) -> None:
        thing, kind = self._things[start]
        size = len(thing) * width(kind[1]) if kind[0] == LIST else self._schema.sizes[kind[1]]
        if not self._changed(start, size):
            return
        if kind == (LIST, (INT,)):
            thing[:] = self._live[start : start + size]
        else:
            values = thing if kind[0] == LIST else vars(thing)
            for key, inner, offset in self._slots(thing, kind)[1]:
                if self._changed(start + offset, width(inner)):
                    values[key] = self._read(inner, start + offset)
        memoryview(self._words)[start : start + size] = self._live[start : start + size]

    def _changed(self, start: int, size: int) -> bool:
        return self._live[start : start + size] != self._words[start : start + size]

    def _read(self, kind: Kind, place: int) -> Any:
        tag, word = kind[0], self._live[place]
        if tag == FLOAT:
            return struct.unpack_from("d", self._live, 8 * place)[0]
        if tag == BOARD:
            return board_of(kind[1].join(self._live[place : place + kind[1].size]), kind[1])
        if tag == METHOD:
            return MethodType(kind[2][word], self._read((OBJECT,), place + 1))
        if tag in (LIST, OBJECT):
            thing = self._things[(word - self._base) // 8][0]
            return next((source for source, twin in self._schema.twisters.items() if twin is thing), thing)
        return bool(word) if tag == BOOL else word
''')


# ---- contestkit/_native/kinds.py -------------------------------------
__bundle__.add('contestkit._native.kinds', 'contestkit/_native/kinds.py', r'''
"""Finds the static type, or kind, of everything that a kernel can reach from its object."""

from __future__ import annotations

from random import Random
from types import MethodType
from typing import TYPE_CHECKING, Any

from .boards import Board, Operation
from .twister import Twister

if TYPE_CHECKING:
    # A tag, and then: a board's layout, a list's kind of item, an object's class, the class and the
    # functions of a method, or the operation.
    Kind = tuple[Any, ...]

INT, FLOAT, BOOL, NONE, BOARD, LIST, OBJECT, METHOD, OPERATION = 0, 1, 2, 3, 4, 5, 6, 7, 8


def width(kind: Kind) -> int:
    """How many 64-bit words a value takes. A method is which function, and whose."""
    words: int = kind[1].size if kind[0] == BOARD else 2 if kind[0] == METHOD else 1
    return words


class Schema:
    """`fields[cls][name]` is an attribute's kind and its place in the object, in words.

    An attribute that has no kind, or not the same in all objects of the class, stays in Python.
    """

    def __init__(self, root: object) -> None:
        self._kinds: dict[type, dict[str, Kind | None]] = {}
        self._seen: dict[int, Kind | None] = {}
        self.twisters: dict[Random, Twister] = {}
        self.root = self._kind(root)
        self.fields: dict[type, dict[str, tuple[Kind, int]]] = {}
        self.sizes: dict[type, int] = {}
        for cls, kinds in self._kinds.items():
            self.fields[cls], place = {}, 0
            for name, kind in sorted(kinds.items(), key=lambda pair: -width(pair[1] or (NONE,))):
                if kind:
                    self.fields[cls][name] = kind, place
                    place += width(kind)
            self.sizes[cls] = place

    def _kind(self, value: Any) -> Kind | None:
        cls = type(value)
        if cls is int:
            return (INT,) if value.bit_length() < 64 else None
        if cls is float or cls is bool or value is None:
            return (NONE if value is None else FLOAT if cls is float else BOOL,)
        if cls is Board:
            return BOARD, value.layout
        if cls is Operation:
            return OPERATION, value
        if cls is MethodType:
            owner = self._kind(value.__self__)
            return owner and (METHOD, owner[1], (value.__func__,))
        if cls is Random:
            return self._kind(self.twisters.setdefault(value, Twister(value)))
        if id(value) not in self._seen:
            self._seen[id(value)] = None
            if cls is list:
                self._seen[id(value)] = self._list(value)
            elif hasattr(value, "__dict__") and not callable(value):
                self._seen[id(value)] = OBJECT, cls
                found = {name: self._kind(attribute) for name, attribute in vars(value).items()}
                known = self._kinds.setdefault(cls, found)
                for name, kind in known.items():
                    known[name] = _common(kind, found.get(name))
        return self._seen[id(value)]

    def _list(self, items: list[Any]) -> Kind | None:
        if set(map(type, items)) == {int}:  # Spares large tables a call for each item.
            items = [min(items), max(items)]
        kind = self._kind(items[0]) if items else None
        for other in dict.fromkeys(map(self._kind, items)):
            kind = _common(kind, other)
        return kind and (LIST, kind)


def _common(first: Kind | None, second: Kind | None) -> Kind | None:
    if first and second and first[0] == METHOD and first[:2] == second[:2]:
        return METHOD, first[1], tuple(dict.fromkeys(first[2] + second[2]))
    return first if first == second else None
''')


# ---- contestkit/_native/twister.py -----------------------------------
__bundle__.add('contestkit._native.twister', 'contestkit/_native/twister.py', r'''
"""What stands in for a `random.Random` in a kernel. It draws the very same numbers."""

from __future__ import annotations

from random import Random

_WORDS = 624


class Twister:
    """The Mersenne Twister, MT19937, from where `source` has got to."""

    def __init__(self, source: Random) -> None:
        *self._state, self._used = source.getstate()[1]

    def hand_back(self, source: Random) -> None:
        version, _, gauss = source.getstate()
        source.setstate((version, (*self._state, self._used), gauss))

    def random(self) -> float:
        high = self._word() >> 5
        return (high << 26 | self._word() >> 6) / 9007199254740992

    def randrange(self, stop: int) -> int:
        assert 0 < stop < 1 << 32
        while True:
            drawn = self._word() >> 32 - stop.bit_length()
            if drawn < stop:
                return drawn

    def _word(self) -> int:
        if self._used == _WORDS:
            self._twist()
        word: int = self._state[self._used]
        self._used += 1
        word ^= word >> 11
        word ^= word << 7 & 0x9D2C5680
        word ^= word << 15 & 0xEFC60000
        return word ^ word >> 18

    def _twist(self) -> None:
        # In three stretches, so that no index wraps round and the loops become vector code.
        state = self._state
        for index in range(227):
            state[index] = _mixed(state[index], state[index + 1], state[index + 397])
        for index in range(227, _WORDS - 1):
            state[index] = _mixed(state[index], state[index + 1], state[index - 227])
        state[_WORDS - 1] = _mixed(state[_WORDS - 1], state[0], state[396])
        self._used = 0


def _mixed(word: int, following: int, distant: int) -> int:
    joined = word & 0x80000000 | following & 0x7FFFFFFF
    return distant ^ joined >> 1 ^ -(joined & 1) & 0x9908B0DF
''')


# ---- contestkit/_native/digest.py ------------------------------------
__bundle__.add('contestkit._native.digest', 'contestkit/_native/digest.py', r'''
"""Tells whether a built kernel is the one that this program would build."""

from __future__ import annotations

from types import CodeType, FunctionType
from typing import Any
from zlib import crc32

from ..grid import Grid
from .boards import Operation, VectorLayout
from .kinds import Schema


def digest(schema: Schema, entry: object) -> int:
    """A checksum of the kinds, and of the code and constants that `entry` and the classes' methods name."""
    parts: list[str] = []
    seen: set[object] = set()

    def add_code(code: CodeType, namespace: dict[str, Any]) -> None:
        add((code.co_code, code.co_names, [namespace.get(name) for name in code.co_names]))
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                add_code(constant, namespace)
            else:
                add(constant)

    def add(value: Any) -> None:
        if isinstance(value, (int, float)):
            parts.append(hex(value) if isinstance(value, int) else repr(value))
        elif isinstance(value, (str, bytes)):
            parts.append(repr(value))
        elif isinstance(value, (tuple, list)):
            for item in value:
                add(item)
        elif isinstance(value, Operation):
            add((value.role, value.layout, value.traced))
        elif isinstance(value, VectorLayout):
            add(value.grid)
        elif isinstance(value, Grid):
            add((value.height, value.width, Grid))
        elif isinstance(value, (type, FunctionType)) and value not in seen:
            seen.add(value)
            if isinstance(value, type):
                members = [member for cls in value.__mro__ for member in vars(cls).values()]
                add([member for member in members if isinstance(member, FunctionType)])
            elif value.__globals__ is not None:  # PyPy's builtins are functions too, with no bytecode.
                # Lists and the like are the program's data: a kernel cannot freeze them.
                names = value.__globals__.items()
                add_code(value.__code__, {name: item for name, item in names if not isinstance(item, list)})
                add((value.__defaults__, [cell.cell_contents for cell in value.__closure__ or ()]))

    # Constructors run in Python, and may well read the input: only the kinds that they leave count.
    seen.update(vars(base).get("__init__") for cls in schema.fields for base in cls.__mro__)
    add((entry, [(cls, list(fields.items())) for cls, fields in schema.fields.items()]))
    return crc32(" ".join(parts).encode())
''')


# ---- contestkit/clock.py ---------------------------------------------
__bundle__.add('contestkit.clock', 'contestkit/clock.py', r'''
"""Time as a judge counts it: from the start of the process, interpreter start-up included."""

from __future__ import annotations

import os
import sys
import time

_started: float | None = None


def elapsed() -> float:
    """Seconds since this process started."""
    global _started
    if _started is None:
        _started = time.perf_counter() - _age()
    return time.perf_counter() - _started


def _age() -> float:
    """The process's age as Linux recorded it; elsewhere its CPU time, which misses only waiting."""
    if sys.platform == "linux":
        try:
            with open("/proc/self/stat", "rb") as stat:
                # Field 22 is the start in ticks since boot. Field 2, the name, may hold spaces.
                ticks = int(stat.read().rpartition(b")")[2].split()[19])
            age = time.clock_gettime(time.CLOCK_BOOTTIME) - ticks / os.sysconf("SC_CLK_TCK")
            if ticks > 0 and age > 0:  # Some sandboxes fill the file with zeros.
                return age
        except (OSError, ValueError, IndexError, AttributeError):
            pass
    return time.process_time()
''')


# ---- contestkit/cache.py ---------------------------------------------
__bundle__.add('contestkit.cache', 'contestkit/cache.py', r'''
"""A hash map from (board, start, goal) to the result of a search."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from .backends import Packed

    Reach = Callable[[Packed, Packed, Packed, int], "tuple[int, Packed] | None"]


class ReachCache:
    """Remembers what `search`, from `Backend.compile_search`, answered, and counts `hits` and `misses`.

    Keys are the boards themselves, not digests, so a hit is never false. On reaching `capacity`
    entries the cache starts afresh: a local search soon leaves old boards behind anyway.
    """

    def __init__(self, search: Reach, capacity: int = 100_000) -> None:
        if capacity < 1:
            raise ValueError("capacity must be positive")
        self._search = search
        self._capacity = capacity
        # A failed search is kept as (its limit, None): it answers any limit that is no higher.
        self._known: dict[tuple[Packed, Packed, Packed], tuple[int, Packed]] = {}
        self.hits = 0
        self.misses = 0

    def __len__(self) -> int:
        return len(self._known)

    def reach(self, terrain: Packed, start: Packed, goal: Packed, limit: int) -> tuple[int, Packed] | None:
        """What `search` would return."""
        key = terrain, start, goal
        known = self._known.get(key)
        if known is None:
            if len(self._known) >= self._capacity:
                self._known.clear()
        elif known[1] is not None:
            self.hits += 1
            return known if known[0] <= limit else None
        elif limit <= known[0]:
            self.hits += 1
            return None
        self.misses += 1
        found = self._search(terrain, start, goal, limit)
        self._known[key] = found or (limit, None)
        return found
''')


# ---- contestkit/bfs.py -----------------------------------------------
__bundle__.add('contestkit.bfs', 'contestkit/bfs.py', r'''
"""Bitboard BFS: a whole layer advances in one call of the step function.

`step(board)` gives the cells one move from any cell of `board`. Starts and goals are boards too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .state_bfs import state_path

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


def layers(start: int, step: Callable[[int], int]) -> Iterator[int]:
    """The cells at distance 0, 1, 2, ... from `start`, until none is left."""
    seen = layer = start
    while layer:
        if layer < 0:
            raise ValueError("negative board: use `& grid.full`")
        yield layer
        layer = step(layer) & ~seen
        seen |= layer


def distance(start: int, goal: int, step: Callable[[int], int]) -> int:
    """The fewest moves from a cell of `start` to a cell of `goal`, or -1."""
    for moves, layer in enumerate(layers(start, step)):
        if layer & goal:
            return moves
    return -1


def shortest_path(start: int, goal: int, step: Callable[[int], int]) -> list[int]:
    """A shortest path as one-cell boards, both ends included, or [] if there is none."""
    path = state_path({None: start}, goal, lambda state, board: [(state, step(board))])
    return [cell for _, cell in path]
''')


# ---- contestkit/annealing.py -----------------------------------------
__bundle__.add('contestkit.annealing', 'contestkit/annealing.py', r'''
"""Simulated annealing for any problem, with the acceptance threshold drawn before the move."""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate
from math import log
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .clock import elapsed

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .kernel import Kernel

    Move = Callable[[Random, float], "float | None"]
    Schedule = Callable[[float], float]

Snapshot = TypeVar("Snapshot")

# Clock and temperature are read once a batch. Batches are sized to last about this long.
_BATCH_SECONDS = 0.0005
_LARGEST_BATCH = 4096
_UNTIMED_BATCH = 256
_HISTORY_POINTS = 50


class Annealed(Generic[Snapshot]):
    """What `anneal` found. `tried` and `accepted` have a count for each move, in the order given."""

    def __init__(
        self,
        best: Snapshot,
        cost: float,
        tried: list[int],
        accepted: list[int],
        history: list[tuple[int, float, float]],
    ) -> None:
        self.best = best
        self.cost = cost
        self.iterations = sum(tried)
        self.tried = tried
        self.accepted = accepted
        self.history = history  # (iterations, cost, best cost), evenly over the budget


def geometric(hot: float, cold: float) -> Schedule:
    """The usual schedule: the temperature goes from `hot` to `cold` by a constant ratio."""
    if not (hot > 0 and cold > 0):
        raise ValueError("a geometric schedule needs temperatures above 0")
    return lambda progress: hot * (cold / hot) ** progress


def linear(hot: float, cold: float) -> Schedule:
    """The temperature goes from `hot` to `cold` in a straight line. `linear(0, 0)` is hill climbing."""
    if not (hot >= 0 and cold >= 0):
        raise ValueError("temperatures cannot be negative")
    return lambda progress: hot + (cold - hot) * progress


def anneal(
    cost: float,
    moves: Sequence[tuple[float, Move]],
    snapshot: Callable[[], Snapshot],
    schedule: Schedule,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int = 0,
    kernel: Kernel | None = None,
) -> Annealed[Snapshot]:
    """Minimise the cost of a state that the moves change in place. `cost` is its cost now.

    `moves` are (weight, move) pairs. `move(random, allowance)` thinks of a change. If that raises
    the cost by at most `allowance`, it makes the change and returns the difference; otherwise it
    leaves the state alone and returns None. Knowing the allowance, it can give up early.

    `snapshot()` copies the state, at the start and at each new best. `schedule` maps progress, from
    0 to 1, to a temperature. The run ends `seconds` after the process started or after `iterations`,
    whichever comes first; with `iterations` alone it repeats exactly. A `kernel` compiles the loop,
    the moves and `snapshot`, which must then be methods that it can compile.
    """
    if seconds is None and iterations is None:
        raise ValueError("give a budget: seconds=, iterations= or both")
    if not ((seconds or 0) >= 0 and (iterations or 0) >= 0):
        raise ValueError("a budget cannot be negative")
    weights = [float(weight) for weight, _ in moves]
    if not (sum(weights) > 0 and min(weights) >= 0):
        raise ValueError("moves need weights of 0 or more, and one above 0")
    chain = _Chain(cost, weights, [move for _, move in moves], snapshot, seed)
    run = kernel.bind(chain.run, int, float) if kernel else chain.run
    done = 0
    history = [(0, cost, cost)]
    budget = _Budget(seconds, iterations)
    while budget.next_batch(done):
        if budget.progress * _HISTORY_POINTS >= len(history):
            history.append((done, chain.cost, chain.best_cost))
        run(budget.batch, schedule(budget.progress))
        if chain.faulty_move >= 0:
            raise ValueError(f"move {chain.faulty_move} went above its allowance: return None instead")
        done += budget.batch
    history.append((done, chain.cost, chain.best_cost))
    if kernel:
        kernel.sync()
    return Annealed(chain.best, chain.best_cost, chain.tried, chain.accepted, history)


class _Chain:
    """The inner loop, in the part of Python that a `Kernel` compiles."""

    def __init__(
        self, cost: float, weights: list[float], moves: list[Move], snapshot: Callable[[], Any], seed: int
    ) -> None:
        self._bounds = list(accumulate(weights))
        self._moves = moves
        self._snapshot = snapshot
        self._random = Random(seed)
        self.cost = self.best_cost = cost
        self.best = snapshot()
        self.tried = [0] * len(moves)
        self.accepted = [0] * len(moves)
        self.faulty_move = -1

    def run(self, iterations: int, temperature: float) -> None:
        random, bounds = self._random, self._bounds
        total = bounds[-1]
        for _ in range(iterations):
            choice = bisect(bounds, random.random() * total)
            allowance = -temperature * log(1 - random.random())
            change = self._moves[choice](random, allowance)
            self.tried[choice] += 1
            if change is None:
                continue
            if change > allowance:
                self.faulty_move = choice
                return
            self.accepted[choice] += 1
            self.cost += change
            if self.cost < self.best_cost:
                self.best = self._snapshot()
                self.best_cost = self.cost


class _Budget:
    """Cuts a run into batches, and says how far through it is."""

    def __init__(self, seconds: float | None, iterations: int | None) -> None:
        self._seconds = seconds
        self._iterations = iterations
        self._began = self._checked = elapsed()
        self.batch = 0
        self.progress = 0.0

    def next_batch(self, done: int) -> bool:
        """Set `batch` and `progress` for what follows `done` iterations. False when the budget is spent."""
        self.progress = 0.0
        if self._seconds is None:
            self.batch = _UNTIMED_BATCH
        else:
            now = elapsed()
            if now >= self._seconds:
                return False
            quick = now - self._checked < _BATCH_SECONDS
            self.batch = min(self.batch * 9 // 8 + 1, _LARGEST_BATCH) if quick else self.batch // 2 + 1
            self._checked = now
            self.progress = (now - self._began) / (self._seconds - self._began)
        if self._iterations is not None:
            if done >= self._iterations:
                return False
            # A short run still cools in a hundred steps.
            self.batch = min(self.batch, self._iterations - done, self._iterations // 100 + 1)
            self.progress = max(self.progress, done / self._iterations)
        return True
''')


# ---- problems/ahc046/plan.py -----------------------------------------
__bundle__.add('problems.ahc046.plan', 'problems/ahc046/plan.py', r'''
"""The state that is annealed: which blocks to alter on the way to each target."""

from __future__ import annotations

from typing import TYPE_CHECKING

from problems.ahc046.jit import compiled_apart
from problems.ahc046.rink import Rink
from problems.ahc046.route import MOST_BLOCKS, Errand, Route

if TYPE_CHECKING:
    from contestkit.backends import Packed

# The largest saving on one route that is foreseen.
MOST_SAVED = 8
# How far over its allowance a shift may run before its own route, which may win that back, is measured.
SLACK = 2


class Block:
    """One alteration: `cell` stands at `position` in the errand of route number `route`."""

    def __init__(self, route: int) -> None:
        self.route = route
        self.position = self.cell = 0

    def set(self, route: int, position: int, cell: int) -> None:
        self.route = route
        self.position = position
        self.cell = cell


class Plan:
    """A legal answer at all times: `routes[i]` leads from `stops[i]` to `stops[i + 1]`.

    Routes affect each other only through the ice, so a change is priced by measuring just those that it
    spoils or shortens. A set of routes is an integer with a bit for each.
    """

    def __init__(self, rink: Rink, stops: list[int]) -> None:
        self.rink = rink
        self.routes = [Route(Errand(*ends), rink.longest, rink.grid.width) for ends in zip(stops, stops[1:])]
        # No route number is this high, so "no block" alters the ice of no route.
        self.no_block = Block(len(self.routes))
        self.blocks = [Block(0) for _ in range(len(self.routes) * MOST_BLOCKS)]
        self.block_count = 0
        # By cell, the routes that rely on it.
        self.users = [0] * rink.grid.full.bit_length()
        self._ice = [rink.empty] * len(self.routes)
        # By route, as `Rink.recover` found them. The ice may have changed since, so they are only a guide.
        self._savings = [[rink.nothing] * MOST_SAVED for _ in self.routes]
        # By route, the cells where a block would save something on that route or a later one.
        self.promising = [rink.nothing] * (len(self.routes) + 1)
        self._draft = Errand(0, 0)
        self._answer = [0] * (len(self.routes) * rink.longest)
        for index in range(len(self.routes)):
            self._recover(index)
        self._gather_promising(len(self.routes))

    def cost(self) -> int:
        """The number of actions."""
        return sum(route.length for route in self.routes)

    def snapshot(self) -> list[int]:
        """A list that starts with the actions. It is the same list each time."""
        written = 0
        for index in range(len(self.routes)):
            route = self.routes[index]
            for action in range(route.length):
                self._answer[written + action] = route.actions[route.length - 1 - action]
            written += route.length
        return self._answer

    @compiled_apart
    def change(self, old: Block, new: Block, allowance: float) -> int | None:
        """Take `old` out and put `new` in, if that costs at most `allowance`; either may be `no_block`.

        Returns the change in cost, or None with the plan as it was.
        """
        if not self._has_room(old, new):
            return None
        edited = 1 << old.route | 1 << new.route
        spoilt = self._spoilt(old, new) & ~edited
        hopeful = hope = 0
        for index in range(new.route + 1, self._last_affected(old, new) + 1):
            if not self.rink.holds(self.promising[index], new.cell):
                break
            if self.rink.holds(self._savings[index][0], new.cell):
                hopeful |= 1 << index
                hope += self._saving(index, new.cell)
        # Most changes fail on their losses, so the savings are taken on trust until those are known.
        budget = int(allowance) + hope
        change = self._losses(spoilt, old, new, budget)
        if change > budget:
            return None
        redone = edited | spoilt
        hopeful &= ~redone
        while hopeful:
            index = hopeful.bit_length() - 1
            hopeful ^= 1 << index
            difference = self._difference(index, old, new, -1)
            if difference < 0:
                change += difference
                redone |= 1 << index
        if change > allowance:
            return None
        self._commit(redone, old, new)
        return change

    def reroute(self, index: int) -> int | None:
        """Find a route again on today's ice, unless that makes it longer. Returns the change in cost."""
        difference = self._difference(index, self.no_block, self.no_block, 0)
        if difference > 0:
            return None
        self._recover(index)
        self._gather_promising(index + 1)
        return difference

    def _has_room(self, old: Block, new: Block) -> bool:
        return (
            new is self.no_block
            or new.route == old.route
            or self.routes[new.route].errand.count < MOST_BLOCKS
        )

    def _last_affected(self, old: Block, new: Block) -> int:
        """The last route whose ice changes. A block that is only re-timed matters between its two routes."""
        last = len(self.routes) - 1
        return min(max(old.route, new.route), last) if old.cell == new.cell else last

    def _spoilt(self, old: Block, new: Block) -> int:
        """The routes that rely on a cell that would change before they start."""
        after_old, after_new = -2 << old.route, -2 << new.route
        if old.cell == new.cell:
            return self.users[old.cell] & (after_old ^ after_new)
        return self.users[old.cell] & after_old | self.users[new.cell] & after_new

    def _losses(self, spoilt: int, old: Block, new: Block, budget: int) -> int:
        """How much longer the spoilt and the edited routes get; any number above `budget` if it is more."""
        change = 0
        in_place = old.route == new.route
        if not in_place and old is not self.no_block:
            change = self._difference(old.route, old, new, budget)
            if change > budget:
                return change
        if not in_place and new is not self.no_block:
            if change + 1 - self._saving(new.route, new.cell) > budget:  # Altering is an action.
                return budget + 1
            change += self._difference(new.route, old, new, budget - change)
        most = budget + SLACK * in_place
        while spoilt and change <= most:
            index = spoilt.bit_length() - 1
            spoilt ^= 1 << index
            change += self._difference(index, old, new, most - change)
        if in_place and change <= most:
            change += self._difference(new.route, old, new, budget - change)
        return change

    def _gather_promising(self, end: int) -> None:
        for index in range(end - 1, -1, -1):
            self.promising[index] = self.rink.union(self.promising[index + 1], self._savings[index][0])

    def _saving(self, index: int, cell: int) -> int:
        """What a block on `cell` would have saved a route when it was last found."""
        saved = 0
        while saved < MOST_SAVED and self.rink.holds(self._savings[index][saved], cell):
            saved += 1
        return saved

    def _ice_after(self, index: int, old: Block, new: Block) -> Packed:
        ice = self._ice[index]
        if index > old.route:
            ice = self.rink.alter(ice, old.cell)
        if index > new.route:
            ice = self.rink.alter(ice, new.cell)
        return ice

    @compiled_apart
    def _difference(self, index: int, old: Block, new: Block, most: int) -> int:
        """How many actions longer a route gets; any number above `most` if it is more."""
        route = self.routes[index]
        errand = route.errand
        if index == old.route or index == new.route:
            errand = self._draft
            errand.copy_from(route.errand)
            if index == old.route:
                errand.remove(old.position)
            if index == new.route:
                errand.insert(new.position, new.cell)
        limit = min(route.length + most, self.rink.longest)
        length = self.rink.length(self._ice_after(index, old, new), errand, limit)
        return most + 1 if length > limit else length - route.length

    @compiled_apart
    def _commit(self, redone: int, old: Block, new: Block) -> None:
        for index in range(min(old.route, new.route) + 1, self._last_affected(old, new) + 1):
            self._ice[index] = self._ice_after(index, old, new)
        if old is not self.no_block:
            self.routes[old.route].errand.remove(old.position)
        if new is not self.no_block:
            self.routes[new.route].errand.insert(new.position, new.cell)
        self.block_count = 0
        for index in range(len(self.routes)):
            if redone >> index & 1:
                self._recover(index)
            errand = self.routes[index].errand
            for position in range(errand.count):
                self.blocks[self.block_count].set(index, position, errand.cells[position])
                self.block_count += 1
        self._gather_promising(min(redone.bit_length(), len(self.routes)))

    @compiled_apart
    def _recover(self, index: int) -> None:
        route = self.routes[index]
        for place in range(route.reliance_count):
            self.users[route.reliance[place]] &= ~(1 << index)
        self.rink.recover(self._ice[index], route, self._savings[index])
        for place in range(route.reliance_count):
            self.users[route.reliance[place]] |= 1 << index
''')


# ---- problems/ahc046/moves.py ----------------------------------------
__bundle__.add('problems.ahc046.moves', 'problems/ahc046/moves.py', r'''
"""The ways to change a plan: add, delete, shift and re-time a block, and find a route again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from problems.ahc046.plan import Block, Plan
from problems.ahc046.rink import NOWHERE

if TYPE_CHECKING:
    from random import Random

    from contestkit import Grid

# How often a block is tried at a distance of 0, 1, 2, ... from a cell that the skater stops on.
DISTANCE_WEIGHTS = (4, 16, 7, 3, 1)
# How many cells `add` looks at for a promising one.
LOOKS = 12


def below(random: Random, bound: int) -> int:
    """`random.randrange(bound)`, several times faster."""
    return int(random.random() * bound)


class Moves:
    """Each public method is a move for contestkit's `anneal`."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._rink = plan.rink
        self._new = Block(0)
        self._nearby = _nearby_offsets(plan.rink.grid)

    def add(self, random: Random, allowance: float) -> int | None:
        """Alter a promising cell beside the current path, at the time the skater passes it."""
        plan = self._plan
        for _ in range(LOOKS):
            draw = below(random, 1 << 48)  # Sixteen bits for each of three choices.
            index = (draw >> 32) * len(plan.routes) >> 16
            route = plan.routes[index]
            action = (draw >> 16 & 0xFFFF) * route.length >> 16
            cell = route.stands[action] + self._nearby[(draw & 0xFFFF) * len(self._nearby) >> 16]
            if 0 <= cell < len(plan.users) and self._rink.holds(plan.promising[index], cell):
                self._new.set(index, route.altered[action], cell)
                return plan.change(plan.no_block, self._new, allowance)
        return None

    def delete(self, random: Random, allowance: float) -> int | None:
        """Drop a block."""
        plan = self._plan
        if not plan.block_count:
            return None
        return plan.change(self._any_block(random), plan.no_block, allowance)

    def shift(self, random: Random, allowance: float) -> int | None:
        """Move a block: mostly by one cell, sometimes further along a line or round a corner."""
        plan = self._plan
        if not plan.block_count:
            return None
        old = self._any_block(random)
        cell = old.cell
        direction = below(random, 4)
        for _ in range(1 if below(random, 3) else 1 + below(random, 6)):
            if cell != NOWHERE:
                cell = self._rink.beside(cell, direction)
        if cell != NOWHERE and not below(random, 4):
            cell = self._rink.beside(cell, below(random, 4))
        if cell == NOWHERE or cell == old.cell:
            return None
        self._new.set(old.route, old.position, cell)
        return plan.change(old, self._new, allowance)

    def retime(self, random: Random, allowance: float) -> int | None:
        """Alter the same cell on another route, or at another point of the same one."""
        plan = self._plan
        if not plan.block_count:
            return None
        old = self._any_block(random)
        # Mostly no later than the first route that relies on the block.
        users = plan.users[old.cell] & -2 << old.route
        end = (users & -users).bit_length() if users and below(random, 10) else len(plan.routes)
        index = below(random, end)
        position = below(random, plan.routes[index].errand.count + (index != old.route))
        if index == old.route and position == old.position:
            return None
        self._new.set(index, position, old.cell)
        return plan.change(old, self._new, allowance)

    def reroute(self, random: Random, allowance: float) -> int | None:
        """Find a route again: the ice may have changed in its favour."""
        return self._plan.reroute(below(random, len(self._plan.routes)))

    def _any_block(self, random: Random) -> Block:
        return self._plan.blocks[below(random, self._plan.block_count)]


def _nearby_offsets(grid: Grid) -> list[int]:
    """What leads from a cell to those around it, each as often as it is to be tried."""
    far = len(DISTANCE_WEIGHTS) - 1
    return [
        down * grid.stride + right
        for down in range(-far, far + 1)
        for right in range(abs(down) - far, far - abs(down) + 1)
        for _ in range(DISTANCE_WEIGHTS[abs(down) + abs(right)])
    ]
''')


# ---- problems/ahc046/case.py -----------------------------------------
__bundle__.add('problems.ahc046.case', 'problems/ahc046/case.py', r'''
"""The input of AHC046."""

from __future__ import annotations


class Case:
    """A rink of `size` by `size` cells. `stops` has the start and then the targets, as (row, column)."""

    def __init__(self, size: int, stops: list[tuple[int, int]]) -> None:
        self.size = size
        self.stops = stops
        self.action_limit = 2 * size * len(stops)


def parse_case(text: str) -> Case:
    """Read an input, however its white space is laid out."""
    try:
        size, count, *numbers = map(int, text.lstrip("\ufeff").split())
    except ValueError:
        raise ValueError("expected whole numbers: `N M`, then M lines of `row column`") from None
    if count < 2 or len(numbers) != 2 * count:
        raise ValueError(f"expected M = {count} cells (2 or more), found {len(numbers)} numbers")
    stops = list(zip(numbers[::2], numbers[1::2]))
    if min(numbers) < 0 or max(numbers) >= size or len(set(stops)) < count:
        raise ValueError(f"expected distinct cells, with rows and columns from 0 to {size - 1}")
    return Case(size, stops)
''')


# ---- contestkit/_native/building.py ----------------------------------
__bundle__.add('contestkit._native.building', 'contestkit/_native/building.py', r'''
"""Turns a method into a shared library that needs neither Numba nor Python: IR, object file, linker."""

from __future__ import annotations

import ctypes
import os
import re
import subprocess
import tempfile
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir

from .kinds import Schema
from .objects import Program
from .targets import FEATURES


def build(schema: Schema, method: Any, floats: list[bool], symbol: str, paths: dict[str, str]) -> ctypes.CDLL:
    """Write a library for each target in `paths`, and return the first. `symbol` returns 1 if it raised."""
    module = _module(schema, method, floats, symbol)
    libraries = [_link(_object_code(module.clone(), target, symbol), path) for target, path in paths.items()]
    return libraries[0]


def _object_code(module: Any, target: str, symbol: str) -> bytes:
    # Features are named, not detected: the tests may run on another CPU, and LLVM may not know this one.
    features = ",".join("+" + feature for feature in FEATURES[target].split())
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        cpu="x86-64" if features else "", features=features, opt=3, reloc="pic", codemodel="small"
    )
    _optimise(module, machine, symbol)
    # Only with a frame pointer does LLVM align the vectors that it spills.
    text = re.sub(r"(?m)^(define .*) \{$", r'\1 "frame-pointer"="all" {', str(module))
    return bytes(machine.emit_object(llvm.parse_assembly(text)))


def _link(code: bytes, path: str) -> ctypes.CDLL:
    """Nothing appears at `path` but a whole library that loads."""
    with tempfile.TemporaryDirectory(dir=os.path.dirname(path)) as folder:
        source, library = os.path.join(folder, "kernel.o"), os.path.join(folder, "kernel.so")
        with open(source, "wb") as file:
            file.write(code)
        subprocess.run(["gcc", "-shared", "-o", library, source, "-lm"], check=True)
        loaded = ctypes.CDLL(library)  # Under the final name, the loader might remember an older one.
        os.replace(library, path)
    return loaded


def _module(schema: Schema, method: Any, floats: list[bool], symbol: str) -> Any:
    program = Program(schema)
    arguments = [program.type_of(schema.root), *(numba.float64 if flag else numba.int64 for flag in floats)]
    # Numba would optimise each function again inside each caller. Once, at the end, is much quicker.
    level, numba.config.OPT = numba.config.OPT, type(numba.config.OPT)(0)
    try:
        compiled = program.compile(method.__func__, arguments)
    finally:
        numba.config.OPT = level
    context = compiled.target_context
    entry = context.create_module("entry")
    signature = ir.FunctionType(ir.IntType(32), [context.get_value_type(each) for each in arguments])
    function = ir.Function(entry, signature, symbol)
    builder = ir.IRBuilder(function.append_basic_block())
    status, _ = context.call_internal_no_propagate(
        builder, compiled.fndesc, compiled.signature, function.args
    )
    builder.ret(builder.zext(status.is_error, signature.return_type))
    module = llvm.parse_assembly(compiled.library.get_llvm_str())
    module.link_in(llvm.parse_assembly(str(entry)))
    return module


def _optimise(module: Any, machine: Any, symbol: str) -> None:
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name != symbol and not value.name.startswith("llvm."):
            value.linkage = "internal"
    options = llvm.create_pass_manager_builder()
    options.opt_level = 3
    options.inlining_threshold = 1000
    options.loop_vectorize = True
    passes = llvm.create_module_pass_manager()
    machine.add_analysis_passes(passes)
    passes.add_type_based_alias_analysis_pass()
    options.populate(passes)
    passes.run(module)
''')


# ---- contestkit/_native/objects.py -----------------------------------
__bundle__.add('contestkit._native.objects', 'contestkit/_native/objects.py', r'''
"""Teaches Numba the objects, lists and methods that `Memory` lays out."""

from __future__ import annotations

import operator
from bisect import bisect
from itertools import count
from types import FunctionType
from typing import TYPE_CHECKING, Any

import numba
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.typing import templates

from .boards import SEARCH
from .kinds import BOARD, BOOL, FLOAT, INT, LIST, METHOD, NONE, OBJECT, Schema, width
from .operations import emit_operation

if TYPE_CHECKING:
    from .kinds import Kind

_WORD = ir.IntType(64)
_SCALARS = {INT: types.int64, FLOAT: types.float64, BOOL: types.boolean, NONE: types.none}
_serials = count()


class Value(types.Type):  # type: ignore[misc]
    """The Numba type of a kind that is not a number."""

    def __init__(self, program: Program, kind: Kind) -> None:
        self.program = program
        self.kind = kind
        label = kind[1].__name__ if kind[0] in (OBJECT, METHOD) else "list" if kind[0] == LIST else "board"
        super().__init__(f"{label}#{next(_serials)}")


class Function(Value, types.Callable):  # type: ignore[misc]
    """A method with its object, or a board operation."""

    def get_call_type(self, context: Any, arguments: Any, keywords: Any) -> Any:
        if keywords:
            raise numba.TypingError("a kernel's methods take their arguments by position")
        arguments = [types.unliteral(each) for each in arguments]
        if self.kind[0] == METHOD:
            result = context.unify_types(*(each.signature.return_type for each in self.targets(arguments)))
        else:
            operation = self.kind[1]
            board = self.program.type_of((BOARD, operation.layout))
            arguments, result = _operation_type(operation, board, arguments)
        return templates.signature(result, *arguments, recvr=self)

    def targets(self, arguments: Any) -> list[Any]:
        owner = self.program.type_of((OBJECT, self.kind[1]))
        return [self.program.compile(function, [owner, *arguments]) for function in self.kind[2]]

    def get_call_signatures(self) -> tuple[list[Any], bool]:
        return [], True

    def get_impl_key(self, signature: Any) -> type:
        return Function


def _operation_type(operation: Any, board: Value, given: list[Any]) -> tuple[list[Any], Any]:
    """The types of an operation's arguments and result, by its role."""
    trail = board.program.type_of((LIST, board.kind))
    found = types.Optional(types.Tuple([types.int64, board]))
    arguments, result = [
        ([board, types.int64], types.boolean),
        ([board, types.int64], board),
        ([board] * len(given), board),
        ([board, board, board, types.int64, trail], found),
    ][operation.role]
    return arguments[: max(len(given), 4)] if operation.role == SEARCH else arguments, result


class Program:
    """The types and the compiled functions of one kernel."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._types: dict[Kind, Value] = {}
        self._dispatchers: dict[FunctionType, Any] = {}

    def type_of(self, kind: Any) -> Any:
        if kind[0] in _SCALARS:
            return _SCALARS[kind[0]]
        if kind not in self._types:
            self._types[kind] = (Value if kind[0] in (BOARD, LIST, OBJECT) else Function)(self, kind)
        return self._types[kind]

    def compile(self, function: FunctionType, arguments: list[Any]) -> Any:
        dispatcher = self._dispatcher(function)
        dispatcher.compile(tuple(arguments))
        compiled = dispatcher.overloads[tuple(arguments)]
        _refuse_truncation(compiled.type_annotation)
        return compiled

    def _dispatcher(self, function: FunctionType) -> Any:
        """Compiles a copy of `function`, in whose globals the functions that it names are compiled too."""
        if function not in self._dispatchers:
            names = dict(function.__globals__)
            copy = FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)
            self._dispatchers[function] = numba.njit(
                copy, error_model="numpy", _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True
            )
            for name in function.__code__.co_names:
                if isinstance(names.get(name), FunctionType):
                    names[name] = self._dispatcher(names[name])
        return self._dispatchers[function]


def _refuse_truncation(typed: Any) -> None:
    """Numba would cut a float down to fit an attribute that began as an int, where Python keeps it."""
    for block in typed.blocks.values():
        for store in block.find_insts(numba.core.ir.SetAttr):
            given = typed.typemap[store.value.name]
            if isinstance(given, types.Float) and typed.calltypes[store].args[1] != given:
                raise numba.TypingError(f"`{store.attr}` is given a float: start it as one", store.loc)


@extending.register_model(Value)
@extending.register_model(Function)
class _Model(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, value: Value) -> None:
        tag = value.kind[0]
        held = ir.VectorType(_WORD, width(value.kind)) if tag in (BOARD, METHOD) else _WORD.as_pointer()
        super().__init__(manager, value, held)


def _access(
    context: Any, builder: Any, base: Any, offset: Any, held: Any, label: str, value: Any = None
) -> Any:
    """Load, or store `value`. Accesses with different labels never overlap, and LLVM is told so."""
    if held == types.none:
        return context.get_dummy_value()
    model = context.data_model_manager[held]
    pointer = builder.bitcast(builder.gep(base, [offset], inbounds=True), model.get_data_type().as_pointer())
    if value is None:
        access = builder.load(pointer, align=8)
    else:
        access = builder.store(model.as_data(builder, value), pointer, align=8)
    node = builder.module.add_metadata
    region = node([label, node(["kernel"]), _WORD(0)])
    access.set_metadata("tbaa", node([region, region, _WORD(0)]))
    return model.from_data(builder, access) if value is None else None


def _field(context: Any, builder: Any, owner: Value, base: Any, name: str, value: Any = None) -> Any:
    kind, place = owner.program.schema.fields[owner.kind[1]][name]
    return _access(
        context, builder, base, _WORD(place), owner.program.type_of(kind), f"{owner}.{name}", value
    )


def _length(context: Any, builder: Any, base: Any) -> Any:
    return _access(context, builder, base, _WORD(-1), types.int64, "length")


def _item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    owner, (base, index, *value) = signature.args[0], arguments
    item, before = owner.kind[1], builder.block
    with builder.if_then(builder.icmp_signed("<", index, _WORD(0)), likely=False):
        from_the_end, wrapping = builder.add(index, _length(context, builder, base)), builder.block
    place = builder.phi(_WORD)
    place.add_incoming(index, before)
    place.add_incoming(from_the_end, wrapping)
    offset = builder.mul(place, _WORD(width(item)))
    return _access(context, builder, base, offset, owner.program.type_of(item), owner.name, *value)


@templates.infer_getattr
class _Attributes(templates.AttributeTemplate):  # type: ignore[misc]
    key = Value

    def generic_resolve(self, owner: Value, name: str) -> Any:
        if owner.kind[0] != OBJECT:
            return None
        cls, program = owner.kind[1], owner.program
        if name in program.schema.fields[cls]:
            return program.type_of(program.schema.fields[cls][name][0])
        function = getattr(cls, name, None)
        if isinstance(function, FunctionType):
            return program.type_of((METHOD, cls, (function,)))
        raise numba.TypingError(f"`{cls.__name__}.{name}` is missing, or of no one type that a kernel holds")


@extending.lower_getattr_generic(Value)  # type: ignore[untyped-decorator]
def _get(context: Any, builder: Any, owner: Value, base: Any, name: str) -> Any:
    if name in owner.program.schema.fields[owner.kind[1]]:
        return _field(context, builder, owner, base, name)
    return builder.insert_element(ir.VectorType(_WORD, 2)(None), builder.ptrtoint(base, _WORD), _WORD(1))


@extending.lower_setattr_generic(Value)  # type: ignore[untyped-decorator]
def _set(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    _field(context, builder, signature.args[0], arguments[0], name, arguments[1])


def _is_list(owner: Any) -> bool:
    return isinstance(owner, Value) and owner.kind[0] == LIST


@templates.infer_global(operator.getitem)
@templates.infer_global(operator.setitem)
@templates.infer_global(len)
class _Items(templates.AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, keywords: Any) -> Any:
        owner, *rest = arguments
        if not _is_list(owner):
            return None
        if not rest:
            return types.int64(owner)
        item = owner.program.type_of(owner.kind[1])
        if not isinstance(rest[0], types.Integer) or (isinstance(rest[-1], types.Float) and item != rest[-1]):
            return None
        return item(owner, types.int64) if len(rest) == 1 else types.none(owner, types.int64, item)


extending.lower_builtin(operator.getitem, Value, types.Integer)(_item)
extending.lower_builtin(operator.setitem, Value, types.Integer, types.Any)(_item)
extending.lower_builtin(len, Value)(lambda context, builder, _, given: _length(context, builder, given[0]))


@extending.lower_builtin(operator.is_, Value, Value)  # type: ignore[untyped-decorator]
def _same(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    first, second = signature.args
    return builder.icmp_unsigned("==", *arguments) if first == second else cgutils.false_bit


@extending.lower_builtin(Function, Function, types.VarArg(types.Any))  # type: ignore[untyped-decorator]
def _call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (function, *argument_types), (callee, *values) = signature.args, arguments
    if function.kind[0] != METHOD:
        return emit_operation(context, builder, function.kind[1], signature.return_type, values)
    owner = builder.inttoptr(builder.extract_element(callee, _WORD(1)), _WORD.as_pointer())
    result = cgutils.alloca_once(builder, context.get_value_type(signature.return_type))
    for number, target in enumerate(function.targets(argument_types)):
        with builder.if_then(
            builder.icmp_unsigned("==", builder.extract_element(callee, _WORD(0)), _WORD(number))
        ):
            context.add_linking_libs([target.library])
            value = context.call_internal(builder, target.fndesc, target.signature, [owner, *values])
            builder.store(
                context.cast(builder, value, target.signature.return_type, signature.return_type), result
            )
    return builder.load(result)


@extending.intrinsic  # type: ignore[untyped-decorator]
def _leading_zeros(context: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, given: builder.ctlz(given[0], cgutils.false_bit)


@extending.overload_method(types.Integer, "bit_length", strict=False)  # type: ignore[untyped-decorator]
def _bit_length(number: Any) -> Any:
    return lambda number: 64 - _leading_zeros(abs(number))


@extending.overload(bisect, strict=False)  # type: ignore[untyped-decorator]
def _bisect(items: Any, value: Any) -> Any:
    def search(items: Any, value: Any) -> Any:
        low, size = 0, len(items)
        while size > 1:
            low += size // 2 * (items[low + size // 2] <= value)
            size -= size // 2
        return low + (items[low] <= value)

    return search if _is_list(items) else None
''')


# ---- contestkit/_native/operations.py --------------------------------
__bundle__.add('contestkit._native.operations', 'contestkit/_native/operations.py', r'''
"""Writes the operations of `Vectors` as LLVM's vector instructions."""

from __future__ import annotations

from typing import Any

from llvmlite import ir

from .boards import FUNCTION, HOLDS, SEARCH, Operation, VectorLayout
from .vectorising import vectorise

_WORD = ir.IntType(64)


def emit_operation(context: Any, builder: Any, operation: Operation, result: Any, values: list[Any]) -> Any:
    """The result, of Numba's type `result`, of `operation` on `values`."""
    layout = operation.layout
    if operation.role == FUNCTION:
        return vectorise(builder, layout, operation.traced, values)
    if operation.role == SEARCH:
        moves, met = _search(builder, operation, *values)
        found = context.make_helper(builder, result)
        found.data = context.make_tuple(builder, result.type, [moves, met])
        found.valid = builder.icmp_signed(">=", moves, _WORD(0))
        return found._getvalue()
    board, index = values
    cell = _cell(builder, layout, index)
    return _any(builder, builder.and_(board, cell)) if operation.role == HOLDS else builder.xor(board, cell)


def _cell(builder: Any, layout: VectorLayout, index: Any) -> Any:
    """The board of one cell, from a table."""
    vector = ir.VectorType(_WORD, layout.size)
    name = f"cells.{layout.grid.height}.{layout.grid.width}"
    if name not in builder.module.globals:
        boards = [vector(layout.split(1 << bit)) for bit in range(layout.grid.full.bit_length())]
        table = ir.GlobalVariable(builder.module, ir.ArrayType(vector, len(boards)), name)
        table.initializer = table.value_type(boards)
        table.global_constant = True
        table.linkage = "linkonce_odr"
    return builder.load(builder.gep(builder.module.globals[name], [_WORD(0), index], inbounds=True))


def _any(builder: Any, board: Any) -> Any:
    mask = ir.IntType(board.type.count)
    filled = builder.icmp_unsigned("!=", board, board.type(None))
    return builder.icmp_unsigned("!=", builder.bitcast(filled, mask), mask(0))


def _search(
    builder: Any, operation: Operation, terrain: Any, start: Any, goal: Any, limit: Any, trail: Any = None
) -> tuple[Any, Any]:
    """The fewest moves, or -1 beyond the limit, and the goal cells that near."""
    grid = operation.layout.grid
    cell_count = _WORD(grid.height * grid.width)
    limit = builder.select(builder.icmp_signed("<", limit, cell_count), limit, cell_count)
    before = builder.block
    test, missed, step, done = (builder.append_basic_block() for _ in range(4))
    builder.branch(test)

    builder.position_at_end(test)
    moves, reached = builder.phi(_WORD), builder.phi(start.type)
    met = builder.and_(reached, goal)
    builder.cbranch(_any(builder, met), done, missed)

    builder.position_at_end(missed)
    builder.cbranch(builder.icmp_signed("<", moves, limit), step, done)

    builder.position_at_end(step)
    if trail is not None:
        place = builder.gep(trail, [builder.mul(moves, _WORD(operation.layout.size))])
        builder.store(reached, builder.bitcast(place, start.type.as_pointer()), align=8)
    flooded = vectorise(builder, operation.layout, operation.traced, [terrain, reached])
    for phi, first, later in (moves, _WORD(0), builder.add(moves, _WORD(1))), (reached, start, flooded):
        phi.add_incoming(first, before)
        phi.add_incoming(later, step)
    builder.branch(test)

    builder.position_at_end(done)
    fewest = builder.phi(_WORD)
    fewest.add_incoming(moves, test)
    fewest.add_incoming(_WORD(-1), missed)
    return builder.select(builder.icmp_signed("<=", fewest, limit), fewest, _WORD(-1)), met
''')


# ---- contestkit/_native/vectorising.py -------------------------------
__bundle__.add('contestkit._native.vectorising', 'contestkit/_native/vectorising.py', r'''
"""Writes a graph of board operations as vector instructions.

A value is right on its needed bits and may hold anything elsewhere, which saves most masks.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from llvmlite import ir

from .boards import VectorLayout
from .graph import Graph, Node

if TYPE_CHECKING:
    from collections.abc import Callable

    # A vector, and the bits that each of its words may hold.
    Page = tuple[Any, list[int]]

_ALL = (1 << 64) - 1


def vectorise(builder: Any, layout: VectorLayout, function: Callable[..., Any], inputs: list[Any]) -> Any:
    """The vector of `function`'s result, for the boards in the vectors `inputs`."""
    writer = _Writer(builder, layout)
    graph = Graph(layout, function, len(inputs))
    for node in graph.nodes:
        if node.operator == "input":
            writer.pages[node.number, 0] = inputs[node.number], layout.split(node.possible)
        else:
            writer.write(node)
    return writer.page(graph.nodes[-1], 0)[0]


class _Writer:
    """A board is one vector, or page. Bits that shifts take beyond it lie in further pages."""

    def __init__(self, builder: Any, layout: VectorLayout) -> None:
        self._builder = builder
        self._layout = layout
        self._vector = ir.VectorType(ir.IntType(64), layout.size)
        self._page_bits = layout.lanes(1) * layout.lane_bits
        self.pages: dict[tuple[int, int], Page] = {}

    def page(self, node: Node, number: int) -> Page:
        return self.pages.get((node.number, number)) or (self._vector(None), [0] * self._layout.size)

    def write(self, node: Node) -> None:
        for number in range(-(-(node.needed & node.possible).bit_length() // self._page_bits)):
            if node.operator == "constant":
                words = self._words(node.possible, number)
                value, bits = self._vector(words), words
            elif node.operator == "shift":
                value, bits = self._shift(node, number)
            else:
                value, bits = self._combine(node, number)
            zeros = self._words(node.needed & ~node.possible, number)
            self.pages[node.number, number] = value, [word & ~zero for word, zero in zip(bits, zeros)]

    def _words(self, value: int, page: int) -> list[int]:
        return self._layout.split(value >> page * self._page_bits & (1 << self._page_bits) - 1)

    def _combine(self, node: Node, number: int) -> Page:
        builder = self._builder
        (left, left_bits), (right, right_bits) = (self.page(operand, number) for operand in node.operands)
        pairs = zip(left_bits, right_bits)
        if node.operator == "+":
            return builder.add(left, right), [_ALL] * len(left_bits)
        if node.operator != "&":
            either = builder.or_ if node.operator == "|" else builder.xor
            return either(left, right), [first | second for first, second in pairs]
        if node.operands[1].operator == "constant" and not any(first & ~second for first, second in pairs):
            return left, left_bits
        return builder.and_(left, right), [first & second for first, second in zip(left_bits, right_bits)]

    def _shift(self, node: Node, number: int) -> Page:
        """Each round takes one piece for every word: a shuffle, a shift of each word, perhaps a mask."""
        builder, size = self._builder, self._layout.size
        needed = self._words(node.needed, number)
        result, result_bits = self.page(node, number)
        for (source_page, _), pieces in self._rounds(node, number).items():
            source, source_bits = self.page(node.operands[0], source_page)
            origins, distances, masks = zip(*(pieces.get(word, (word, 0, 0)) for word in range(size)))
            order = ir.VectorType(ir.IntType(32), size)(list(origins))
            value = builder.shuffle_vector(source, source, order)
            value = builder.shl(value, self._vector([max(distance, 0) for distance in distances]))
            value = builder.lshr(value, self._vector([max(-distance, 0) for distance in distances]))
            bits = [
                source_bits[origin] << 64 + distance >> 64 & _ALL
                for origin, distance in zip(origins, distances)
            ]
            if any(word & need & ~mask for word, need, mask in zip(bits, needed, masks)):
                value = builder.and_(value, self._vector(list(masks)))
                bits = [word & mask for word, mask in zip(bits, masks)]
            result = builder.or_(result, value)
            result_bits = [first | second for first, second in zip(result_bits, bits)]
        return result, result_bits

    def _rounds(self, node: Node, number: int) -> dict[tuple[int, int], dict[int, tuple[int, int, int]]]:
        """By source page and round, then by word: the word that a piece comes from, how far, and its mask."""
        layout = self._layout
        skipped, bits = divmod(-node.operands[1], layout.lane_bits)
        low = layout.lane_mask >> bits
        masks: dict[tuple[int, int, int], int] = {}
        for lane in range(number * layout.lanes(1), (number + 1) * layout.lanes(1)):
            word, start = layout.place(lane)
            wanted = (node.needed & node.possible) >> lane * layout.lane_bits & layout.lane_mask
            for ahead, mask, distance in (
                (0, wanted & low, -bits),
                (1, wanted & ~low, layout.lane_bits - bits),
            ):
                if mask:
                    origin, origin_start = layout.place(lane + skipped + ahead)
                    key = word % layout.size, origin, start + distance - origin_start
                    masks[key] = masks.get(key, 0) | mask << start
        rounds: dict[tuple[int, int], dict[int, tuple[int, int, int]]] = {}
        for (word, origin, distance), mask in masks.items():
            page, turn = origin // layout.size, 0
            while word in rounds.setdefault((page, turn), {}):
                turn += 1
            rounds[page, turn][word] = origin % layout.size, distance, mask
        return rounds
''')


# ---- contestkit/_native/graph.py -------------------------------------
__bundle__.add('contestkit._native.graph', 'contestkit/_native/graph.py', r'''
"""Records a function on boards as a graph, and works out which bits of each value matter."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .boards import VectorLayout

if TYPE_CHECKING:
    from collections.abc import Callable


class Node:
    """Stands in for an integer: an input, a constant, or `operator` applied to `operands`.

    `possible` has the bits that it may hold, and `needed` those that the result depends on.
    """

    def __init__(self, graph: Graph, possible: int, operator: str, *operands: Any) -> None:
        self.graph = graph
        self.possible = possible
        self.needed = 0
        self.operator = operator
        self.operands = operands
        self.number = len(graph.nodes)
        graph.nodes.append(self)

    def __and__(self, value: int | Node) -> Node:
        other = self.graph.lift(value)
        return Node(self.graph, self.possible & other.possible, "&", self, other)

    def __or__(self, value: int | Node) -> Node:
        other = self.graph.lift(value)
        return Node(self.graph, self.possible | other.possible, "|", self, other)

    def __xor__(self, value: int | Node) -> Node:
        other = self.graph.lift(value)
        return Node(self.graph, self.possible | other.possible, "^", self, other)

    def __invert__(self) -> Node:
        return self ^ -1

    def __lshift__(self, count: int) -> Node:
        return Node(self.graph, self.possible << count, "shift", self, count)

    def __rshift__(self, count: int) -> Node:
        return Node(self.graph, self.possible >> count, "shift", self, -count)

    def __add__(self, value: int | Node) -> Node:
        other = self.graph.lift(value)
        either = self.possible | other.possible
        if either < 0:
            raise TypeError("a compiled function cannot add a negative board: mask it with `& grid.full`")
        layout = self.graph.layout
        lanes = (1 << -(-either.bit_length() // layout.lane_bits) * layout.lane_bits) - 1
        if not either & lanes // layout.lane_mask << layout.lane_bits - 1:
            return Node(self.graph, lanes, "+", self, other)  # The guard bits catch every carry.
        carries, passes = self & other, self ^ other
        for doubling in range(either.bit_length().bit_length()):
            carries |= passes & carries << (1 << doubling)
            passes &= passes << (1 << doubling)
        return self ^ other ^ carries << 1

    __rand__ = __and__
    __ror__ = __or__
    __rxor__ = __xor__
    __radd__ = __add__

    def __bool__(self) -> bool:
        raise TypeError("a compiled function cannot test or compare boards: use only & | ^ ~ + << >>")

    def __eq__(self, other: object) -> bool:
        return bool(self)


class Graph:
    """`nodes` has the inputs first, operands before their users, and the result last."""

    def __init__(self, layout: VectorLayout, function: Callable[..., Any], arity: int) -> None:
        self.layout = layout
        self.nodes: list[Node] = []
        inputs = [Node(self, layout.grid.full, "input") for _ in range(arity)]
        result = self.lift(function(*inputs)) & layout.grid.full
        result.needed = (1 << layout.lanes(1) * layout.lane_bits) - 1
        for node in reversed(self.nodes):
            self._pass_needs_on(node)

    def lift(self, value: int | Node) -> Node:
        return value if isinstance(value, Node) else Node(self, value, "constant")

    def _pass_needs_on(self, node: Node) -> None:
        if not node.operands:
            return
        needed = node.needed
        left, right = node.operands
        if node.operator == "shift":
            left.needed |= (needed >> right if right > 0 else needed << -right) & left.possible
        elif node.operator == "&":
            # Where one side is known to be 0, the other may hold anything.
            left.needed |= needed & right.possible
            right.needed |= needed & (left.possible | ~right.possible)
        else:
            if node.operator == "+":
                needed = (1 << needed.bit_length()) - 1
            left.needed |= needed
            right.needed |= needed
''')


# ---- main_numba.py ---------------------------------------------------
import sys

from contestkit import BigInts, Grid, Kernel, Vectors
from problems.ahc046.case import Case
from problems.ahc046.rink import Rink
from problems.ahc046.solver import solve
from problems.ahc046.streams import read_case, write_answer

# Of the 2 s limit. The rest is for a pause of the machine, and for shutting down.
SECONDS = 1.85

# A kernel depends on the rink's size and on the code, so any case of the contest's size can build it.
SPECIMEN = Case(20, [(0, 0), (1, 1)])
# A set of routes must fit in a kernel's signed 64-bit integer.
MOST_STOPS = 62


def main() -> None:
    kernel = Kernel()
    case = SPECIMEN if kernel.building else read_case()
    if not case:
        return
    if len(case.stops) > MOST_STOPS:
        sys.exit(f"error: standard input: M is over {MOST_STOPS}, which only ahc046.py takes")
    grid = Grid(case.size, case.size)
    rink = Rink(Vectors(grid), cached=False) if kernel.native else Rink(BigInts(grid), cached=True)
    found = solve(case, rink, seconds=0 if kernel.building else SECONDS, kernel=kernel)
    print(f"back end: {kernel.backend}", file=sys.stderr)
    if not kernel.building:
        write_answer(found)


if __name__ == "__main__":
    main()
