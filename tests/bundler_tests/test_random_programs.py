"""Random programs against their bundles. For a long round: JUDGEPACK_SEEDS=0-9999."""

import ast
import os
import pkgutil
import re
from typing import NamedTuple

import pytest

from bundler_tests.fragment_files import BLIND, SEEING
from bundler_tests.generator import HANDS, program
from bundler_tests.harness import FORMS, job, run, run_bundle, write
from judgepack.bundler import pipeline
from judgepack.bundler.shake import reach
from judgepack.bundler.shake.observer import Observer
from judgepack.bundler.shake.table import ARITHMETIC, TABLE
from judgepack.errors import Refusal
from judgepack.permissions import Permission

DEFAULT_SEEDS = range(len(HANDS))
FIRST, LAST = map(int, os.environ.get("JUDGEPACK_SEEDS", f"0-{DEFAULT_SEEDS[-1]}").split("-"))
THIRD_PARTY = "numba numpy pypyjit sympy typing_extensions".split()
OUTSIDE_NAME = re.compile(r"(\w+)(?:\.\w+)+")


class Survey(NamedTuple):
    """What the bundler saw in one program."""

    keys: set
    withheld: set


def surveyed(work):
    """The result of some bundling, and the last observer's account: a program may be shaken twice."""
    observers = []

    def observer(whole):
        observers.append(Observer(whole))
        return observers[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reach, "Observer", observer)
        result = work()
    return result, Survey(observers[-1].entries, set(observers[-1].withheld))


@pytest.fixture(scope="module")
def known_surveys():
    """By seed, from the tests that this process has run."""
    return {}


@pytest.fixture(scope="module")
def surveys(known_surveys, tmp_path_factory):
    for seed in set(DEFAULT_SEEDS) - known_surveys.keys():
        task = job(write(tmp_path_factory.mktemp("survey"), program(seed)), "all")
        try:
            _, known_surveys[seed] = surveyed(lambda task=task: pipeline._shaken(task))
        except Refusal:
            continue
    return [known_surveys[seed] for seed in DEFAULT_SEEDS if seed in known_surveys]


def check(folder, text, expected, form):
    ran = run_bundle(folder, text)
    assert (ran.returncode, ran.stdout) == (expected.returncode, expected.stdout), f"{form}\n{ran.stderr}"


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_bundle_behaves_like_its_source(tmp_path, known_surveys, seed):
    entry = write(tmp_path / "source", program(seed))
    expected = run(entry)
    checked = set()
    for form in FORMS:
        try:
            text, survey = surveyed(lambda form=form: pipeline.bundle(job(entry, form)).text)
        except Refusal:
            assert expected.returncode, "only a program that fails by itself may be refused"
            continue
        if form == "all" and seed in DEFAULT_SEEDS:
            known_surveys[seed] = survey
        if text not in checked:
            check(tmp_path, text, expected, form)
            checked.add(text)


def parts(fragments, blind):
    for fragment in fragments:
        for number, part in enumerate(fragment.parts):
            yield pytest.param(part, blind, id=f"{fragment.name}-{number}")


@pytest.mark.parametrize(("part", "blind"), [*parts(BLIND, True), *parts(SEEING, False)])
def test_fragment_alone(tmp_path, part, blind):
    """Here no other code withholds a permission on its behalf."""
    files = {"main.py": '"""The docstring of main."""\nimport alpha\n', "alpha.py": f'"""Own."""\n{part}'}
    entry = write(tmp_path / "source", files)
    expected = run(entry)
    assert expected.returncode == 0 and expected.stdout, expected.stderr
    text, survey = surveyed(lambda: pipeline.bundle(job(entry, "all")).text)
    check(tmp_path, text, expected, "all")
    if blind:
        assert not survey.withheld, "it belongs in seeing/"


@pytest.mark.parametrize(
    "fragment",
    [each for each in SEEING if re.search("inspect|traceback|pickle", each.text)],
    ids=lambda fragment: fragment.name,
)
def test_compressed_module_can_be_read_back(tmp_path, fragment):
    entry = write(tmp_path / "source", {"main.py": "import alpha\n", "alpha.py": fragment.text})
    check(tmp_path, pipeline.bundle(job(entry, "no-shake", packed=True)).text, run(entry), "packed")


def can_occur(key):
    """Not if it takes a third-party package, or something that this Python lacks."""
    if key.partition(".")[0] in THIRD_PARTY or key == ARITHMETIC:  # which is contestkit's
        return False
    try:
        return not (name := OUTSIDE_NAME.search(key)) or pkgutil.resolve_name(name[0]) is not None
    except AttributeError:
        return False


def test_every_entry_of_the_table_is_looked_up(surveys):
    missing = TABLE.keys() - set().union(*(each.keys for each in surveys))
    assert not " | ".join(sorted(filter(can_occur, missing))), "each needs a fragment"


def test_each_permission_is_both_granted_and_withheld(surveys):
    for permission in Permission:
        assert 3 <= sum(permission in each.withheld for each in surveys) <= len(surveys) - 3, permission


def test_every_kind_of_syntax_occurs():
    trees = [ast.parse(text) for seed in DEFAULT_SEEDS for text in program(seed).values()]
    kinds = {kind for group in (ast.stmt, ast.expr, ast.pattern) for kind in group.__subclasses__()}
    kinds &= set(filter(callable, vars(ast).values()))  # not those that other modules define
    assert not kinds - {type(node) for tree in trees for node in ast.walk(tree)}


def test_most_programs_run_to_their_end(tmp_path):
    runs = [run(write(tmp_path / str(seed), program(seed))) for seed in DEFAULT_SEEDS[::2]]
    assert sum(ran.returncode == 0 and bool(ran.stdout) for ran in runs) >= 0.7 * len(runs)
