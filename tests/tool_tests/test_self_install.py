"""The self-install, with real `venv` and pip, from a folder of wheels made here."""

import os
import re
import shutil
import signal
import subprocess
import sys
import zipfile

import psutil
import pytest

from judgepack.host import self_install
from tool_tests.workspace import CHECKOUT, PATIENCE, is_gone, posix_only, until


@pytest.fixture
def checkout(here):
    shutil.copytree(CHECKOUT / "src/judgepack", here.root / "src/judgepack")
    here.tool = [sys.executable, str(shutil.copy(CHECKOUT / "bundle.py", here.root))]
    wheels = here.base / "wheels"
    wheels.mkdir()
    for version in ("1.0", "2.0"):
        with zipfile.ZipFile(wheels / f"judgepack_probe-{version}-py3-none-any.whl", "w") as wheel:
            info = f"judgepack_probe-{version}.dist-info"
            wheel.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: judgepack-probe\nVersion: {version}\n"
            )
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "")
    here.env.update(PIP_NO_INDEX="1", PIP_FIND_LINKS=wheels.as_uri())
    require(here, "1.0")
    return here


def require(here, version):
    here.write(
        "pyproject.toml", f'[project]\ndependencies = [\n  # "why"\n  "judgepack-probe=={version}",\n]\n'
    )


def installed(here):
    return [path.name for path in (here.root / ".judgepack").glob("venv-*/**/judgepack_probe-*")]


@pytest.mark.slow
def test_starts_that_race_after_a_killed_one_all_succeed_and_later_ones_install_nothing(checkout):
    killed = checkout.start("--help")
    until(lambda: list(checkout.root.glob(".judgepack/draft-*/*/pyvenv.cfg")))
    killed.kill()
    racers = [checkout.start("--help") for _ in range(2)]
    assert [racer.wait(PATIENCE) for racer in racers] == [0, 0]
    assert "Installing the dependencies once" in racers[0].said()
    assert installed(checkout) == ["judgepack_probe-1.0.dist-info"]
    assert checkout.run("--help").stderr == ""


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_during_the_first_install_leaves_nothing_and_says_what_is_old(checkout, name):
    number = getattr(signal, name)
    process = checkout.start(
        "main.py", "-o", "out.py", preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    )
    until(lambda: "Installing" in process.said(), process.said)
    family = until(lambda: len(found := psutil.Process(process.pid).children(recursive=True)) > 1 and found)
    process.send_signal(number)
    assert process.wait(PATIENCE) == 130
    assert "OLD" in process.said()
    until(lambda: all(is_gone(member.pid) for member in family))
    assert not os.listdir(checkout.root / ".judgepack") + os.listdir(checkout.base / "tmp")


@pytest.mark.slow
def test_a_failed_update_keeps_the_old_environment_and_a_good_one_replaces_it(checkout):
    checkout.run("--help")
    require(checkout, "3.0")
    said = checkout.run("--help", status=1).said
    assert "is the network up" in said
    assert re.search("pip install.* judgepack-probe==3.0", said)
    assert installed(checkout) == ["judgepack_probe-1.0.dist-info"]
    require(checkout, "2.0")
    checkout.run("--help")
    assert installed(checkout) == ["judgepack_probe-2.0.dist-info"]
    assert len(list((checkout.root / ".judgepack").iterdir())) == 1


def test_without_venv_pip_installs_into_the_private_folder(checkout, monkeypatch):
    start = subprocess.Popen

    def without_venv(command, **options):
        words = [sys.executable, "-c", "exit(1)"] if "venv" in command else command
        return start(words, **{**options, "env": checkout.env})

    monkeypatch.setattr(subprocess, "Popen", without_venv)
    home = self_install.provide(checkout.root)
    assert not self_install.interpreter(home).exists()
    assert installed(checkout) == ["judgepack_probe-1.0.dist-info"]


def test_a_python_that_has_the_dependencies_gets_no_environment_and_is_asked_once(checkout, monkeypatch):
    checkout.write("pyproject.toml", '[project]\ndependencies = ["pytest>=1"]')
    assert self_install.provide(checkout.root) is None
    monkeypatch.delattr(subprocess, "run")
    assert self_install.provide(checkout.root) is None


def test_the_quick_reading_of_pyproject_agrees_with_a_parser():
    import tomli

    project = tomli.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for key, listed in {"dependencies": project["dependencies"], **project["optional-dependencies"]}.items():
        assert self_install.declared(CHECKOUT, key) == listed
