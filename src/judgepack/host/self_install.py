"""The checkout's private environment, `.judgepack/venv-X.Y`.

It is built under another name and renamed when whole. So an interrupted, failed or concurrent
installation never leaves half an environment in use, and needs no lock.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from judgepack.errors import Refusal
from judgepack.host import shell, signals
from judgepack.host.python import running

VERSION = f"{sys.version_info[0]}.{sys.version_info[1]}"
ABANDONED_AFTER = 3600  # seconds; a younger draft may be another process's
STAMP = "installed.txt"  # the requirements that an environment was made for


def activate(checkout: Path) -> None:
    """Makes the dependencies importable in this process."""
    if home := provide(checkout):
        sys.path.insert(1, str(packages(home)))


def provide(checkout: Path, extras: tuple[str, ...] = ()) -> Path | None:
    """The environment that has the dependencies, or None if the running Python has them itself."""
    wanted = declared(checkout, "dependencies", *extras)
    kind = "" if sys.implementation.name == "cpython" else sys.implementation.name
    kind += "windows" * (os.name == "nt")  # WSL may share the checkout
    home = checkout / ".judgepack" / f"{'tests' if extras else 'venv'}-{kind}{VERSION}"
    if _ready(home, wanted):
        return home
    if _has_them(wanted, home.with_name("checked")):
        return None
    print(f"Installing the dependencies once, into {home} ...", file=sys.stderr, flush=True)
    try:
        _install(home, wanted)
    except OSError as error:
        raise Refusal(f"cannot install into {home}: {error.strerror}", _by_hand(wanted)) from None
    return home


def declared(checkout: Path, *keys: str) -> list[str]:
    """The requirements under "dependencies" or an extra's name. Python 3.10 has no TOML parser."""
    text = re.sub("#.*", "", (checkout / "pyproject.toml").read_text(encoding="utf-8"))
    lists = (text.partition(f"\n{key} = [")[2].partition("]")[0] for key in keys)
    return [requirement for listed in lists for requirement in listed.split('"')[1::2]]


def packages(home: Path) -> Path:
    if os.name == "nt":
        return home / "Lib" / "site-packages"
    name = "pypy" if sys.implementation.name == "pypy" else "python"
    return home / "lib" / f"{name}{VERSION}{'t' * ('t' in sys.abiflags)}" / "site-packages"


def interpreter(home: Path) -> Path:
    return home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _ready(home: Path, wanted: list[str]) -> bool:
    return os.path.isfile(home / STAMP) and (home / STAMP).read_text().split("\n") == wanted


def _has_them(wanted: list[str], stamps: Path) -> bool:
    """Asks pip about this Python. A yes holds until something is installed into it or removed."""
    folders = {each: os.path.getmtime(each) for each in running(sys.path).site if each.endswith("-packages")}
    stamp = stamps / str(zlib.crc32(ascii((wanted, folders)).encode()))
    if not os.path.exists(stamp):
        ask = ["-E", "-m", "pip", "install", "--quiet", "--no-index", "--dry-run", "--report", "-", *wanted]
        done = subprocess.run([sys.executable, *ask], cwd=sys.prefix, input=b"", capture_output=True)
        if done.returncode or json.loads(done.stdout)["install"]:
            return False
        with contextlib.suppress(OSError):
            stamp.mkdir(parents=True)
    return True


def _install(home: Path, wanted: list[str]) -> None:
    home.parent.mkdir(exist_ok=True)
    for old in home.parent.glob("draft-*"):
        if time.time() - os.path.getmtime(old) > ABANDONED_AFTER:
            shutil.rmtree(old, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix="draft-", dir=home.parent, ignore_cleanup_errors=True) as folder:
        draft = Path(folder, home.name)
        _build(draft, wanted)
        try:
            if home.exists() and not _ready(home, wanted):
                home.rename(Path(folder, "outdated"))
            draft.rename(home)
        except OSError:
            if not _ready(home, wanted):  # or else another start won the race
                raise


def _build(draft: Path, wanted: list[str]) -> None:
    install = ["-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--no-user", *wanted]
    if _complaint(draft.parent, sys.executable, "-I", "-m", "venv", draft) is None:
        said = _complaint(draft.parent, interpreter(draft), "-I", *install)
    else:  # Debian and Ubuntu split `venv` off
        said = _complaint(draft.parent, sys.executable, *install, "--upgrade", "--target", packages(draft))
    if said and "No module named pip" in said:
        remedy = "Install them and try again. On Debian and Ubuntu:\n  sudo apt install python3-venv"
        raise Refusal("this Python has neither `venv` nor `pip`", remedy)
    if said is not None:
        remedy = "\n".join([*said.splitlines()[-3:], _by_hand(wanted)])
        raise Refusal("pip could not install the dependencies; is the network up, or the disk full?", remedy)
    (draft / STAMP).write_text("\n".join(wanted))


def _complaint(scratch: Path, *command: str | Path) -> str | None:
    """What a command printed, if it failed. An interrupt ends it together with all that it has started."""
    log, environment = scratch / "log", {**os.environ, "TMPDIR": str(scratch)}
    with signals.held(), log.open("wb") as stderr:
        nowhere = subprocess.DEVNULL
        child = subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=stderr, env=environment, start_new_session=True
        )
        try:
            while child.poll() is None:
                signals.check()
                time.sleep(0.02)
        except BaseException:
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
            else:
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()
            raise
    return log.read_text(errors="replace") if child.returncode else None


def _by_hand(wanted: list[str]) -> str:
    install = shell.indented(shell.pip_install(running(sys.path), *wanted))
    return f"Try again, or install them into this Python:\n{install}"
