"""The same input gives the same bytes on every host, and the tables agree with real interpreters."""

import builtins
import importlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import python_minifier

from bundler_tests.harness import HOST, write
from bundler_tests.test_programs import portable
from judgepack.bundler.shake.table import SURVEYED
from judgepack.bundler.stdlib import tables

BUILD_ALL = """
import json, pathlib, sys
from judgepack.job import Job, Runtime
from judgepack.bundler.pipeline import bundle
entries = sorted(pathlib.Path(sys.argv[1]).glob("*/source/main.py"))
modes = "none", "library", "all"
jobs = [Job(entry, Runtime("", (3, 10)), mode) for entry in entries for mode in modes]
print(json.dumps({f"{job.entry.parents[1].name} {job.minify}": bundle(job).text for job in jobs}))
"""


def other_pythons():
    root = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    found = [next(root.glob(f"3.{minor}.*/bin/python"), None) for minor in (10, 13)]
    return [str(python) for python in found if python]


@pytest.mark.slow
def test_same_bytes_whatever_the_host_folder_and_hash_seed(tmp_path):
    (tmp_path / "deps").mkdir()
    (tmp_path / "deps/python_minifier").symlink_to(Path(python_minifier.__file__).parent)
    path = os.pathsep.join([str(Path(__file__).parents[2] / "src"), str(tmp_path / "deps")])
    results = []
    for seed, python in enumerate([sys.executable, *(other_pythons() or [sys.executable])]):
        for program in portable():
            write(tmp_path / f"home{seed}" / program.id / "source", program.values[0])
        env = {**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": str(seed)}
        results.append(
            json.loads(subprocess.check_output([python, "-c", BUILD_ALL, tmp_path / f"home{seed}"], env=env))
        )
    assert len(results[0]) > 100 and str(tmp_path) not in str(results[0])
    for result in results[1:]:
        assert result == results[0]


def test_tables_cover_this_python():
    assert set(sys.stdlib_module_names) - tables.standard_modules(HOST) <= {
        n for n in sys.stdlib_module_names if n[0] == "_"
    }
    assert {name for name in vars(builtins) if name[0] not in "_@"} <= tables.builtin_names()
    for kind in (int, str, bytes, list, dict, set, OSError, type(sys.stdin), type(iter(x for x in ""))):
        if kind.__module__ in ("builtins", "_io"):
            assert {name for name in dir(kind) if name[0] != "_"} <= tables.outside_attributes([])


@pytest.mark.parametrize(
    "name", ["bisect", "collections", "functools", "heapq", "itertools", "math", "operator"]
)
def test_star_exports_are_this_pythons(name):
    module = importlib.import_module(name)
    expected = getattr(module, "__all__", [each for each in vars(module) if each[0] != "_"])
    assert tables.star_exports(name, HOST) == set(expected)


@pytest.mark.parametrize("name", sorted(SURVEYED - ({"resource"} if os.name == "nt" else set())))
def test_each_module_of_the_table_is_on_record(name):
    module = importlib.import_module(name)
    classes = [each for key, each in vars(module).items() if isinstance(each, type) and key[0] != "_"]
    names = {*getattr(module, "__all__", ()), *(name for each in classes for name in dir(each))}
    missing = {each for each in names if each[0] != "_"} - tables.outside_attributes([name])
    assert tables.members(name) and (name == "os" or not missing)  # what `os` has depends on the system
