import shutil
import subprocess
import sys
from random import Random

import pytest
from hypothesis import assume, given

from contestkit import BigInts, Grid, Words
from contestkit_tests import twins
from contestkit_tests.twins import (
    all_cells,
    board_of,
    each_backend,
    randoms,
    sample,
    sample_ice,
    seeded,
)
from problem_tests.programs import ROOT, each_form, each_python, resaved_every_way, run_solution
from problems.ahc046.case import Case, parse_case
from problems.ahc046.generate import generate
from problems.ahc046.lengths import Lengths
from problems.ahc046.moves import Moves
from problems.ahc046.plan import Plan
from problems.ahc046.referee import Game, play
from problems.ahc046.rink import Rink
from problems.ahc046.route import ACTIONS, Errand, Route
from problems.ahc046.solver import answer, solve


def assert_solves(case, actions, cost):
    game = play(case, "\n".join(ACTIONS[action] for action in actions[:cost]))
    assert game.finished()
    assert game.actions == cost


def plain_length(ice, start, blocks, target):
    """What `Rink.length` measures, cell by cell; None if there is no route."""
    skaters, length = {start}, len(blocks)
    for block in [*blocks, None]:
        found = twins.distances(
            skaters, lambda cell, ice=ice: twins.walk({cell}, ice) | twins.slide({cell}, ice)
        )
        goals = (twins.walk({block}, ice) if block else {target}) & found.keys()
        if not goals:
            return None
        nearest = min(found[goal] for goal in goals)
        skaters = {goal for goal in goals if found[goal] == nearest}
        length += nearest
        ice = ice ^ {block} if block else ice
    return length


@each_backend
@seeded(100)
@given(random=randoms)
def test_routes_are_shortest_and_do_what_they_say(backend_type, random):
    size = random.randint(2, 8)
    grid = Grid(size, size)
    backend = backend_type(grid)
    rink = Rink(backend)
    start, target = random.sample(sorted(all_cells(grid)), 2)
    ice = sample_ice(random, grid) | {start}
    blocks = random.choices(sorted(all_cells(grid)), k=random.randint(0, 3))
    errand = Errand(grid.index(*start), grid.index(*target))
    for block in blocks:
        errand.insert(errand.count, grid.index(*block))
    packed = backend.pack(board_of(grid, ice))
    expected = plain_length(ice, start, blocks, target)
    if expected is None or expected > rink.longest:
        assert rink.length(packed, errand, rink.longest) > rink.longest
        return
    assert rink.length(packed, errand, expected) == expected
    assert rink.length(packed, errand, expected - 1) > expected - 1
    route = Route(errand, rink.longest, size)
    rink.recover(packed, route, [])
    assert route.length == expected
    # Blocks on cells that the route does not rely on must make no difference to it.
    spare = {
        cell for cell in all_cells(grid) if grid.index(*cell) not in route.reliance[: route.reliance_count]
    }
    for altered in set(), spare:
        game = Game(Case(size, [start, target]))
        game.case.action_limit = expected
        game.blocks = (all_cells(grid) - ice) ^ altered
        for action in reversed(route.actions[:expected]):
            game.act(ACTIONS[action])
        assert game.skater == target


@each_backend
@seeded(30)
@given(random=randoms)
def test_foreseen_savings_are_real_and_short_routes_are_all_foreseen(backend_type, random):
    grid = Grid(8, 8)
    backend = backend_type(grid)
    rink = Rink(backend)
    start, target = random.sample(sorted(all_cells(grid)), 2)
    ice = sample(random, all_cells(grid), (0.9, 1)) | {start, target}
    before = plain_length(ice, start, [], target)
    assume(before is not None)
    savings = [None] * before
    route = Route(Errand(grid.index(*start), grid.index(*target)), rink.longest, 8)
    rink.recover(backend.pack(board_of(grid, ice)), route, savings)
    foreseen = [set(grid.cells(backend.unpack(board))) for board in savings]
    assert foreseen[-1] == set()
    for cell in ice - {start}:
        after = plain_length(ice - {cell}, start, [], target)
        # A route that stops against the new block twice can save more than is foreseen.
        if after is not None and after < before and after <= 2:
            assert cell in foreseen[before - after - 1]
    for saved, cells in enumerate(foreseen):
        for cell in cells:
            assert with_a_ghost_block(ice, start, cell, target) < before - saved


def with_a_ghost_block(ice, start, block, target):
    """The fewest actions if `block` may stop a slide, but is never in the way."""

    def successors(cell):
        return twins.walk({cell}, ice) | twins.slide({cell}, ice) | twins.slide({cell}, ice - {block})

    return twins.distances([start], successors)[target]


@pytest.mark.parametrize(("size", "count"), [(2, 4), (3, 9), (5, 12), (20, 40)])
def test_every_accepted_change_leaves_a_legal_answer_at_the_stated_cost(size, count):
    random = Random(size)
    grid = Grid(size, size)
    case = Case(size, random.sample(sorted(all_cells(grid)), count))
    case.action_limit = 10**6
    plan = Plan(Rink(BigInts(grid)), [grid.index(*stop) for stop in case.stops])
    moves = Moves(plan)
    cost = plan.cost()
    accepted = 0
    for _ in range(3000):
        allowance = random.uniform(0, 4)
        before = plan.snapshot()[:cost]
        change = random.choice([moves.add, moves.delete, moves.shift, moves.retime, moves.reroute])(
            random, allowance
        )
        if change is None:
            assert plan.snapshot()[:cost] == before
        else:
            assert change <= allowance
            cost += change
            accepted += 1
            assert cost == plan.cost()
            assert_solves(case, plan.snapshot(), cost)
    assert accepted > 200


def test_each_move_is_accepted():
    case = parse_case(generate(1000))
    rink = Rink(BigInts(Grid(20, 20)))
    result = solve(case, rink, iterations=10_000)
    assert len(result.accepted) == 5
    assert min(result.accepted) > 20
    assert_solves(case, result.best, result.cost)
    assert result.cost < 195 < 250 < solve(case, rink, iterations=0).cost


def test_back_ends_and_the_cache_do_not_change_the_search(monkeypatch):
    def searched(backend_type):
        rink, measured = Rink(backend_type(Grid(20, 20))), []
        rink.length = lambda *given, length=rink.length: measured.append(given) or length(*given)
        return answer(solve(parse_case(generate(1001)), rink, iterations=3000)), len(measured)

    assert (cached := searched(BigInts)) == searched(Words)
    monkeypatch.setattr(Lengths, "recall", lambda *_: 0)
    text, count = searched(BigInts)
    assert text == cached[0] and count > 1.1 * cached[1]


@each_python
@each_form
@pytest.mark.slow
def test_programs_answer_legally(python, form):
    text = generate(1002)
    status, output, errors = run_solution(python, form, "ahc046", resaved_every_way(text))
    assert (status, errors) == (0, "")
    assert play(parse_case(text), output).finished()


@each_python
@each_form
def test_the_compile_step_is_quiet(python, form):
    assert run_solution(python, form, "ahc046", "", "ONLINE_JUDGE") == (0, "", "")


@each_form
def test_bad_input_gets_a_message(form):
    status, output, errors = run_solution(sys.executable, form, "ahc046", "20 40\n1 2\n")
    assert (status, output) == (1, "")
    assert errors.startswith("error: standard input: expected M = 40 cells")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("g++"), reason="it takes g++")
def test_the_cpp_submission_answers_legally(tmp_path):
    subprocess.run(
        ["g++", "-std=gnu++17", ROOT / "submissions/ahc046.cpp", "-o", tmp_path / "Main"], check=True
    )
    text = generate(1003)
    given = resaved_every_way(text).encode()
    done = subprocess.run([tmp_path / "Main"], input=given, capture_output=True, check=True)
    assert play(parse_case(text), done.stdout.decode()).finished()


@pytest.mark.parametrize(("name", "limit"), [("ahc046.py", 40_000), ("ahc046.cpp", 150_000)])
def test_a_submission_is_small(name, limit):
    assert (ROOT / "submissions" / name).stat().st_size <= limit
