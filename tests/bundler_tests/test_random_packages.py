"""Small random packages that are nearly all imports, so that hoisted and real modules meet in every way.

For a long round: JUDGEPACK_SEEDS=0-9999.
"""

import os
import random

import pytest

from bundler_tests.harness import FORMS, job, run, run_bundle, write
from judgepack.bundler.pipeline import bundle
from judgepack.errors import Refusal

FIRST, LAST = map(int, os.environ.get("JUDGEPACK_SEEDS", "0-19").split("-"))
PACKAGES = ["kit", "kit.deep"]
MODULES = [*PACKAGES, "kit.left", "kit.right", "kit.deep.leaf", "tools"]
NAMES = ["first", "second", "left"]


def spelled(chance, target, here):
    """The module's name, at times as a relative one."""
    package = (here if here in PACKAGES else here.rpartition(".")[0]).split(".")
    parts = target.split(".")
    if parts[0] != package[0] or chance.random() < 0.4:
        return target
    shared = 2 if parts[:2] == package[:2] == ["kit", "deep"] else 1
    return "." * (len(package) - shared + 1) + ".".join(parts[shared:])


def an_import(chance, here, target, in_function):
    """The statement, and an expression for something that it brings."""
    name, (parent, _, last) = chance.choice(NAMES), target.rpartition(".")
    source = spelled(chance, target, here)
    options = [
        (f"import {target}", f"{target}.{name}"),
        (f"import {target} as m_{last}", f"m_{last}.{name}"),
        (f"from {source} import {name}", name),
        (f"from {source} import {name} as other", "other"),
    ]
    if parent:
        options.append((f"from {spelled(chance, parent, here)} import {last}", f"{last}.{name}"))
    if not in_function:
        options.append((f"from {source} import *", name))
    return chance.choice(options)


def module_text(chance, here, earlier):
    pieces = [[f"{name} = {f'{here} {name}'!r}"] for name in NAMES]
    for number in range(chance.randint(2, 4) if here == "main" else chance.randint(0, 2)):
        target = chance.choice(earlier if earlier and chance.random() < 0.9 else MODULES)
        form = chance.choice(["top", "top", "top", "function", "try", "branch"])
        statement, value = an_import(chance, here, target, form == "function")
        # Upper-cased text shows a value; a module in its place has no such method, and is shown as one.
        use = f"print({here!r}, {value}.upper() if hasattr({value}, 'upper') else 'module')"
        if chance.random() < 0.15 and "." in value:
            use = f"{value} = 'set by {here}'"
        block = [f"    {statement}", f"    {use}"]
        pieces.insert(
            chance.randint(len(pieces) - number if chance.random() < 0.85 else 0, len(pieces)),
            {
                "top": [statement, use],
                "function": [f"def load{number}():", *block, f"load{number}()"],
                "try": ["try:", *block, "except (ImportError, AttributeError):", "    print('failed')"],
                "branch": [f"if len({here!r}.title()) % 2 == {chance.randint(0, 1)}:", *block],
            }[form],
        )
    if chance.random() < 0.2:
        pieces.append([f"__all__ = {chance.sample(NAMES, 2)}"])
    return "".join(line + "\n" for piece in pieces for line in piece)


def program(seed):
    chance = random.Random(seed)
    order = [*chance.sample(MODULES, len(MODULES)), "main"]
    paths = (name.replace(".", "/") + ("/__init__.py" if name in PACKAGES else ".py") for name in order)
    return {path: module_text(chance, order[at], order[:at]) for at, path in enumerate(paths)}


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_package_behaves_like_its_source(tmp_path, seed):
    entry = write(tmp_path / "source", program(seed))
    expected = run(entry)
    try:
        texts = {bundle(job(entry, form)).text for form in FORMS}
    except Refusal:
        assert expected.returncode, "only a program that fails by itself may be refused"
        return
    for text in texts:
        ran = run_bundle(tmp_path, text)
        assert (ran.returncode, ran.stdout) == (expected.returncode, expected.stdout), ran.stderr + text
