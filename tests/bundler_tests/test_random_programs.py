"""Random programs against their bundles. For a long round: JUDGEPACK_SEEDS=0-9999."""

import os

import pytest

from bundler_tests.generator import program
from bundler_tests.harness import HOST, MODES, run, run_bundle, write
from judgepack.bundler.pipeline import bundle
from judgepack.errors import Refusal
from judgepack.job import Job

FIRST, LAST = map(int, os.environ.get("JUDGEPACK_SEEDS", "0-199").split("-"))


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_bundle_behaves_like_its_source(tmp_path, seed):
    entry = write(tmp_path / "source", program(seed))
    expected = run(entry)
    for mode in MODES:
        try:
            text = bundle(Job(entry, HOST, mode)).text
        except Refusal:
            assert expected.returncode, "only a program that fails by itself may be refused"
            continue
        ran = run_bundle(tmp_path, text)
        assert (ran.returncode, ran.stdout) == (expected.returncode, expected.stdout), f"{mode}\n{ran.stderr}"


def test_most_programs_run_to_their_end(tmp_path):
    runs = [run(write(tmp_path / str(seed), program(seed))) for seed in range(40)]
    assert sum(ran.returncode == 0 and bool(ran.stdout) for ran in runs) >= 20
