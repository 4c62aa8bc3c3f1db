"""What a bundle looks like."""

import ast

import pytest

from bundler_tests.harness import MODES, build, run_bundle, same_in_every_mode
from bundler_tests.test_refusals import install
from judgepack.errors import Refusal

PROGRAM = {
    "main.py": '''\
        """Task A."""
        import sys  # fast input
        from math import *

        from lib import geometry
        from lib.geometry import Square as Shape

        size = 3  # the side


        def unused( x ):
            return   x


        print(geometry.size, Shape(size).area(), file=sys.stdout)
        ''',
    "lib/__init__.py": "",
    "lib/geometry.py": '''\
        # Shapes.

        size = 10  # the default


        # Nobody calls this.
        def perimeter(side):
            return 4 * side


        class Square:
            """A square."""

            def __init__(self, side_length: int) -> None:
                self.side_length = side_length

            def grow(self):
                self.side_length += size

            def area(self):
                return self.side_length ** 2  # exact
        ''',
}


def test_none_keeps_comments_under_a_heading_per_module(tmp_path):
    assert build(tmp_path, PROGRAM, "none").text == (
        '''\
"""Task A."""
import sys  # fast input
from math import *


# ---- lib/geometry.py -------------------------------------------------
# Shapes.

size_geometry = 10  # the default


class Square:
    """A square."""

    def __init__(self, side_length: int) -> None:
        self.side_length = side_length

    def area(self):
        return self.side_length ** 2  # exact


# ---- main.py ---------------------------------------------------------
Shape = Square

size = 3  # the side


def unused( x ):
    return   x


print(size_geometry, Shape(size).area(), file=sys.stdout)
'''
    )


def test_library_keeps_the_solution_as_written(tmp_path):
    text = same_in_every_mode(tmp_path, PROGRAM)["library"]
    assert text.startswith('"""Task A."""\nimport sys  # fast input\nfrom math import *\n')
    assert text.endswith(
        "size = 3  # the side\n\n\ndef unused( x ):\n    return   x\n\n\n"
        "print(size_geometry, Shape(size).area(), file=sys.stdout)\n"
    )
    assert not [word for word in ("A square", "exact", "grow", "int") if word in text.split("print")[0]]


@pytest.mark.parametrize("mode", ["none", "library"])
def test_program_without_libraries_is_unchanged(tmp_path, mode):
    text = "# a\nfrom __future__ import annotations\nimport os, sys\n\n\n\n"
    text += "if __name__ == '__main__':\n\tx: y = 1 ;\n"
    assert build(tmp_path, {"main.py": text}, mode).text == text


def test_solution_keeps_its_comments_and_the_spelling_of_its_fstrings(tmp_path):
    main = """\
        import other
        # above
        import lib  # beside
        # between
        from lib import unused  # beside too
        print(f"{ lib.MOD :>3}\\N{BULLET}"  # inside
              f'{other.X}')
        """
    files = {"main.py": main, "lib.py": "MOD = 7\nunused = 1", "other.py": "X = 1"}
    text = same_in_every_mode(tmp_path, files)["library"]
    assert all(f"# {words}\n" in text for words in ("above", "beside", "between", "beside too"))
    assert text.endswith("print(f\"{ MOD :>3}\\N{BULLET}\"  # inside\n      f'{X}')\n")


def test_configured_paths_are_solution_too(tmp_path):
    text = build(tmp_path, PROGRAM, "library", solution=(tmp_path / "source/lib",)).text
    assert "# Nobody calls this." in text and "def perimeter(side):" in text
    assert run_bundle(tmp_path, text).stdout == "10 9\n"


@pytest.mark.parametrize("mode", MODES)
def test_notices_survive_once(tmp_path, mode):
    licence = "# Copyright 2020 The Kit Project\n# MIT licence\n\n# https://example.org/kit\n"
    files = {
        "main.py": "from kit import a, b, c\nprint(a.f(), b.f())",
        "kit/__init__.py": "",
        "kit/a.py": licence + "def f(): return 1",
        "kit/b.py": '"""See https://example.org/b."""\ndef f():\n    return 2  # from https://example.org/trick',
        "kit/c.py": "# https://example.org/unused\ndef f(): pass",
    }
    text = build(tmp_path, files, mode, source_url="https://example.org/mine").text
    for notice in ("The Kit Project", "MIT licence", "/kit", "org/b", "/trick", "/mine"):
        assert text.count(notice) == 1, text
    assert "/unused" not in text
    assert "example.org" not in build(tmp_path, files, "all", notices=False).text


def test_installed_package_gets_one_line_from_its_metadata(tmp_path):
    metadata = "License-Expression: MIT\nProject-URL: Homepage, https://example.org\n"
    site = install(tmp_path, "kit", {"kit.py": "X = 1"}, metadata)
    text = build(tmp_path, {"main.py": "import kit\nprint(kit.X)"}, site=(site,)).text
    assert text == "# kit MIT https://example.org\na=1\nprint(a)\n"


@pytest.mark.parametrize("url", ["x\nprint('injected')", "x\rprint('injected')", "https://a/?coding=rot13"])
def test_source_url_stays_a_comment(tmp_path, url):
    text = build(tmp_path, {"main.py": "print('é')"}, source_url=url).text
    assert run_bundle(tmp_path, text).stdout == "é\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "first_line"),
    [
        ("utf-8", ""),
        ("utf-8-sig", ""),
        ("utf-8-sig", "# coding: utf-8"),
        ("cp949", "# -*- coding: cp949 -*-"),
        ("shift_jis", "#!/usr/bin/env python\n# vim: set fileencoding=shift_jis :"),
        ("utf-8", "# coding: utf-8-unix"),
    ],
)
def test_encodings_and_line_endings(tmp_path, encoding, first_line, newline):
    def saved(text):
        return f"{first_line}\n{text}".replace("\n", newline).encode(encoding)

    files = {"main.py": saved("import lib\nprint('山', lib.山)"), "lib.py": saved("山 = '''川\n'''")}
    for mode in MODES:
        assert run_bundle(tmp_path, build(tmp_path, files, mode).text).stdout == "山 川\n\n"


@pytest.mark.parametrize("mode", MODES)
def test_no_object_is_named_like_an_import(tmp_path, mode):
    """CPython would compile its method calls the slow way."""
    files = {
        "main.py": "import lib\ndef f(queue, a, b):\n    queue.append(a.pop(b.pop()))\nf([], [], lib.g())",
        "lib.py": "import queue, operator\ndef g(): return queue.Full, operator.add, operator.sub",
    }
    tree = ast.parse(build(tmp_path, files, mode).text)
    imported = {node.asname or node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    assert len(imported) == 2
    assert imported.isdisjoint(node.arg for node in ast.walk(tree) if isinstance(node, ast.arg))


def test_sizes_add_up(tmp_path):
    built = build(tmp_path, PROGRAM)
    assert sum(built.sizes.values()) == len(built.text.encode())
    assert set(built.sizes) == {"main.py", "lib/geometry.py"}


def test_why_gives_the_chain(tmp_path):
    files = {
        "main.py": "import lib\nprint(lib.a())",
        "lib.py": "def a(): return b()\ndef b(): pass\ndef c(): pass",
    }
    why = build(tmp_path, files).why
    assert why("b").splitlines() == [
        "lib.b is in the bundle:",
        "  lib.py:2: def b(): pass",
        "  needed by lib.py:1: def a(): return b()",
        "  needed by main.py:2: print(lib.a())",
        "  which stays because running it has an effect",
    ]
    assert "not in the bundle" in why("lib.c")
    with pytest.raises(Refusal, match="defines no `d`"):
        why("d")
