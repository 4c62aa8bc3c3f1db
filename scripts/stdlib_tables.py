"""Writes src/judgepack/bundler/stdlib/tables.txt from real interpreters.

    python scripts/stdlib_tables.py python3.9 python3.10 ... python3.14 pypy3

Run it when shake/table.py gains a module. Give one CPython for each version.
A PyPy only adds attribute names.
"""

from __future__ import annotations

import ast
import importlib
import json
import re
import subprocess
import sys
import textwrap
import time
import types
from pathlib import Path
from typing import Any

TABLES = Path(__file__).resolve().parents[1] / "src/judgepack/bundler/stdlib/tables.txt"

# Modules whose `import *` gives the same names on every platform.
STARRED = """array bisect cmath collections collections.abc copy dataclasses datetime decimal enum fractions
functools graphlib heapq itertools math numbers operator queue random re statistics string struct textwrap
types typing io _bisect _heapq"""
GONE_IN_3_10 = ["_bootlocale", "_peg_parser", "formatter", "parser", "symbol"]
# Their objects are within any program's reach.
ALWAYS = ["builtins", "io", "sys", "types"]


def implementation(name: str) -> list[types.ModuleType]:
    """The module, and the private ones that it is made of."""
    module = importlib.import_module(name)
    values = [
        each for key, each in vars(module).items() if not key.startswith("_") and isinstance(each, type)
    ]
    parts = {
        f"_{name.replace('.', '_')}",
        *(str(base.__module__) for each in values for base in each.__mro__),
    }
    others = {"os": ["posix"], "re": ["_sre", "re._constants", "sre_constants"], "threading": ["_thread"]}
    parts.update(others.get(name, []))
    return [module, *(sys.modules[part] for part in sorted(parts - {"builtins"}) if part in sys.modules)]


def nodes_of(module: types.ModuleType) -> list[ast.AST]:
    file = vars(module).get("__file__") or ""
    return list(ast.walk(ast.parse(Path(file).read_bytes()))) if file.endswith(".py") else []


def attributes(name: str) -> set[str]:
    """The names that a module's classes and values have, and all that its code uses on any object."""
    modules = implementation(name)
    homes = {module.__name__.strip("_") for module in modules}
    names = {*vars(sys.implementation), *vars(time.get_clock_info("time"))}
    classes: list[type] = [object]
    for each in classes:
        children: list[type] = type.__subclasses__(each)
        classes += [child for child in children if child.__base__ is each]
        names.update(dir(each) if str(each.__module__).strip("_") in homes else ())
    for module in modules:
        names.update(node.attr for node in nodes_of(module) if isinstance(node, ast.Attribute))
        for value in vars(module).values():
            names.update(() if isinstance(value, types.ModuleType) else dir(value))
    return {name for name in names if "__" not in name}


def dunders() -> list[str]:
    """Those of every class and module that is loaded, and all that CPython's library names."""
    classes: list[type] = [object]
    for each in classes:
        children: list[type] = type.__subclasses__(each)
        classes += [child for child in children if child.__base__ is each]
    text = " ".join(name for each in (*classes, *sys.modules.values()) for name in map(str, vars(each)))
    library = Path(ast.__file__).parent
    for file in library.rglob("*.py") if sys.implementation.name == "cpython" else ():
        if {"idlelib", "lib2to3", "site-packages", "test", "tests"}.isdisjoint(
            file.relative_to(library).parts
        ):
            text += file.read_text(errors="replace")
    return sorted(set(re.findall(r"\b__[a-z]\w*__\b", text)) - {"__pypy__"})


def survey(surveyed: list[str]) -> dict[str, Any]:
    rows = {"builtins": dir(sys.modules["builtins"])}
    rows["modules"] = sorted(getattr(sys, "stdlib_module_names", ()))
    for name in STARRED.split() if sys.implementation.name == "cpython" else ():
        namespace: dict[str, object] = {}
        exec(f"from {name} import *", namespace)
        rows[f"exports {name}"] = sorted(set(namespace) - {"__builtins__"})
    modules = {name: importlib.import_module(name) for name in surveyed}
    rows["dunders"] = dunders()
    rows["attributes builtins"] = sorted(set().union(*map(attributes, ALWAYS)))
    for name, module in modules.items():
        rows[f"members {name}"] = [word for word in dir(module) if not word.startswith("__") or "std" in word]
        nodes = (
            node
            for part in implementation(name)
            for node in nodes_of(part)
            if isinstance(node, ast.Attribute)
        )
        rows[f"reads {name}"] = [node.attr for node in nodes if "__" not in node.attr]
        # What it hands out may come from a module that it imports.
        homes = {
            each.__name__ if isinstance(each, types.ModuleType) else getattr(each, "__module__", "")
            for each in vars(module).values()
        }
        rows[f"attributes {name}"] = sorted(set().union(*map(attributes, {name} | (homes & modules.keys()))))
    calls = (
        node
        for name in surveyed
        for part in implementation(name)
        for node in nodes_of(part)
        if isinstance(node, ast.Call)
    )
    rows["keywords"] = [
        each.arg
        for call in calls
        for each in call.keywords
        if each.arg and isinstance(call.func, ast.Attribute)
    ]
    return {"minor": sys.version_info[1], "cpython": sys.implementation.name == "cpython", "rows": rows}


def dated(rows: dict[int, list[str]]) -> list[str]:
    """`name` if every version has it, else `name@first-last`, in minor versions."""
    words = []
    for name in sorted(set().union(*rows.values())):
        have = [minor for minor in sorted(rows) if name in rows[minor]]
        words.append(name if len(have) == len(rows) else f"{name}@{have[0]}-{have[-1]}")
    return words


def main(pythons: list[str]) -> None:
    sys.path.insert(0, str(TABLES.parents[3]))
    from judgepack.bundler.shake.table import SURVEYED

    command = ["-I", __file__, "--survey", *sorted(SURVEYED)]
    surveys = [json.loads(subprocess.check_output([python, *command])) for python in pythons]
    cpython = {found["minor"]: found["rows"] for found in surveys if found["cpython"]}
    cpython[9]["modules"] = cpython[10]["modules"] + GONE_IN_3_10  # 3.9 cannot list its own
    table = {"versions": [str(minor) for minor in sorted(cpython)]}
    for key in cpython[9]:
        if key.startswith(("attributes", "dunders", "keywords", "reads")):
            table[key] = sorted({word for found in surveys for word in found["rows"][key]})
        else:
            table[key] = dated({minor: rows[key] for minor, rows in cpython.items()})
    lines = ["# Written by scripts/stdlib_tables.py. `name@11-14` exists from Python 3.11 to 3.14."]
    for key, words in table.items():
        if key.startswith("attributes") and key != "attributes builtins":
            words = sorted(set(words) - set(table["attributes builtins"]))
        lines += [f"[{key}]", *textwrap.wrap(" ".join(words), 110, break_on_hyphens=False)]
    TABLES.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--survey"]:
        print(json.dumps(survey(sys.argv[2:])))
    else:
        main(sys.argv[1:])
