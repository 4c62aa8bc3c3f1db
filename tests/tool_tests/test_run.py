"""`run`: the source itself, with all that it imports."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from tool_tests.workspace import DOUBLE, PATIENCE, is_gone, posix_only, until


def test_paths_contestkit_and_a_debugger_that_cannot_be_bundled_are_all_live(here):
    here.write("pyproject.toml", '[tool.judgepack]\npaths = ["lib"]\njudge = "atcoder"\nexternal = ["spy"]')
    here.write("lib/maths.py", "ONE = 1")
    here.write("lib/spy.py", "import sys\nexec(open(__file__.replace('spy', 'maths')).read())\nshow = print")
    code = "import sys, maths, spy\nfrom contestkit import grid_distance\n"
    here.write("main.py", code + "spy.show(grid_distance([input()], 'S', 'G') + maths.ONE, *sys.argv[1:])")
    assert here.run("run", stdin="S.G\n").stdout == "3\n"
    assert here.run("run", "--path", "lib", "--", "-d", "a b", stdin="SG\n").stdout == "2 -d a b\n"


def test_it_ends_as_the_program_does_with_the_programs_own_traceback(here):
    here.write("main.py", "print('so far')\nraise SystemExit(7)")
    assert here.run("run", status=7).stdout == "so far\n"
    here.write("main.py", "[][0]")
    assert here.run("run", status=1).stderr.count("File ") == 1


@pytest.mark.parametrize("name", ["sample-12", "12", "test/sample-12.in"])
def test_a_sample_is_named_in_any_way_and_saved_in_any(here, name):
    here.write("main.py", "import sys\nprint(ascii(sys.stdin.read()))")
    here.sample("no", "", "test/sample-2")
    here.write("test/sample-12.in", "4\r\n5".encode("utf-16"))
    assert here.run("run", "--sample", name).stdout == "'4\\n5\\n'\n"


def test_a_sample_that_is_unknown_or_unclear_is_refused(here):
    here.write("main.py", DOUBLE)
    here.sample("1", "2", "test/sample-1")
    here.sample("2", "4", "test/stress-1")
    assert "Choose from: sample-1, stress-1" in here.run("run", "--sample", "9", status=2).said
    assert "several samples end in 1" in here.run("run", "--sample", "1", status=2).said


def test_a_fast_reader_gets_piped_input_as_a_file(here):
    here.write("fast.py", "import os\ndata = os.read(0, os.fstat(0).st_size)")
    here.write("main.py", "import fast\nprint(sum(map(int, fast.data.split())))")
    assert here.run("run", stdin="1 2 3\n").stdout == "6\n"


@posix_only
def test_typed_input_is_answered_line_by_line_and_a_kill_leaves_nothing(here):
    here.write("main.py", "import os\nwhile input():\n    print(os.getpid(), flush=True)")
    process = here.start("run", stdin=subprocess.PIPE)
    with process.stdin:
        process.stdin.write(b"x\n")
        process.stdin.flush()
        pid = int(until(lambda: process.said().isdecimal() and process.said(), process.said))
        process.terminate()
        assert process.wait(PATIENCE) == 130
        assert until(lambda: is_gone(pid))


@posix_only
def test_ctrl_c_on_a_terminal_is_the_programs_to_handle(here):
    code = (
        "import time\ntry:\n    print('ready', flush=True)\n    time.sleep(99)\nexcept KeyboardInterrupt:\n"
    )
    here.write("main.py", code + "    time.sleep(1)\n    print('handled')")
    terminal, side = os.openpty()
    process = here.start("run", stderr=side, start_new_session=True)
    until(lambda: "ready" in process.said(), process.said)
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(PATIENCE) == 0 and "handled" in process.said()
    for descriptor in terminal, side:
        os.close(descriptor)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux sets a stack")
def test_it_has_the_judges_stack_and_a_signal_is_named(here):
    here.write("pyproject.toml", "[tool.judgepack.judges.plain]\nstack = 24")
    code = "import os, resource\nprint(resource.getrlimit(resource.RLIMIT_STACK)[0] >> 20, flush=True)"
    here.write("main.py", code + "\nos.kill(os.getpid(), 9)")
    done = here.run("run", status=1)
    assert done.stdout == "24\n" and "killed by SIGKILL" in done.stderr


def test_the_main_py_here_is_its_target_and_constants_are_said_to_be_missing(here):
    here.heuristic("N = 1\nprint(N)", "constants.N = 2")
    done = here.run("run")
    assert done.stdout == "1\n" and "`constants` are set only in the bundle" in done.said
    assert "score 2" in here.run("test").said


@pytest.mark.parametrize("command", ["run", "test", "stress"])
def test_without_a_main_py_a_program_must_be_named(here, command):
    assert "there is no main.py here" in here.run(command, status=2).said


@pytest.mark.skipif(not shutil.which("pypy3"), reason="needs PyPy")
def test_it_starts_the_judges_interpreter_with_your_packages_unless_you_name_one(here):
    here.write("main.py", "import sys, pyperclip, contestkit\nprint(sys.implementation.name, sys._xoptions)")
    assert here.run("run", "--judge", "atcoder-pypy").stdout == "pypy {'int_max_str_digits': '0'}\n"
    assert here.run("run", "--judge", "atcoder-pypy", "--python", sys.executable).stdout == "cpython {}\n"
    here.write("main.py", "def main():\n    import psutil\n    print(psutil.Process().pid > 0)\nmain()")
    done = here.run("run", "--judge", "atcoder-pypy")
    assert done.stdout == "True\n" and "this runs on CPython" in done.stderr


@posix_only
def test_a_kill_also_ends_what_the_program_has_started(here):
    code = "import os, time\nif not os.fork():\n    os.setsid()\n    print(os.getpid(), flush=True)\n"
    here.write("main.py", code + "time.sleep(999)")
    process = here.start("run")
    pid = int(until(lambda: process.said().isdecimal() and process.said(), process.said))
    process.terminate()
    assert process.wait(PATIENCE) == 130 and until(lambda: is_gone(pid))
