"""A hostile machine: full disks, closed pipes, odd locales, signals."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

from judgepack.commands import COMMANDS
from tool_tests.workspace import CHECKOUT, DOUBLE, PATIENCE, is_gone, posix_only, until

pytestmark = posix_only
# psutil, which has a back end for each system, imports `pwd` and `resource` in Linux's.
POSIX_ONLY = ["fcntl", "termios", "tty", "pty", "grp", "readline"]


@pytest.fixture(autouse=True)
def as_a_process(here):
    here.spawns = True


def test_a_full_disk_leaves_the_old_file_and_no_draft(here):
    import resource

    here.write("main.py", f"print({'x' * 5000!r})")
    here.write("out.py", "old")
    here.env["PYTHONPYCACHEPREFIX"] = str(here.base / "bytecode")  # which the limit would cut short

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    said = here.run("main.py", "-o", "out.py", status=1, preexec_fn=fill_the_disk).said
    assert "cannot write out.py" in said
    assert "OLD" in said
    assert here.read("out.py") == "old"
    assert not list(here.root.glob("*.tmp"))


@pytest.mark.parametrize("words", [["main.py"], ["judges"], ["test", "main.py"]])
def test_a_closed_pipe_is_met_in_silence(here, words):
    here.write("main.py", DOUBLE)
    here.sample("1", "2")
    reader, writer = os.pipe()
    os.close(reader)
    process = here.start(*words, stdout=writer)
    os.close(writer)
    assert process.wait(PATIENCE) == 1
    assert process.said() == ""


def test_a_cache_that_cannot_be_written_fails_no_build(here):
    here.env["XDG_CACHE_HOME"] = str(here.write("a file"))
    here.write("main.py", "from contestkit import elapsed\nprint(elapsed() > 0)")
    here.sample("", "True")
    assert "passed" in here.run("main.py").said


@pytest.mark.parametrize("encoding", ["ascii", "cp949", "cp932"])
def test_the_locale_changes_no_byte(here, encoding):
    here.write("풀이.py", "print(input() + '😀é')")
    here.sample("한글\n", "한글😀é\n")
    wanted = here.run("풀이.py").stdout
    here.env.update(PYTHONIOENCODING=encoding, LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0")
    here.write("main.py", here.read("풀이.py"))
    assert here.run("main.py").stdout.endswith(wanted[wanted.index("print") :])
    here.sample("한글\n", "다름😀\n")
    assert "WA" in here.run("test", "main.py", status=1).said


def test_a_loop_of_links_is_named(here):
    here.write("main.py", DOUBLE)
    (here.root / "test").mkdir()
    (here.root / "test/1.in").symlink_to("1.in")
    assert "cannot read test/1.in: Too many levels" in here.run("main.py", status=1).said


def test_the_output_may_be_a_link_or_a_device_and_keeps_its_mode(here):
    here.write("main.py", DOUBLE)
    here.write("real.py", "old").chmod(0o750)
    (here.root / "link.py").symlink_to("real.py")
    here.run("main.py", "-o", "link.py")
    assert DOUBLE in here.read("real.py")
    assert (here.root / "real.py").stat().st_mode & 0o777 == 0o750
    assert DOUBLE in here.run("main.py", "-o", "/dev/stdout").stdout


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("sleeper", ["main.py", "gen.py", "score.py"])
def test_signals_leave_no_process_and_no_folder_and_name_every_old_file(here, name, sleeper):
    note = here.base / "pid"
    here.heuristic("print(1)", 'time_limit = 999\n[tool.judgepack.targets.later]\nentry = "main.py"')
    here.write(sleeper, f"import os, time\nopen({str(note)!r}, 'w').write(str(os.getpid()))\ntime.sleep(999)")
    here.write("submissions/t.py", "old")
    here.write("submissions/later.py", "old")
    number = getattr(signal, name)
    process = here.start(preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    pid = int(until(lambda: note.exists() and note.read_text(), process.said))
    for _ in range(20):  # an impatient user
        process.send_signal(number)
        time.sleep(0.001)
    assert process.wait(PATIENCE) in (130, -number)  # the interpreter drops its handlers as it exits
    assert process.said().startswith("interrupted NOT UPDATED: submissions/t.py and submissions/later.py")
    assert is_gone(pid)
    assert not os.listdir(here.base / "tmp")


@pytest.mark.parametrize("culprit", ["main.py", "gen.py", "test/1.in"])
def test_a_full_temporary_folder_is_named_and_nobody_is_blamed(here, culprit):
    mounting = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mounting += ['mount -t tmpfs -o size=200k none "$TMPDIR" && exec "$@"', "-"]
    if not shutil.which("unshare") or subprocess.run([*mounting, "true"], env=here.env).returncode:
        pytest.skip("needs a private mount")
    here.tool[:0] = mounting
    here.heuristic("print(1)")
    flood = "import os\ntry: os.write(1, bytes(10**6))\nexcept OSError: pass"
    here.write(culprit, flood if culprit.endswith(".py") else "1" * 10**6)
    said = here.run("test", "t", status=1).said
    assert said.startswith("error: the disk of the temporary folder") and "is full" in said


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_no_color_is_set(here, no_color):
    here.write("main.py", "print('\\x1b]0;title\\x07')")
    here.sample("", "plain")
    here.env.update(NO_COLOR=no_color, TERM="xterm")
    screen, terminal = os.openpty()
    here.start("test", "main.py", stdout=terminal, stderr=subprocess.DEVNULL).wait(PATIENCE)
    shown = os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert (b"\x1b[" in shown) == (not no_color)
    assert b"\\x1b]0;title" in shown  # what a solution prints cannot drive the terminal


def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file_and_no_lasting_draft(here):
    here.write("out.py", "old")
    dying = """if True:
        import pathlib, resource, signal
        from judgepack.host import files
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # ends it at the limit, with no clean-up
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        files.write_text(pathlib.Path("out.py"), "x" * 100_000)
    """
    env = {**here.env, "PYTHONPATH": str(CHECKOUT / "src")}
    assert subprocess.run([sys.executable, "-c", dying], cwd=here.root, env=env).returncode == -signal.SIGXFSZ
    assert here.read("out.py") == "old"
    drafts = list(here.root.glob(".*"))
    assert len(drafts) == 1
    for draft in drafts:
        os.utime(draft, (0, 0))
    here.run(here.write("main.py", DOUBLE), "-o", "out.py")
    assert not list(here.root.glob("*.tmp"))


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_stream_may_be_closed_from_the_start(here, descriptor):
    here.write("main.py", DOUBLE)
    here.sample("1", "2")
    done = here.run("main.py", preexec_fn=lambda: os.close(descriptor))
    assert done.stdout == DOUBLE * (descriptor != 1)
    assert ("passed" in done.stderr) == (descriptor != 2)
    here.run("trace", status=1, preexec_fn=lambda: os.close(descriptor))


def test_the_commands_need_no_posix_only_module(here):
    here.write("main.py", DOUBLE)
    here.write("site/sitecustomize.py", f"import sys\nsys.modules.update(dict.fromkeys({POSIX_ONLY}))")
    here.env["PYTHONPATH"] = str(here.root / "site")
    assert here.run("main.py").stdout == DOUBLE
    here.env["PYTHONPATH"] += os.pathsep + str(CHECKOUT / "src")
    here.tool[1:] = ["-c", "; ".join(f"import judgepack.commands.{command}" for command in COMMANDS)]
    here.run()


@pytest.mark.parametrize("name", ["main.py", "lib.py", "judgepack.toml", "test", "test/1.in", "out"])
def test_what_may_not_be_read_or_written_is_named(here, name):
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root reads everything")
        here.tool[:0] = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    for file, content in {
        "main.py": "import lib",
        "lib.py": DOUBLE,
        "judgepack.toml": "",
        "out/a.py": "",
    }.items():
        here.write(file, content)
    here.sample("1", "2")
    (here.root / name).chmod(0)
    said = here.run("main.py", "-o", "out/a.py", status=1).said
    (here.root / name).chmod(0o700)
    assert re.search(rf"{name}\S*: Permission denied", said)
