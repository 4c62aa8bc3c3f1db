"""Whole programs, compiled and compared with CPython."""

import os
from pathlib import Path

import pytest

from compiler_tests import generator

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))
FIRST, _, LAST = os.environ.get("JUDGEPACK_SEEDS", "0-3").partition("-")


@pytest.mark.slow
@pytest.mark.parametrize("file", PROGRAMS, ids=lambda file: file.stem)
def test_program(agrees, file):
    given = file.with_suffix(".in")
    agrees({"main.py": file.read_text(encoding="utf-8")}, given.read_bytes() if given.exists() else b"")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_random_program(agrees, seed):
    """Every other one collects garbage at each allocation, and half are optimized."""
    flags = [*["-DCOLLECT_ALWAYS"] * (seed % 2), "-O2" if seed % 4 > 1 else "-O0"]
    agrees({"main.py": generator.program(seed)}, flags=flags)


@pytest.mark.slow
def test_the_language_when_optimized_and_collecting_at_each_allocation(agrees):
    text = Path(__file__).with_name("programs").joinpath("language.py").read_text(encoding="utf-8")
    agrees({"main.py": text}, flags=["-O2", "-DCOLLECT_ALWAYS"])
