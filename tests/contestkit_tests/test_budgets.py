"""Searches that are called again."""

import pytest

from contestkit import _budget, anneal, annealing, beam_search, linear, tree_beam_search
from contestkit._beam import pacing, turns


class Clock:
    """A state for each search, whose every step takes a millisecond."""

    now = 5.0

    def move(self, *given):
        self.now += 0.001

    def expand(self, offer):
        self.move()
        for action in range(9):
            offer(action, action, (self.now, action))

    def copy(self):
        return self

    def apply(self, action):
        pass

    undo = apply


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(_budget, "_told", [])
    for module in _budget, annealing, pacing, turns:
        monkeypatch.setattr(module, "elapsed", lambda: clock.now)
    return clock


each_search = pytest.mark.parametrize(
    "search",
    [
        lambda clock, **budget: anneal(0, [(1, clock.move)], list, linear(1, 0), **budget),
        lambda clock, **budget: beam_search(clock, 10, **budget),
        lambda clock, **budget: tree_beam_search(clock, 10, **budget),
    ],
    ids=["anneal", "beam", "tree"],
)


@each_search
def test_a_duration_counts_from_each_call(search, clock, capsys):
    for _ in range(3):
        began = clock.now
        search(clock, duration=0.5)
        assert 0.4 < clock.now - began < 0.52
    assert capsys.readouterr().err == ""


@each_search
@pytest.mark.parametrize(("seconds", "duration"), [(5.5, 9), (99, 0.5)])
def test_the_earlier_end_counts(search, clock, seconds, duration):
    search(clock, seconds=seconds, duration=duration)
    assert 5.4 < clock.now < 5.52


@each_search
def test_a_search_whose_time_had_passed_says_so_once(search, clock, capsys):
    search(clock, seconds=0)
    assert capsys.readouterr().err == ""
    for _ in range(2):
        search(clock, seconds=2)
    assert capsys.readouterr().err.count("seconds=2 counts from the start of the process") == 1


@each_search
def test_a_negative_duration_is_refused(search, clock):
    with pytest.raises(ValueError, match="negative"):
        search(clock, duration=-1)
