"""Writes programs to disk, bundles them, and runs both forms."""

import subprocess
import sys
import textwrap
from pathlib import Path

from judgepack.bundler.pipeline import bundle
from judgepack.host.distributions import Distributions
from judgepack.job import Job, Runtime

MODES = ("none", "library", "all")
FORMS = (*MODES, "no-shake")
HOST = Runtime("this Python", sys.version_info[:2])


def write(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
    return Path(folder, "main.py")


def job(entry, form, runtime=HOST, **settings):
    if form == "no-shake":
        form, settings = "library", {**settings, "shake": False}
    return Job(entry, runtime, form, distribution_of=Distributions(), **settings)


def build(folder, files, minify="all", runtime=HOST, **settings):
    return bundle(job(write(Path(folder, "source"), files), minify, runtime, **settings))


def run(script, given="", python=sys.executable):
    """Without site-packages, as on a judge."""
    command = [python, "-S", "-E", "-B", "-X", "utf8", script.name]
    return subprocess.run(
        command, cwd=script.parent, input=given, capture_output=True, encoding="utf-8", timeout=120
    )


def run_bundle(folder, text, given="", python=sys.executable):
    script = Path(folder, "judge", "Main.py")
    script.parent.mkdir(exist_ok=True)
    script.write_bytes(text.encode())
    return run(script, given, python)


def same_in_every_mode(folder, files, given="", status=0, python=sys.executable, runtime=HOST, forms=FORMS):
    """The bundles by mode, each checked to behave as the source does."""
    entry = write(Path(folder, "source"), files)
    expected = run(entry, given, python)
    assert expected.returncode == status and expected.stdout, expected.stderr
    bundles = {}
    for mode in forms:
        bundles[mode] = bundle(job(entry, mode, runtime)).text
    for text, mode in {text: mode for mode, text in bundles.items()}.items():
        ran = run_bundle(folder, text, given, python)
        assert (ran.stdout, ran.returncode) == (expected.stdout, status), (
            f"--minify {mode}\n{ran.stderr}\n{text}"
        )
    return bundles
