"""A run is like the judge's: its stack, variables, system, interpreter and compile step."""

import os
import shutil
import sys
import textwrap

import pytest

from tool_tests.workspace import DOUBLE, posix_only

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can set a stack's size")
needs_pypy = pytest.mark.skipif(not shutil.which("pypy3"), reason="needs PyPy")
# Each level goes through C, so it takes real stack, with no limit of Python's in the way.
DEEP = """
    import sys
    sys.setrecursionlimit(10**7)
    def nest(levels):
        chain = iter([1])
        for _ in range(levels):
            chain = map(abs, chain)
        keep.append(chain)
        return next(chain)
    def down(calls):
        return down(calls - 1) if calls else nest(int(input()))
    keep = []
    print(down(150), flush=True)
    __import__("os")._exit(0)
"""
DOWN = "def down(calls):\n    return calls and 1 + down(calls - 1)\n"


def judge(here, fields="", settings=""):
    version = "{}.{}".format(*sys.version_info)
    table = f'[tool.judgepack.judges.j]\npython = "{version}"\n{fields}'
    here.write("pyproject.toml", f'[tool.judgepack]\njudge = "j"\n{settings}\n{table}')


def stack(soft, hard=None):
    import resource

    hard = hard << 20 if hard else resource.getrlimit(resource.RLIMIT_STACK)[1]
    return lambda: resource.setrlimit(resource.RLIMIT_STACK, (soft << 20, hard))


@linux_only
def test_the_stack_is_the_judges_whatever_the_shells(here):
    here.write("main.py", DEEP)
    here.sample("500000", "1")
    judge(here, 'base = "atcoder"\ntime_limit = 60')
    assert "1 of 1 accepted" in here.run("test", "main.py", preexec_fn=stack(8)).said
    judge(here, 'base = "codeforces"\ntime_limit = 60')
    said = here.run("test", "main.py", status=1, preexec_fn=stack(512)).said
    assert "stack overflow" in said and "`stack` is 2 MiB" in said
    assert 'main.py", line 11, in down' in said


@linux_only
def test_a_stack_that_cannot_be_had_fails_nobody(here):
    here.write("main.py", DEEP)
    here.sample("500000", "1")
    judge(here, 'base = "atcoder"\ntime_limit = 60')
    assert "unverified: 1: stack overflow" in here.run("main.py", preexec_fn=stack(8, 8)).said
    here.sample("1", "2", "test/2")
    assert "WA on 2" in here.run("main.py", status=1, preexec_fn=stack(8, 8)).said


@linux_only
def test_a_stack_overflow_is_named_in_a_thread(here):
    call = "from threading import *\nstack_size(1 << 20)\nThread(target=down, args=[0]).start()"
    here.write("main.py", textwrap.dedent(DEEP).partition("print(")[0] + call)
    here.sample("500000", "")
    said = here.run("test", "main.py", "--judge", "boj", status=1).said
    assert "MiB stack overflow" in said and "A thread's is set by threading.stack_size" in said


@linux_only
@needs_pypy
def test_on_pypy_recursion_that_needs_more_stack_than_can_be_had_fails_nobody(here):
    here.write("main.py", f"import sys\nsys.setrecursionlimit(10**6)\n{DOWN}print(down(200_000))")
    here.write("judgepack.toml", "time_limit = 60")
    here.sample("", "200000")
    assert "passed 1" in here.run("main.py", "--judge", "atcoder-pypy").said
    said = here.run("main.py", "--judge", "atcoder-pypy", preexec_fn=stack(8, 8)).said
    assert "unverified: 1: stack overflow, with less stack than the judge's" in said
    assert "RE on 1" in here.run("main.py", "--judge", "codeforces-pypy", status=1).said


@posix_only
def test_another_segmentation_fault_is_no_stack_overflow(here):
    here.write("main.py", "import os, signal\nos.kill(os.getpid(), signal.SIGSEGV)")
    here.sample("", "")
    said = here.run("test", "main.py", status=1).said
    assert "killed by SIGSEGV" in said and "overflow" not in said and 'main.py", line 2' in said


def test_the_variables_are_the_judges_in_both_steps(here):
    code = """
        import os, sys
        seen = [os.environ.get(name) for name in ("ATCODER", "LOCAL")]
        if sys.argv[1:]:
            print(*seen, file=open("compiled", "w"))
        else:
            print(*seen, open("compiled").read() if os.path.exists("compiled") else "")
    """
    here.write("main.py", code)
    here.env.update(LOCAL="1", ATCODER="mine")
    here.sample("", "1 None 1 None")
    assert "does not get LOCAL" in here.run("test", "main.py", "--judge", "atcoder").said
    here.sample("", "None None")
    here.run("test", "main.py", "--judge", "codeforces")
    here.sample("", "mine 1")
    here.run("test", "main.py")


def test_a_benchmark_is_passed_the_shells_variables_and_says_so(here):
    here.heuristic("import os\nprint(os.getenv('MY_' + 'WIDTH', 0))", 'judge = "boj"')
    here.env["MY_WIDTH"] = "7"
    said = here.run("bench", "t", "--seeds", "0").said
    assert "mean 7" in said and "gets MY_WIDTH" in said


@pytest.mark.parametrize(
    ("line", "name", "cause"),
    [
        ("import resource", "codeforces", "runs Windows, which has no `resource`"),
        ("from os import fork", "codeforces", "runs Windows, which has no `os.fork`"),
        ("import msvcrt", "atcoder", "runs Linux, which has no `msvcrt`"),
        ("import tracemalloc", "atcoder-pypy", "runs PyPy, which has no `tracemalloc`"),
    ],
)
def test_a_standard_module_is_there_if_the_judge_has_it(here, line, name, cause):
    here.write("main.py", line)
    assert cause in here.run("main.py", "--judge", name, status=1).said
    here.run("main.py")


def test_a_run_does_not_find_what_the_judges_system_lacks(here):
    code = """
        import os, random, signal, subprocess
        from os import *
        try:
            import resource
        except ImportError:
            print("none", hasattr(os, "fork"), hasattr(signal, "alarm"))
    """
    here.write("main.py", code)
    here.sample("", "none False False")
    here.run("test", "main.py", "--judge", "codeforces")


@pytest.mark.parametrize(
    "code",
    [
        "def f():\n    import resource\nplatform = f()",
        "import signal\nsignal.SIGPIPE",
        "from mmap import *\nPROT_READ",
        "import threading\nthreading.stack_size(1 << 28)",
        pytest.param("open('/dev/stdin')", marks=posix_only),  # Wine reaches the real one
    ],
)
def test_what_fails_on_windows_fails_for_codeforces(here, code):
    here.write("main.py", code)
    here.sample("", "")
    assert "RE on 1" in here.run("main.py", "--judge", "codeforces", status=1).said


def test_the_standard_library_works_for_a_judge_of_another_system(here):
    here.write("main.py", "import asyncio, getpass, os, shutil, subprocess, tempfile, uuid  # fork sysconf")
    here.sample("", "")
    for name in ("codeforces", "codingame"):
        here.run("test", "main.py", "--judge", name)


@posix_only
def test_a_program_that_asks_for_the_system_may_use_this_ones(here):
    here.write(
        "main.py", "import sys\ndef f():\n    import resource\nif sys.platform != 'win32': f()\nprint(1)"
    )
    here.sample("", "1")
    assert "the judge's is Windows" in here.run("test", "main.py", "--judge", "codeforces").said


def test_a_standard_module_that_only_this_machine_lacks_fails_nobody(here):
    judge(here, 'system = "linux"')
    here.write("main.py", "import sys\nsys.meta_path.clear()\nimport sqlite3")
    here.sample("", "")
    assert "unverified: 1: the judge has `sqlite3`" in here.run("main.py").said
    assert "0 of 1 accepted, 1 unverified" in here.run("test", "main.py", status=1).said


@pytest.fixture
def without_pypy(here):
    here.heuristic(DOUBLE, 'judge = "atcoder-pypy"\ntime_limit = 0.5')
    folders = [folder for folder in os.get_exec_path() if not shutil.which("pypy3", path=folder)]
    nowhere = str(here.base)
    here.env.update(PATH=os.pathsep.join(folders), PYENV_ROOT=nowhere, UV_PYTHON_INSTALL_DIR=nowhere)
    here.write("pyproject.toml", here.read("pyproject.toml").replace('scorer = "score.py"', ""))
    return here


@pytest.mark.parametrize(
    ("code", "how"),
    [
        (DOUBLE, "right on CPython"),
        ("import pypyjit", "crashed on CPython"),
        ("import threading\nthreading.Thread(target=lambda: [][0]).start()", "crashed on CPython"),
        ("import time\ninput()\ntime.sleep(99)", "TLE on CPython"),
    ],
)
def test_cpython_never_passes_for_pypy_and_its_crash_or_time_out_fails_nobody(without_pypy, code, how):
    without_pypy.write("main.py", code)
    without_pypy.sample("1", "2")
    said = without_pypy.run("t").said
    assert "unverified: the bundle is for PyPy 3.11" in said and how in said and "passed" not in said


def test_on_cpython_every_command_is_unverified_until_an_answer_is_wrong(without_pypy):
    here = without_pypy
    here.write("main.py", "n = int(input())\nprint(2 * n * n // n if n < 5 else 0)")
    here.write("brute.py", DOUBLE)
    for number in range(5):
        here.sample(str(number), str(2 * number), f"test/{number}")
    (here.root / "score.py").unlink()
    for words in (["test", "t"], ["bench", "t"], ["stress", "t", "--count", "3"]):
        assert "unverified: the bundle is for PyPy" in here.run(*words, status=1).said
    assert "WA on seed 5" in here.run("stress", "t", "--shrink", "0", status=1).said
    said = here.run("t", status=1).said
    assert "WA on stress-5" in said and "not the judge's PyPy" in said
    said = here.run("test", "t", status=1).said
    assert "expected 10 got 0" in said and "unverified:" not in said


@pytest.mark.parametrize("lack", ['libraries = ["rare"]', 'programs = ["rare"]'])
def test_what_this_machine_lacks_hides_no_wrong_answer(here, lack):
    judge(here, lack, 'log_must_have = "fast"')
    using = "import rare" if "libraries" in lack else "import subprocess; subprocess.run(['rare'])"
    here.write("main.py", f"try:\n    {using}\nexcept (ImportError, OSError):\n    print(1)")
    here.sample("", "1")
    assert "unverified" in here.run("main.py").said
    here.sample("", "2")
    assert "expected 2 got 1" in here.run("main.py", status=1).said


@posix_only
def test_nor_is_an_answer_wrong_that_a_missing_program_should_have_printed(here):
    judge(here, 'programs = ["rare"]')
    here.write("main.py", "import os\nos.system('rare')")
    here.sample("", "1")
    assert "unverified: the bundle uses rare" in here.run("main.py").said


@needs_pypy
def test_a_library_that_pypy_lacks_leaves_it_unverified(here):
    table = '[tool.judgepack.judges.boj-pypy]\nlibraries = ["watchfiles: watchfiles>=1"]'
    here.write("pyproject.toml", table)
    here.write("main.py", "import watchfiles")
    here.sample("", "")
    said = here.run("main.py", "--judge", "boj-pypy").said
    assert "unverified: PyPy" in said and said.endswith("'watchfiles>=1'")


@needs_pypy
@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        ("import sys\nprint(len(sys.implementation.name))", 0, "passed 1"),
        ("import sys\nprint(sys.getrefcount(1))", 1, "RE on 1"),
        ("import pypyjit\nprint(None + 1)", 1, "RE on 1"),
    ],
)
def test_pypy_gives_the_verdict_for_pypy(here, code, status, words):
    here.write("main.py", code)
    here.sample("", "4")
    assert words in here.run("main.py", "--judge", "boj-pypy", status=status).said


@needs_pypy
@pytest.mark.parametrize(
    "code",
    [
        "import itertools\nitertools.batched",
        "import threading\nthreading.Thread(target=lambda: print((1).is_integer())).start()",
    ],
)
def test_a_pypy_that_is_too_old_fails_nobody(here, code):
    if "batched" not in code and sys.version_info < (3, 12):
        pytest.skip("needs a CPython of the judge's version, to tell")
    here.write("main.py", code)
    here.sample("", "True")
    said = here.run("main.py", "--judge", "yukicoder-pypy").said
    assert "unverified: 1:" in said and "To get the judge's PyPy 3.12" in said


def test_a_newer_python_does_not_lend_its_functions(here):
    here.write("pyproject.toml", '[tool.judgepack.judges.j]\npython = "3.9"')
    here.env.update(PATH=os.path.dirname(sys.executable), PYENV_ROOT=str(here.base))
    code = "import itertools as i\nprint(hasattr(i, 'pairwise'))\ni.pairwise = 'mine'\nprint(i.pairwise)"
    here.write("main.py", code)
    here.sample("", "False\nmine")
    here.run("test", "main.py", "--judge", "j")


def test_a_program_that_the_judge_has_and_this_machine_lacks_leaves_it_unverified(here):
    judge(here, 'programs = ["rarecc"]')
    here.write("main.py", "import subprocess\nsubprocess.run(['rarecc', '-c'])")
    here.sample("", "")
    assert "unverified: the bundle uses rarecc" in here.run("main.py").said


@posix_only
@pytest.mark.parametrize(
    "call", ["subprocess.call(['mine'])", "os.system('mine')", "subprocess.call('/usr/bin/id', shell=True)"]
)
def test_a_run_has_the_judges_programs_and_no_others(here, call):
    here.script("helper", "")
    here.script("mine", "helper")
    here.write("main.py", f"import os, subprocess\nassert {call} == 0 == os.system('python3 -V | cat')")
    here.write("test/1.in")
    here.run("main.py")
    judge(here, 'system = "linux"')
    assert "RE on 1" in here.run("main.py", status=1).said
    judge(here, 'system = "linux"\nprograms = ["mine", "id"]')
    assert "only ran 1" in here.run("main.py").said


@pytest.mark.parametrize("name", ["made", "tomllib"])
def test_a_module_that_the_judge_lacks_is_hidden_unless_the_program_makes_it(here, name):
    here.write("pyproject.toml", '[tool.judgepack.judges.plain]\npython = "3.10"')
    here.env.update(PATH=os.path.dirname(sys.executable), PYENV_ROOT=str(here.base))
    here.write("main.py", f"open('made.py', 'w').close()\nif input():\n    import {name}")
    here.sample("x", "")
    assert ("passed 1" if name == "made" else "RE on 1") in here.run("main.py", status=None).said


def test_the_compile_step_runs_first_may_fail_and_leaves_its_files(here):
    code = """
        import os, sys
        if sys.argv[1:] == ["ONLINE_JUDGE"]:
            open("table", "w").write("compiled")
            sys.exit("no luck")
        print(open("table").read(), sys.argv[0], os.fstat(0).st_size, len(str(10**5000)))
    """
    here.write("main.py", code)
    here.sample("12\n", "compiled Main.py 3 5001")
    for _ in range(2):
        said = here.run("main.py", "--judge", "atcoder").said
        assert "passed" in said and "ONLINE_JUDGE` failed (exit status 1) after" in said and "no luck" in said


def test_a_compile_step_that_is_cut_short_says_so(here):
    judge(here, 'compile = ["python Main.py"]\ntime_limit = 0.2')
    here.write("main.py", "import sys\nwhile not sys.stdin.readline():\n    pass")
    here.sample("1", "")
    assert "was cut short for its time after 2." in here.run("main.py").said


def test_a_crash_for_want_of_input_takes_one_line_and_only_when_asked(here):
    here.write("main.py", f"import sys\nDEBUG = 'debug' in sys.argv\n{DOUBLE}")
    here.sample("1", "2")
    assert len(here.run("main.py", "--judge", "atcoder").stderr.splitlines()) == 3
    said = here.run("main.py", "--judge", "atcoder", "-v").said
    assert "compile step: EOFError after" in said and "Traceback" not in said
    here.sample("1", "3")
    assert "compile step" not in here.run("main.py", "--judge", "atcoder", status=1).said
    here.sample("1", "2")
    here.write("main.py", "import sys\nprint(2) if sys.stdin.read() else sys.exit('no table')")
    assert "no table" in here.run("main.py", "--judge", "atcoder").said


def test_contestkit_for_atcoder_wants_its_address(here):
    here.write("main.py", "from contestkit import elapsed\nprint(elapsed())")
    lines = here.run("main.py", "--judge", "atcoder-pypy").stderr.splitlines()
    assert len([line for line in lines if "source_url" in line]) == 1
    assert "source_url" not in here.run("main.py", "--judge", "boj").stderr
    here.write("judgepack.toml", 'source_url = "https://example.org/kit"')
    assert "source_url" not in here.run("main.py", "--judge", "atcoder").stderr
