#!/usr/bin/env python3
"""Runs the tests on every core, installing what they need first. Arguments go to pytest."""

import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


def main():
    if sys.version_info < (3, 10):  # noqa: UP036
        return "error: the tests need Python 3.10 or later"
    sys.path.insert(0, str(CHECKOUT / "src"))
    from judgepack.errors import Refusal
    from judgepack.host import self_install

    try:
        home = self_install.provide(CHECKOUT, extras=("test", "tune", "cluster"))
        python = sys.executable
        if home and self_install.interpreter(home).exists():
            python = self_install.interpreter(home)
        elif home:  # installed without `venv`
            os.environ["PYTHONPATH"] = str(self_install.packages(home))
        inside = Path.cwd().resolve().is_relative_to(CHECKOUT)
        return subprocess.call(
            [python, "-m", "pytest", "-n", "logical", "--dist", "worksteal", "-m", "not slow", *sys.argv[1:]],
            cwd=None if inside else CHECKOUT,
        )
    except Refusal as refusal:
        return str(refusal)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
