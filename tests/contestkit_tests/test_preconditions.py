"""The mistakes that people make give the right result, or an exception that names them."""

import pytest

from contestkit import Grid, Slides, grid_distance, grid_distances
from contestkit_tests.twins import each_backend

GRID = Grid(3, 4)
WALLS = GRID.parse(["#...", "##..", "####"], "#")


@pytest.mark.parametrize(
    "use",
    [
        GRID.neighbours,
        *(lambda free, way=way: GRID.shift(free, way) for way in "UDLR"),
        lambda free: Slides(GRID, free).stops(GRID.cell(0, 2)),
        lambda free: Slides(GRID, free).passed(GRID.cell(1, 3)),
    ],
)
def test_a_complement_is_taken_within_the_grid(use):
    assert use(~WALLS) == use(GRID.full & ~WALLS)


@pytest.mark.parametrize("cells", [GRID.cell(0, 0), ~WALLS, 1 << GRID.width])
@pytest.mark.parametrize(
    "use",
    [
        Slides.stops,
        Slides.passed,
        Slides.starts,
        lambda slides, cells: slides.toward(cells, "R"),
        lambda slides, cells: slides.stoppers(cells, 0),
        lambda slides, cells: slides.stoppers(0, cells),
    ],
)
def test_a_skater_off_the_ice_is_refused(use, cells):
    with pytest.raises(ValueError, match="off the ice"):
        use(Slides(GRID, ~WALLS), cells)


@each_backend
def test_a_compiled_step_checks_nothing_and_leaves_the_checks_on(backend_type):
    backend = backend_type(GRID)
    ice, skater = backend.pack(GRID.full & ~WALLS), backend.pack(GRID.cell(2, 0))
    assert (
        backend.compile_search(lambda ice: Slides(GRID, ice).stops)(ice, skater, backend.pack(0), 2) is None
    )
    with pytest.raises(ZeroDivisionError):
        backend.compile(lambda: 1 // 0, 0)()
    with pytest.raises(ValueError, match="off the ice"):
        Slides(GRID, 0).stops(1)


@each_backend
@pytest.mark.parametrize("index", [-1, -GRID.stride, GRID.width, 3 * GRID.stride - 1, 3 * GRID.stride, 999])
def test_an_index_off_the_grid_is_on_no_board_and_cannot_be_toggled(backend_type, index):
    backend = backend_type(GRID)
    assert backend.holds(backend.pack(GRID.full), index) is False
    with pytest.raises(IndexError, match=f"index {index} is no cell"):
        backend.toggle(backend.pack(0), index)


@pytest.mark.parametrize(
    ("text", "word"), [("1 -1 0", "-1"), ("1 0 0", "-1"), ("1 0 0", "10"), ("1 wall 0", "wall")]
)
def test_a_word_is_not_taken_for_its_letters(text, word):
    rows = [text.split()]
    with pytest.raises(TypeError, match=rf"write \['{word}'\]"):
        grid_distances(rows, "1", walls=word)
    with pytest.raises(TypeError, match="goal="):
        grid_distance(rows, "1", word)
    assert grid_distances(rows, "1", walls=[word]) == [[0, -1, -1] if word in rows[0] else [0, 1, 2]]


def test_letters_stay_letters():
    assert grid_distances([list("S.#X")], "S", walls="#X") == [[0, 1, -1, -1]]
    assert grid_distances(["S021"], "S", walls="12") == [[0, 1, -1, -1]]
