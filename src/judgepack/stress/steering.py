"""Records what a generator draws from `random`, and lets other draws be put in their place.

This file is not imported by the tool. A copy is the `sitecustomize` of the generator's interpreter, so it
must suit any Python 3. Each draw is one that chance could have made.

Draws are replaced by the place in the generator that makes them. So when a list gets shorter, the values that
are drawn after it stay the same.
"""

from __future__ import annotations

import atexit
import json
import os
import random
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

FOLDER = os.path.dirname(os.path.abspath(__file__))
FRACTIONS = 1 << 53
wanted: dict[str, list[int]] = {}  # by place, the last first
drawn: list[tuple[str, int]] = []
real_bits, real_fraction = random.Random.getrandbits, random.Random.random


def draw(chance: int, bound: int) -> int:
    """A number below `bound`: the one that is wanted here, or else `chance`."""
    frame: FrameType | None = sys._getframe(2)
    callers: list[str] = []
    while frame and len(callers) < 4:
        if frame.f_globals is not vars(random):
            callers.append(f"{frame.f_lineno}:{frame.f_lasti}")
        frame = frame.f_back
    place = " ".join(callers)
    drawn.append((place, min(wanted[place].pop(), bound - 1) if wanted.get(place) else chance))
    return drawn[-1][1]


def below(self: random.Random, bound: int) -> int:
    """With the same use of the stream as the original, so that a seed gives the same input."""
    chance = real_bits(self, bound.bit_length()) if bound else 0
    while chance >= bound > 0:
        chance = real_bits(self, bound.bit_length())
    return draw(chance, max(bound, 1))


def bits(self: random.Random, count: int) -> int:
    return draw(real_bits(self, count), 1 << count)


def fraction(self: random.Random) -> float:
    return draw(int(real_fraction(self) * FRACTIONS), FRACTIONS) / FRACTIONS


def save() -> None:
    with open(os.path.join(FOLDER, "drawn.txt"), "w", encoding="ascii") as file:
        json.dump(drawn, file)


if __name__ == "sitecustomize":
    with open(os.path.join(FOLDER, "wanted.txt"), encoding="ascii") as file:
        for place, value in reversed(json.load(file)):
            wanted.setdefault(place, []).append(value)
    for name, method in ("_randbelow", below), ("getrandbits", bits), ("random", fraction):
        setattr(random.Random, name, method)
    vars(random).update({name: getattr(vars(random)["_inst"], name) for name in ("getrandbits", "random")})
    atexit.register(save)
