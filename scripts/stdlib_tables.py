"""Writes src/judgepack/bundler/stdlib/tables.txt from real interpreters.

    python scripts/stdlib_tables.py python3.9 python3.10 ... python3.14 pypy3

Give one CPython for each version. A PyPy only adds attribute names.
"""

from __future__ import annotations

import ast
import importlib
import inspect
import json
import subprocess
import sys
import textwrap
import types
from pathlib import Path
from typing import Any

TABLES = Path(__file__).resolve().parents[1] / "src/judgepack/bundler/stdlib/tables.txt"

# Modules whose `import *` gives the same names on every platform.
STARRED = """array bisect cmath collections collections.abc copy dataclasses decimal enum fractions
functools graphlib heapq itertools math numbers operator queue random re statistics string typing"""
# Modules that call nothing on the program's objects but dunders and `knowledge.PROTOCOL_METHODS`.
PLAIN = f"""{STARRED} __future__ _thread abc atexit builtins contextlib gc io os os.path platform
reprlib resource struct sys textwrap threading time types warnings weakref"""
GONE_IN_3_10 = ["_bootlocale", "_peg_parser", "formatter", "parser", "symbol"]


def attributes(module: types.ModuleType) -> set[str]:
    """Attribute names of the objects that `module` can hand out."""
    values = list(vars(module).values())
    if module is sys.modules["builtins"]:
        values += [*vars(types).values(), *vars(importlib.import_module("io")).values()]
        values += [{}.keys(), {}.items(), iter([]), sys.stdin]
    names = set(dir(importlib.import_module("os.path"))) if module.__name__ == "os" else set()
    for value in values:
        if not isinstance(value, (types.ModuleType, types.FunctionType)):
            names.update(dir(value))
    try:
        tree = ast.parse(inspect.getsource(module))
    except (OSError, TypeError):
        return names
    stores = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    return names | {node.attr for node in stores if isinstance(node.ctx, ast.Store)}


def survey() -> dict[str, Any]:
    rows = {"builtins": dir(sys.modules["builtins"])}
    rows["modules"] = sorted(getattr(sys, "stdlib_module_names", ()))
    for name in STARRED.split():
        namespace: dict[str, object] = {}
        exec(f"from {name} import *", namespace)
        rows[f"exports {name}"] = sorted(set(namespace) - {"__builtins__"})
    for name in PLAIN.split():
        found = attributes(importlib.import_module(name))
        rows[f"attributes {name}"] = [word for word in found if not word.startswith("__")]
    return {"minor": sys.version_info[1], "cpython": sys.implementation.name == "cpython", "rows": rows}


def dated(rows: dict[int, list[str]]) -> list[str]:
    """`name` if every version has it, else `name@first-last`, in minor versions."""
    words = []
    for name in sorted(set().union(*rows.values())):
        have = [minor for minor in sorted(rows) if name in rows[minor]]
        words.append(name if len(have) == len(rows) else f"{name}@{have[0]}-{have[-1]}")
    return words


def main(pythons: list[str]) -> None:
    surveys = [json.loads(subprocess.check_output([python, "-I", __file__])) for python in pythons]
    cpython = {found["minor"]: found["rows"] for found in surveys if found["cpython"]}
    cpython[9]["modules"] = cpython[10]["modules"] + GONE_IN_3_10  # 3.9 cannot list its own
    table = {"versions": [str(minor) for minor in sorted(cpython)]}
    for key in cpython[9]:
        if key.startswith("attributes"):
            table[key] = sorted({word for found in surveys for word in found["rows"][key]})
        else:
            table[key] = dated({minor: rows[key] for minor, rows in cpython.items()})
    common = set(table["attributes builtins"])
    lines = ["# Written by scripts/stdlib_tables.py. `name@11-14` exists from Python 3.11 to 3.14."]
    for key, words in table.items():
        if key.startswith("attributes") and key != "attributes builtins":
            words = [word for word in words if word not in common]
        lines += [f"[{key}]", *textwrap.wrap(" ".join(words), 110, break_on_hyphens=False)]
    TABLES.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1:]:
        main(sys.argv[1:])
    else:
        print(json.dumps(survey()))
