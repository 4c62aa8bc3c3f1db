import gc
from itertools import product
from math import inf, nan
from random import Random

import pytest
from hypothesis import given

from contestkit import beam_search, tree_beam_search
from contestkit._beam import pacing, turns
from contestkit_tests.twins import randoms, seeded

each_search = pytest.mark.parametrize("search", [beam_search, tree_beam_search])


class Walk:
    """Along the edges of a graph, each (end, cost). The key forgets much, so that duplicates are common."""

    def __init__(self, edges, goals=()):
        self.edges, self.goals = edges, goals
        self.trail = [(0, 0)]

    def expand(self, offer):
        node, cost = self.trail[-1]
        for number, (end, price) in enumerate(self.edges[node]):
            offer((node, number), cost + price, end, end in self.goals)

    def apply(self, action):
        node, cost = self.trail[-1]
        if node != action[0]:  # pytest rewrites an `assert`, and a kernel then has no source for it.
            raise ValueError("an action of another state")
        end, price = self.edges[node][action[1]]
        self.trail.append((end, cost + price))

    def undo(self, action):
        if self.trail.pop()[0] != self.edges[action[0]][action[1]][0]:
            raise ValueError("not the last action")

    def copy(self):
        other = Walk(self.edges, self.goals)
        other.trail = self.trail[:]
        return other


def random_edges(random, nodes, degrees, prices):
    return [
        [(random.randrange(nodes), random.choice(prices)) for _ in range(random.choice(degrees))]
        for _ in range(nodes)
    ]


def twin(state, most_turns, width):
    """Builds every child, and sorts them all."""
    beam, best = [(state, [])], ([], inf, False)
    for _ in range(most_turns):
        children = []
        for parent, actions in beam:

            def offer(action, cost, key, goal, parent=parent, actions=actions, children=children):
                child = parent.copy()
                child.apply(action)
                children.append((not goal, cost, len(children), key, child, [*actions, action]))

            parent.expand(offer)
        if not children:
            break
        children.sort()
        best = children[0][-1], children[0][1], not children[0][0]
        if best[2]:
            break
        distinct = {child[3]: child for child in reversed(children)}
        beam = [child[-2:] for child in sorted(sorted(distinct.values())[:width], key=lambda child: child[2])]
    return best


@each_search
@seeded(150)
@given(random=randoms)
def test_a_fixed_width_matches_the_twin(search, random):
    nodes = random.choice([1, 5, 40, 400])
    degrees = random.choice([(0, 1, 2), (2, 3), (0, 12)])
    edges = random_edges(
        random, nodes, degrees, random.choice([[1], range(-2, 3), range(999), [0.1, 0.7, 2]])
    )
    state = Walk(edges, random.sample(range(nodes), random.choice([0, 0, 1, nodes // 5])))
    most_turns, width = random.randint(1, 14), random.choice([1, 2, 3, 10, 60])
    found = search(state, most_turns, width=width)
    assert (found.actions, found.cost, found.goal) == twin(state, most_turns, width)
    assert state.trail == [(0, 0)]
    assert max(states for states, _ in found.history) <= width
    assert found.history[-1][1] == found.cost


@each_search
def test_a_beam_that_holds_every_key_finds_the_optimum(search):
    edges = random_edges(Random(1), 30, [3], range(100))

    def cost(numbers):
        state = Walk(edges)
        for number in numbers:
            state.apply((state.trail[-1][0], number))
        return state.trail[-1][1]

    optimum = min(map(cost, product(range(3), repeat=7)))
    assert search(Walk(edges), 7, width=1).cost > search(Walk(edges), 7, width=30).cost == optimum


@each_search
def test_a_cost_that_is_not_below_infinity_is_never_chosen(search):
    found = search(Walk([[(1, nan), (2, inf), (3, 5)], [], [], []], goals=[1, 2]), 4, width=9)
    assert (found.actions, found.cost, found.goal) == ([(0, 2)], 5, False)


class Counting:
    """Takes no memory itself. Each expansion moves a clock on by a millisecond."""

    def __init__(self, clock, goal=-1):
        self.clock, self.goal, self.turn, self.value = clock, goal, 0, 0

    def expand(self, offer):
        self.clock[0] += 0.001
        for digit in range(4):
            value = (self.value * 4 + digit) % 1009
            offer((self.value, value), value * (self.turn + 7) % 1009, value, self.turn + 1 == self.goal)

    def apply(self, action):
        self.turn, self.value = self.turn + 1, action[1]

    def undo(self, action):
        self.turn, self.value = self.turn - 1, action[0]

    def copy(self):
        other = type(self)(self.clock, self.goal)
        other.turn, other.value = self.turn, self.value
        return other


@pytest.fixture
def clock(monkeypatch):
    now = [1.0]
    for module in pacing, turns:
        monkeypatch.setattr(module, "elapsed", lambda: now[0])
    return now


@each_search
def test_the_width_fits_the_time(search, clock):
    found = search(Counting(clock), 100, seconds=11)
    assert len(found.actions) == 100
    assert 10.8 < clock[0] <= 11
    assert all(95 <= states <= 110 for states, _ in found.history[6:])


@each_search
def test_a_width_bounds_a_timed_search(search, clock):
    assert vars(search(Counting(clock), 50, seconds=99, width=7)) == vars(
        search(Counting(clock), 50, width=7)
    )


@each_search
@pytest.mark.parametrize("goal, least", [(180, 9.5), (200, 10.4), (230, 10.9)])
def test_time_is_spread_over_the_expected_turns_and_kept_for_more(search, clock, goal, least):
    found = search(Counting(clock, goal), 10_000, seconds=11, expected_turns=200)
    assert (len(found.actions), found.goal) == (goal, True)
    assert least < clock[0] <= 11


@each_search
def test_without_time_the_search_is_greedy_but_whole(search, clock):
    assert search(Counting(clock), 40, seconds=0).actions == search(Counting(clock), 40, width=1).actions


@each_search
def test_a_turn_that_is_suddenly_slow_is_cut_short(search, clock):
    class Slowing(Counting):
        def expand(self, offer):
            clock[0] += 0.01 * (self.turn == 9)
            super().expand(offer)

    assert len(search(Slowing(clock), 10, seconds=4).actions) == 10
    assert 4 < clock[0] < 4.2


@each_search
def test_only_the_live_history_is_kept(search, clock):
    counts = []

    class Watching(Counting):
        def expand(self, offer):
            if self.turn == 599 and not counts:
                gc.collect()
                counts.extend(map(type, gc.get_objects()))
            super().expand(offer)

    found = search(Watching(clock), 600, width=50)
    assert found.states > 29_000
    assert 599 <= counts.count(turns.Step) < 2000
    assert counts.count(Watching) <= 101


@each_search
def test_a_long_history_needs_no_stack(search):
    assert len(search(Counting([0]), 30_000, width=1).actions) == 30_000


@each_search
@pytest.mark.parametrize(
    "most_turns, options, words",
    [
        (5, {}, "give a budget"),
        (-1, {"width": 1}, "turns must be"),
        (5, {"width": 0}, "width must be"),
        (5, {"width": 2.5}, "width must be"),
        (5, {"seconds": -1}, "negative"),
        (5, {"seconds": 1, "expected_turns": -3}, "expected_turns must be"),
    ],
)
def test_a_bad_budget_is_named(search, most_turns, options, words):
    with pytest.raises(ValueError, match=words):
        search(Counting([0]), most_turns, **options)


@each_search
def test_no_turns_is_no_actions(search):
    found = search(Counting([0]), 0, width=3)
    assert (found.actions, found.cost, found.goal) == ([], inf, False)
