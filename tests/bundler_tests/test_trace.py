"""A bundle's traceback, translated, reads like the source's."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler_tests.harness import MODES, build, run, run_bundle
from judgepack.errors import Refusal
from judgepack.source_map import SourceMap

LIBRARY = """\
import sys
if sys.version_info < (3,):
    import gone


class Tree:
    def __init__(self):
        self.values = [1]

    def grow(self, extra):
        self.height = extra

    def query(self, index):
        if index == 7:
            return self.height
        if index == 8:
            return self.grow()
        if index == 9:
            return unbound
        for unbound in self.values:
            return self.values[index]
"""
MAIN = """\
import lib

def solve(tree):
    return tree.query(int(input()))

solve(lib.Tree())
"""
FILES = {"main.py": MAIN, "lib.py": LIBRARY}


def frames(traceback):
    return re.findall(r'File "(?:.*[/\\])?(.*)", line (\d+), in (.*)\n +(.*)', traceback)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("index", ["5", "7", "8", "9"])
@pytest.mark.parametrize("real", ["", "print(lib)\n"])
def test_frames_and_message_are_the_sources(tmp_path, mode, index, real):
    built = build(tmp_path, {**FILES, "main.py": MAIN.replace("lib\n\n", "lib\n" + (real or "\n"))}, mode)
    expected = run(tmp_path / "source/main.py", index).stderr
    traceback = run_bundle(tmp_path, built.text, index).stderr
    source_map = SourceMap.from_json(built.source_map.to_json())
    assert source_map.matches(traceback)
    translated = source_map.translate(traceback)
    if "^" in traceback or mode == "none":
        assert frames(translated) == frames(expected)
    else:  # Python 3.10 has no carets to choose among the statements of a joined line
        assert [frame for frame in frames(translated) if frame in frames(expected)] == frames(expected)
    assert translated.splitlines()[-1] == expected.splitlines()[-1].partition(". Did you mean")[0]


def test_joined_line_gives_every_candidate_unless_carets_choose(tmp_path):
    built = build(tmp_path, {"main.py": "def f():\n    x = []\n    print(x)\n    x[0]\nf()"})
    row = built.text.splitlines()[0]
    frame = f'  File "/judge/Main.py", line 1, in a\n    {row}\n'
    assert [line for _, line, *_ in frames(built.source_map.translate(frame))] == ["2", "3", "4"]
    carets = " " * (4 + row.index("print")) + "^^^^^\n"
    assert [line for _, line, *_ in frames(built.source_map.translate(frame + carets))] == ["3"]


def test_frames_of_other_files_pass_through(tmp_path):
    source_map = build(tmp_path, FILES).source_map
    foreign = "  File \"/usr/lib/heapq.py\", line 2, in merge\n    value = next()\nKeyError: 'a'"
    assert not source_map.matches(foreign)
    assert source_map.translate(foreign) == foreign


def test_traceback_without_source_lines_and_with_crlf(tmp_path):
    built = build(tmp_path, FILES)
    pasted = f'File "program.py", line {len(built.text.splitlines())}, in <module>\r\nIndexError\r\n'
    assert frames(built.source_map.translate(pasted)) == [("main.py", "6", "<module>", "solve(lib.Tree())")]


def test_version_1_opens():
    stored = (
        '{"version":1,"rows":["a()"],"places":[[[0,"main.py",4,"","solve()"]]],"names":{"*":{"a":"solve"}}}'
    )
    traceback = "File \"Main.py\", line 1, in <module>\n  a()\nNameError: name 'a' is not defined"
    assert SourceMap.from_json(stored).translate(traceback) == (
        "File \"main.py\", line 4, in <module>\n  solve()\nNameError: name 'solve' is not defined"
    )


@pytest.mark.parametrize(
    ("stored", "said"), [('{"version":2}', "format version 2"), ("[", "damaged"), ("{}", "damaged")]
)
def test_other_maps_are_refused(stored, said):
    with pytest.raises(Refusal, match=said):
        SourceMap.from_json(stored)


def test_any_text_is_taken(tmp_path):
    built = build(tmp_path, FILES)
    frame = st.builds(
        '  File "{}", line {}, in {}'.format,
        st.sampled_from(["Main.py", "", "<string>"]),
        st.integers(0, 30),
        st.text(max_size=3),
    )
    known = st.sampled_from(
        [*("    " + row for row in built.text.splitlines()), "     ^^", "TypeError: a.b() 'c'", ""]
    )

    @settings(derandomize=True, deadline=None, database=None)
    @given(st.lists(frame | known | st.text("ab '\"|^", max_size=9)).map("\n".join))
    def check(text):
        assert built.source_map.matches(text) or built.source_map.translate(text) == text.replace(
            "\r\n", "\n"
        ).replace("\xa0", " ")
        assert built.source_map.translate(text + "\nend").endswith("\nend")

    check()
