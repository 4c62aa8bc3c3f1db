"""Whose packages are inlined, and which interpreter runs the bundle."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tool_tests.workspace import CHECKOUT, posix_only

VERSION = "{}.{}".format(*sys.version_info)


@pytest.fixture
def users(here):
    """Another environment: its interpreter, and its folder of packages."""
    home = here.base / "users"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    code = "import sysconfig; print(sysconfig.get_path('purelib'))"
    return python, Path(subprocess.check_output([python, "-c", code], text=True).strip())


def test_installed_editable_and_pythonpath_packages_are_inlined(here, users):
    python, site = users
    (site / "plain.py").write_text("A = 'from site'")
    here.write("by_pth/linked.py", "B = 'from pth'")
    (here.base / "link").mkdir()
    shutil.move(here.root / "by_pth/linked.py", here.base / "link")
    (site / "linked.pth").write_text(f"{here.base / 'link'}\nimport __editable___hooked_finder\n")
    hooked = here.write("elsewhere/other_name/__init__.py", "C = 'from hook'").parent
    (site / "__editable___hooked_finder.py").write_text(f"MAPPING = {{'hooked': {str(hooked)!a}}}")
    here.env["PYTHONPATH"] = str(here.write("mine/shelf.py", "D = 'from path'").parent)
    here.write("main.py", "import plain, linked, hooked, shelf\nprint(plain.A, linked.B, hooked.C, shelf.D)")
    here.sample("", "from site from pth from hook from path")
    assert "passed" in here.run("main.py", "--python", python).said


def test_a_library_named_like_a_standard_module_is_never_run_by_the_tool(here):
    here.env["PYTHONPATH"] = str(here.write("lib/queue.py", "raise SystemExit('ran')").parent)
    here.write("main.py", "print(1)")
    here.sample("", "1")
    assert "passed" in here.run("main.py").said


@pytest.mark.parametrize("module", ["problems.boj1194.main", "judgepack.errors", "tomli"])
def test_contestkit_is_shipped_and_nothing_beside_it(here, users, module):
    here.write("main.py", "import contestkit")
    here.run("main.py", "--python", users[0])
    here.write("main.py", f"import {module}")
    assert "main.py:1" in here.run("main.py", "--python", users[0], status=1).said


def test_the_installed_command_takes_the_active_environment(here, users):
    (users[1] / "mine.py").write_text("X = 'users own'")
    here.write("main.py", "import mine\nprint(mine.X)")
    here.tool = [sys.executable, "-m", "judgepack"]
    here.env.update(PYTHONPATH=str(CHECKOUT / "src"), VIRTUAL_ENV=str(users[0].parents[1]))
    assert "users own" in here.run("main.py").stdout


def test_only_the_judges_libraries_and_their_own_imports_can_be_imported(here, users):
    python, site = users
    for name, code in {"offered": "import helper", "helper": "", "private": ""}.items():
        (site / f"{name}.py").write_text(code)
    here.write("pyproject.toml", f'[tool.judgepack.judges.j]\npython = "{VERSION}"\nlibraries = ["offered"]')
    here.write(
        "main.py", "import offered\ntry:\n import private\nexcept ImportError:\n print('hidden')\nexit()"
    )
    here.sample("", "hidden")
    assert "passed" in here.run("main.py", "--judge", "j", "--python", python, "--external", "private").said


def test_a_library_that_no_python_here_has_leaves_the_bundle_unverified(here):
    table = f'[tool.judgepack.judges.j]\npython = "{VERSION}"\nlibraries = ["rare: rare-thing==2"]'
    here.write("pyproject.toml", table)
    here.write("main.py", "import rare")
    here.sample("", "")
    said = here.run("main.py", "--judge", "j").said
    assert "unverified" in said
    assert "-m pip install rare-thing==2" in said


@posix_only
def test_pyenvs_interpreters_are_found_and_a_stand_in_is_named(here):
    here.write("pyproject.toml", '[tool.judgepack.judges.j]\npython = "3.9"')
    here.write("main.py", "print(1)")
    here.sample("", "1")
    here.env.update(PATH="", PYENV_ROOT=str(here.base / "pyenv"), UV_PYTHON_INSTALL_DIR=str(here.base))
    said = here.run("main.py", "--judge", "j").said
    assert f"on CPython {VERSION}" in said
    assert said.endswith("not the judge's CPython 3.9")
    assert "-m uv python install cpython@3.9" in here.run("main.py", "--judge", "j", "-v").said
    here.sample("", "2", "test/2")
    assert "-m uv python install cpython@3.9" in here.run("main.py", "--judge", "j", status=1).said
    (here.root / "test/2.in").unlink()
    old = here.base / "pyenv/versions/3.9.99/bin/python3"
    old.parent.mkdir(parents=True)
    answer = (sys.executable, "cpython", (3, 9, 99), os.__file__, [], [], False)
    old.write_text(f'#!/bin/sh\necho "{answer}"')
    old.chmod(0o755)
    assert here.run("main.py", "--judge", "j").said.endswith("on CPython 3.9.99")


@posix_only
@pytest.mark.parametrize("place", ["Python/bin/python3.9.exe", "Python/pythoncore-3.9-64/python.exe"])
def test_those_of_pythons_install_manager_are_found(here, place):
    here.write("pyproject.toml", '[tool.judgepack.judges.j]\npython = "3.9"')
    here.write("main.py", "print(1)")
    here.sample("", "1")
    here.env.update(PATH="", PYENV_ROOT=str(here.base), LOCALAPPDATA=str(here.root))
    answer = (sys.executable, "cpython", (3, 9, 99), os.__file__, [], [], False)
    here.write(place, f'#!/bin/sh\necho "{answer}"').chmod(0o755)
    assert here.run("main.py", "--judge", "j").said.endswith("on CPython 3.9.99")


def test_a_link_that_failed_half_way_hides_nothing(here):
    here.write("main.py", "from contestkit import elapsed\nprint(elapsed() > 0)")
    here.sample("", "True")
    here.run("main.py")
    (link,) = here.base.glob("cache/judgepack/roots-1/*/contestkit")
    (os.rmdir if os.name == "nt" else os.unlink)(link)
    link.mkdir()
    assert "passed" in here.run("main.py").said
    here.write("main.py", "import judgepack")
    assert "no module named" in here.run("main.py", status=1).said
