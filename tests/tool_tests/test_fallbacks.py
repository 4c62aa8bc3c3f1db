"""What a build does when its first bundle is too large or wrong, and that it says so."""

import pytest

# The depth of the stack is not preserved: importing takes frames, and a hoisted module has none.
DEPTH = """\
def left():
    try:
        return 1 + left()
    except RecursionError:
        return 0
AT_IMPORT = left()
"""
ASKS_FOR_DEPTH = "import lib\nprint(lib.AT_IMPORT < lib.left())\n"


def limit(here, size, settings=""):
    here.write(
        "pyproject.toml", f"[tool.judgepack]\n{settings}\n[tool.judgepack.judges.plain]\nsize_limit = {size}"
    )


@pytest.fixture
def broken(here):
    here.write("lib.py", DEPTH)
    here.write("main.py", ASKS_FOR_DEPTH)
    here.sample("", "True\n")
    return here


def test_a_bundle_that_fails_where_its_source_passes_gives_way_to_the_whole_form(broken):
    said = broken.run("main.py", "-o", "out.py").said
    assert "the fault is judgepack's, not yours" in said and "This is the --no-shake form" in said
    assert "passed 1" in said and DEPTH in broken.read("out.py")
    whole = broken.read("out.py")
    broken.write("judgepack.toml", "shake = false")
    assert "fault" not in broken.run("main.py", "-o", "out.py").said and broken.read("out.py") == whole


def test_test_gives_the_second_opinion_too(broken):
    assert "the fault is judgepack's" in broken.run("test", "main.py", status=1).said
    assert "1 of 1 accepted" in broken.run("test", "main.py", "--no-shake").said


def test_a_whole_form_that_does_not_fit_is_not_delivered(broken):
    limit(broken, 500)
    broken.write("out.py", "old")
    said = broken.run("main.py", "-o", "out.py", status=1).said
    assert "the fault is judgepack's" in said and "no way out: the bundle has" in said
    assert broken.read("out.py") == "old" and "NOT UPDATED" in said


def test_a_wrong_solution_is_not_blamed_on_judgepack(broken):
    broken.sample("", "neither\n")
    said = broken.run("main.py", status=1).said
    assert "WA on 1" in said and "fault" not in said


def test_nor_is_a_solution_that_fails_only_at_times(here):
    marker = here.base / "ran"
    here.write("main.py", f"import os\nprint(os.path.exists({str(marker)!r}))\nopen({str(marker)!r}, 'w')")
    here.sample("", "True\n")
    assert "fault" not in here.run("main.py", status=1).said


def test_an_untrue_setting_is_named(here):
    here.write("setup_io.py", "print('ready')")
    here.write("main.py", "import setup_io\nprint(1)")
    here.sample("", "ready\n1\n")
    assert 'no_side_effects = ["setup_io"]' in here.run("main.py").said
    here.write("judgepack.toml", 'no_side_effects = ["setup_io"]')
    assert "your `no_side_effects` is untrue" in here.run("main.py").said


def test_names_are_shortened_only_over_the_limit(here):
    name = "a_long_name" * 20
    here.write("lib.py", f"def {name}(): return 1\ndef f(): return {name}() + {name}()")
    here.write("main.py", "from lib import f\nprint( f() )")
    roomy = here.run("main.py")
    assert name in roomy.stdout and "shortened" not in roomy.said
    limit(here, 400)
    tight = here.run("main.py")
    assert name not in tight.stdout and "print( f() )" in tight.stdout
    assert "limit, so they are shortened" in tight.said


def test_an_oversize_refusal_names_the_costliest_line_and_its_way_out_works(here):
    here.write("lib.py", f"def f():\n    '{'word ' * 400}'\n    return 1")
    here.write("main.py", "from lib import f\nprint(f(), bool(len.__doc__))")
    limit(here, 1000)
    said = here.run("main.py", status=1).said
    assert "main.py:2: `.__doc__` withholds drop-docstrings, which costs most" in said
    assert "word" not in here.run("main.py", *said[said.index("--grant") :].split()).stdout
    assert "drop-docstrings" in here.run("main.py", "--grant", "docstrings", status=2).said


def test_text_that_must_stay_is_compressed_only_over_the_limit_and_where_that_is_allowed(here):
    comments = "    # a comment\n" * 400
    here.write("kit/lib.py", f"def f():\n{comments}    return 1  # \uac00")
    here.write("main.py", "import inspect\nfrom kit.lib import f\nprint(len(inspect.getsource(f).split()))")
    here.sample("", "1206\n")
    assert comments in here.run("main.py").stdout
    limit(here, 3000)
    tight = here.run("main.py")
    assert "so it is compressed" in tight.said and "passed 1" in tight.said and "inspect" in tight.stdout
    limit(here, "3000\nbans_obfuscation = true")
    assert "withholds reprint" in here.run("main.py", status=1).said
    assert "so it is compressed" in here.run("main.py", "--minify", "all").said
