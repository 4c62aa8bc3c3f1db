"""Prints a page that replays an answer: python -m problems.ahc046.picture INPUT OUTPUT"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from problems.ahc046.case import Case, parse_case
from problems.ahc046.referee import Game, IllegalAction
from problems.player import page


def picture(case: Case, answer: str) -> str:
    """An illegal answer is replayed up to its first illegal action."""
    game = Game(case)
    frames: list[dict[str, object]] = []
    fault = ""

    def record(action: str) -> None:
        blocks = sorted(game.blocks)
        frames.append({"action": action, "skater": game.skater, "blocks": blocks, "visited": game.visited})

    record("")
    for line in filter(str.strip, answer.splitlines()):
        try:
            game.act(line)
        except IllegalAction as error:
            fault = f"{line.strip()[:40]}: {error}"
            break
        record(" ".join(line.split()))
    data = {"size": case.size, "stops": case.stops, "frames": frames, "fault": fault}
    return page(Path(__file__).with_suffix(".js"), data)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print a page that replays an AHC046 answer.")
    parser.add_argument("input", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    try:
        given, answer = (
            path.read_text("utf-8-sig", "replace") for path in (arguments.input, arguments.output)
        )
        sys.stdout.buffer.write(picture(parse_case(given), answer).encode())
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
