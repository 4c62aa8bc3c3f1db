"""A compiled program as a process: its end, its memory, its dialogue, and its modules."""

import subprocess
import sys

import pytest

from judgepack.compiler.pipeline import translate
from judgepack.translation import source_of

pytestmark = pytest.mark.slow


def test_an_uncaught_exception_flushes_and_names_its_file_and_line(execute):
    library = "def first(items):\n    return items[0]\n\ndef share(n):\n    return first([n]) // first([0])\n"
    ran = execute({"main.py": "from lib import share\nprint('before')\nshare(1)\n", "lib.py": library})
    assert (ran.returncode, ran.stdout) == (1, b"before\n")
    assert ran.stderr.decode().splitlines()[1:] == [
        '  File "lib.py", line 5',
        "ZeroDivisionError: division by zero",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
def test_cycles_are_freed(tmp_path, compiled):
    text = "for i in range(4000):\n    ring = [i] * 100_000\n    ring[0] = ring\nprint(ring[0][1])\n"
    (tmp_path / "main.py").write_text(text)
    [program] = compiled(translate(source_of(tmp_path / "main.py")), "-O1")
    assert subprocess.check_output(["sh", "-c", 'ulimit -v 200000; exec "$0"', program]) == b"3999\n"


def test_a_dialogue_needs_no_flush_before_input(tmp_path, compiled):
    (tmp_path / "main.py").write_text(
        "for turn in range(2):\n    print('?', turn)\n    print('!', input())\n"
    )
    command = compiled(translate(source_of(tmp_path / "main.py")))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        assert process.stdout.readline() == b"? 0\n"
        process.stdin.write(b"yes\n")
        assert [process.stdout.readline() for _ in range(2)] == [b"! yes\n", b"? 1\n"]
        assert process.communicate(b"no\n")[0] == b"! no\n"


def test_modules_that_keep_their_namespaces(agrees):
    main = """\
def late():
    import shapes.square
    from shapes import circle, UNIT
    shapes.square.SIDES += 1
    return shapes.square.area(UNIT), circle(2), shapes.square.SIDES
print("start")
print(late(), late())
"""
    files = {
        "shapes/__init__.py": "print('package')\nUNIT = 3\nfrom .circle import circle\n",
        "shapes/circle.py": "from shapes import UNIT\nfrom . import square\ndef circle(r): return r * UNIT\n",
        "shapes/square.py": "import shapes\nprint('square')\nSIDES = 4\ndef area(x): return x * SIDES\n",
    }
    agrees({"main.py": main, **files})


def test_any_name_is_the_users_to_take(agrees):
    names = (
        "N N_x N_2 my up first a f Value main int_ _ __ x_ x__ 距離 errno stdin linux t1 in_main NULL".split()
    )
    lines = [f"{name} = len(str({index}))" for index, name in enumerate(names)]
    lines += [f"def each():\n    yield from ({', '.join(names)})", "print(*each())"]
    lines += [f"def call({', '.join(names)}): return lambda: {' - '.join(names)}", "print(call(*each())())"]
    agrees({"main.py": "\n".join(lines)})


def test_products_are_not_fused_with_sums(agrees):
    text = "a, b, c = (float(x) for x in input().split())\nx = a / 1\nprint(x * b + c, (x + b) ** 2)\n"
    agrees({"main.py": text}, b"0.1 10 -1", ["-O2", "-march=native"])


# Each alone, since a large program links members that a small one must find by itself.
ALONE = [
    "print({1: 2, 3: 4}.keys() & {1: 0}.keys())",
    "from functools import reduce\nfrom operator import sub\nprint(reduce(sub, [{1: 2}.keys(), {}.keys()]))",
    "from collections import *\nprint(deque([1]).copy(), defaultdict(int).copy() | {}, Counter('aa').copy())",
    "from collections import OrderedDict\nprint((lambda **named: named)(**OrderedDict(a=1).copy()))",
    "print((chr(37) + 'd') % 3)",
]


@pytest.mark.parametrize("text", ALONE)
def test_a_small_program_links_all_that_it_needs(agrees, text):
    agrees({"main.py": text})


def test_large_tables_are_data(agrees, tmp_path):
    rows = [(n, -(7**n), n / 3, f"'{n},\0é한", b"\0,%d" % n, None, n > 2) for n in range(300)]
    lists = [[n, [str(n)]] for n in range(300)]
    text = f"def make(): return {lists}\nmake()[0].pop()\nprint(make(), {tuple(rows)}, {dict(lists)}, {rows})"
    agrees({"main.py": text})
    assert (tmp_path / "Main.cpp").read_text(encoding="utf-8").count("tuple({") < 10
