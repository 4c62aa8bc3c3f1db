"""The optional dependencies."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import os
import sys
from pathlib import Path

from judgepack.errors import Refusal
from judgepack.host import self_install, shell
from judgepack.host.python import running

_MODULES = {"tune": ("optuna", "tomlkit"), "cluster": ("distributed",)}


def require(extra: str, checkout: Path | None) -> None:
    """Refuses, with the command that installs the extra beside the tool, unless it is there."""
    if all(map(importlib.util.find_spec, _MODULES[extra])):
        return
    install = _installer(checkout, _requirements(extra, checkout))
    raise Refusal(f"this needs the `{extra}` extra", f"Install it:\n{shell.indented(install)}")


def _requirements(extra: str, checkout: Path | None) -> list[str]:
    if checkout:
        return self_install.declared(checkout, extra)
    try:
        listed = [line.partition(";") for line in importlib.metadata.requires("judgepack") or []]
    except importlib.metadata.PackageNotFoundError:
        return list(_MODULES[extra])
    return [requirement.strip() for requirement, _, marker in listed if extra in marker]


def _installer(checkout: Path | None, packages: list[str]) -> str:
    if checkout and (home := self_install.provide(checkout)):
        install = "-m", "pip", "install", *packages
        if os.path.exists(private := self_install.interpreter(home)):
            return shell.line(private, *install)
        return shell.line(shell.program(sys.executable), *install, "--target", self_install.packages(home))
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return shell.line("pipx", "inject", "judgepack", *packages)
    return shell.pip_install(running(sys.path), *packages)
