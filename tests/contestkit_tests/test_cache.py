import pytest
from hypothesis import given

from contestkit import BigInts, Grid, ReachCache
from contestkit_tests.twins import all_cells, board_of, each_backend, few, randoms, sample_ice, seeded


def walker(backend):
    return backend.compile_search(lambda floor: lambda board: backend.grid.neighbours(board) & floor)


@each_backend
@pytest.mark.parametrize("capacity", [1, 5, 1000])
@seeded(15)
@given(random=randoms)
def test_answers_as_the_search_does_within_its_capacity(backend_type, capacity, random):
    grid = Grid(random.randint(1, 6), random.randint(1, 9))
    backend = backend_type(grid)
    search = walker(backend)
    searches = []
    cache = ReachCache(lambda *query: searches.append(query) or search(*query), capacity)
    floors = [backend.pack(board_of(grid, sample_ice(random, grid))) for _ in range(2)]
    places = [backend.pack(board_of(grid, few(random, all_cells(grid)))) for _ in range(3)]
    for _ in range(200):
        query = random.choice(floors), random.choice(places), random.choice(places), random.randint(-1, 8)
        assert cache.reach(*query) == search(*query)
        assert len(cache) <= capacity
    assert (cache.hits, cache.misses) == (200 - len(searches), len(searches))


@pytest.mark.parametrize("capacity", [1, 2, 5])
def test_it_keeps_as_many_as_its_capacity_and_then_starts_afresh(capacity):
    grid = Grid(1, 9)
    cache = ReachCache(walker(BigInts(grid)), capacity)

    def is_hit(column):
        hits = cache.hits
        assert cache.reach(grid.full, 1, grid.cell(0, column), 9) == (column, grid.cell(0, column))
        return cache.hits > hits

    columns = range(1, capacity + 1)
    assert [is_hit(column) for column in [*columns, *columns]] == [False] * capacity + [True] * capacity
    assert (len(cache), is_hit(8), len(cache), is_hit(8), is_hit(1)) == (capacity, False, 1, True, False)


def test_equal_hashes_are_no_hit():
    grid = Grid(1, 70)
    cache = ReachCache(walker(BigInts(grid)))
    near, far = grid.cell(0, 1), grid.cell(0, 62)
    assert hash(near) == hash(far)
    assert [cache.reach(grid.full, 1, goal, 99) for goal in (near, far)] == [(1, near), (62, far)]


def test_a_failure_answers_only_lower_limits():
    grid = Grid(1, 9)
    cache = ReachCache(walker(BigInts(grid)))
    answers = [cache.reach(grid.full, 1, 32, limit) for limit in (3, 2, 3, 5, 4, 9)]
    assert answers == [None, None, None, (5, 32), None, (5, 32)]
    assert (cache.hits, cache.misses) == (4, 2)


def test_capacity_must_be_positive():
    with pytest.raises(ValueError, match="capacity"):
        ReachCache(walker(BigInts(Grid(1, 1))), 0)
