"""Runs the tool as a user would, in a folder of their own."""

import contextlib
import http.client
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path
from unittest import mock

import psutil
import pytest

from judgepack.commands import dispatch

CHECKOUT = Path(__file__).parents[2]
TOOL = sys.executable, str(CHECKOUT / "bundle.py")
PATIENCE = 120  # seconds; only a hang should reach it
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, links or a shell")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's clipboard helpers")

DOUBLE = "print(2 * int(input()))\n"


class Workspace:
    def __init__(self, base):
        self.base = base
        self.root = base / "내 대회"
        self.root.mkdir()
        (base / "tmp").mkdir()
        unwanted = ("SSH_", "DISPLAY", "WAYLAND_", "TMUX", "PYTHONPATH", "NO_COLOR", "VIRTUAL_ENV")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
        self.env.update(
            XDG_CACHE_HOME=str(base / "cache"), TMPDIR=str(base / "tmp"), PYTHONIOENCODING="utf-8"
        )
        self.env["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = self.env["XDG_CACHE_HOME"]  # platformdirs' for Windows
        self.env["COLUMNS"] = "80"
        self.tool = list(TOOL)
        self.spawns = False  # whether `run` needs a process, as for a clipboard, a locale or real streams
        self._started = []

    def write(self, name, content=""):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def sample(self, given, expected, name="test/1"):
        self.write(f"{name}.in", given)
        self.write(f"{name}.out", expected)

    def script(self, name, code):
        """An executable of this name, first on PATH."""
        path = self.base / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("#!/bin/sh\n" + textwrap.dedent(code), encoding="utf-8")
        path.chmod(0o755)
        self.env["PATH"] = f"{path.parent}{os.pathsep}{self.env['PATH']}"
        return path

    def run(self, *words, status=0, stdin="", cwd=None, **options):
        """The finished call. Its `said` is both streams, with folded lines joined."""
        words, cwd = list(map(str, words)), cwd or self.root
        if options or self.spawns or self.tool != list(TOOL) or words[:1] == ["run"]:
            options |= {"cwd": cwd, "env": self.env, "encoding": "utf-8", "errors": "replace"}
            command = [*self.tool, *words]
            done = subprocess.run(command, input=stdin, capture_output=True, timeout=PATIENCE, **options)
        else:
            done = self._call(words, stdin, cwd)
        done.said = " ".join((done.stdout + done.stderr).split())
        assert "dispatch.py" not in done.stderr and "cli.py" not in done.stderr, done.stderr
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done

    def _call(self, words, stdin, cwd):
        """In this process, which spares loading the tool."""
        streams = [io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (stdin.encode(), b"", b"")]
        users_path = [folder for folder in sys.path if folder.endswith("-packages")]
        with (
            pytest.MonkeyPatch.context() as patch,
            mock.patch.dict(os.environ, self.env, clear=True),
            mock.patch.multiple(sys, stdin=streams[0], stdout=streams[1], stderr=streams[2]),
        ):
            patch.chdir(cwd)
            patch.setattr(tempfile, "tempdir", None)
            try:
                status = dispatch.call(words, CHECKOUT, users_path)
            except SystemExit as ending:  # after --help
                status = ending.code
        for stream in streams:
            stream.seek(0)
        return subprocess.CompletedProcess(words, status, streams[1].read(), streams[2].read())

    def start(self, *words, **options):
        """A running process. Its `said()` is all that it has printed so far."""
        log = self.base / f"log-{len(self._started)}"
        with log.open("wb") as output:
            options = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output, **options}
            process = subprocess.Popen([*self.tool, *map(str, words)], cwd=self.root, env=self.env, **options)
        process.said = lambda: " ".join(log.read_text(encoding="utf-8", errors="replace").split())
        self._started.append(process)
        return process

    def close(self):
        for process in self._started:
            process.kill()
            process.wait()

    def heuristic(self, solution, settings=""):
        """A target `t` whose input is its seed, and whose score is what the solution prints."""
        self.write("main.py", solution)
        self.write("gen.py", "import sys; print(sys.argv[1])")
        self.write("score.py", "import sys; print('Score =', int(open(sys.argv[2]).read()))")
        table = '[tool.judgepack.targets.t]\nentry = "main.py"\ngenerator = "gen.py"\nscorer = "score.py"\n'
        self.write("pyproject.toml", table + textwrap.dedent(settings))


def listen(here, *options):
    """Starts `listen`, and returns a function that posts to it. Its `said()` is the process's."""
    process = here.start("listen", "--port", "0", *options)
    port = int(until(lambda: re.search(r"127\.0\.0\.1:(\d+)", process.said()), process.said)[1])

    def post(body, method="POST", **headers):
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        ) as connection:
            sent = {
                "Content-Type": "application/json",
                **{k.replace("_", "-"): v for k, v in headers.items()},
            }
            connection.request(
                method, "/", body if isinstance(body, bytes) else json.dumps(body).encode(), sent
            )
            return connection.getresponse().status

    post.said = process.said
    return post


def x11(here):
    board = here.base / "board"
    here.script("xclip", f'case "$*" in *-o*) cat "{board}";; *) cat > "{board}"; sleep 5 & ;; esac')
    here.env["DISPLAY"], here.spawns = "unused", True
    return board


def saving(here, process):
    def after(name, content, end="Ctrl-C stops."):
        """What the tool says about a save made as editors do it, by renaming."""
        before = len(process.said())
        (here.root / name).parent.mkdir(exist_ok=True)
        here.write("draft", content).replace(here.root / name)
        until(lambda: process.said()[before:].endswith(end), process.said)
        return process.said()[before:]

    until(lambda: process.said().endswith("Ctrl-C stops."), process.said)
    return after


def until(condition, explain=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.02)
    return value


def is_gone(pid):
    with contextlib.suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True
