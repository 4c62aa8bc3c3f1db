"""The clipboard, `--watch` and `trace`."""

import base64
import os
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judgepack.deliver import tracebacks
from judgepack.host import cache
from tool_tests.workspace import DOUBLE, PATIENCE, is_gone, linux_only, posix_only, saving, until, x11


@linux_only
def test_copy_on_x11_and_wayland(here):
    here.write("main.py", "print('한글')")
    text = here.run("main.py").stdout
    board = x11(here)
    done = here.run("main.py", "--copy")
    assert (done.stdout, board.read_text(encoding="utf-8")) == ("", text)
    assert "-> the clipboard" in done.stderr
    here.script("wl-copy", f'cat > "{board}2"')
    here.script("wl-paste", f'cat "{board}2"')
    here.env["WAYLAND_DISPLAY"] = "unused"
    here.run("main.py", "--copy")
    assert (here.base / "board2").read_text(encoding="utf-8") == text


@linux_only
@pytest.mark.parametrize("helper", [True, False])
def test_a_copy_that_did_not_arrive_is_a_failure(here, helper):
    here.write("main.py", DOUBLE)
    here.spawns = True
    if helper:
        x11(here)
        here.script("xclip", "cat > /dev/null < /dev/null; exit 1")
    said = here.run("main.py", "--copy", "-o", "out.py", status=1).said
    assert "could not copy" in said
    assert "NOT UPDATED: the clipboard is OLD" in said
    assert DOUBLE in here.read("out.py")


@linux_only
def test_over_ssh_the_terminal_gets_osc_52(here):
    here.write("main.py", DOUBLE)
    here.env["SSH_CONNECTION"] = "unused"
    assert "has no terminal" in here.run("main.py", "--copy", status=1, start_new_session=True).said
    screen, terminal = os.openpty()

    def adopt():
        os.close(os.open(os.ttyname(terminal), os.O_RDWR))

    assert "OSC 52" in here.run("main.py", "--copy", start_new_session=True, preexec_fn=adopt).said
    sent = re.fullmatch(rb"\x1b\]52;c;(.*)\a", os.read(screen, 10_000))
    os.close(screen)
    os.close(terminal)
    assert base64.b64decode(sent[1]).decode() == here.run("main.py").stdout


@linux_only
def test_watch_follows_saves_through_failures(here):
    board = x11(here)
    here.write("lib/twice.py", "def f(n): return 2 * n")
    here.write("main.py", "from twice import f\nprint(f(int(input())))")
    here.sample("2", "4")
    process = here.start("main.py", "--watch", "--copy", "--path", "lib", "-o", "out.py", "--minify", "none")
    after = saving(here, process)
    assert "passed" in after("lib/twice.py", "def f(n): return n + n")
    assert "n + n" in board.read_text()
    assert "are OLD" in after("lib/twice.py", "from later import f")
    assert "n + n" in board.read_text()
    assert "passed" in after("lib/later.py", "def f(n): return n * n")
    assert "are OLD" in after("judgepack.toml", "judge = 'unknown'")
    assert "passed" in after("judgepack.toml", "")
    assert "WA on 1" in after("test/1.out", "5")
    here.write("rule.py", "")
    here.write("check.py", "import rule")
    assert "passed" in after("judgepack.toml", 'checker = "check.py"')
    assert "WA on 1" in after("rule.py", "exit(1)")
    assert "is at fault" in after("rule.py", "typo")
    assert process.said().count("saved") == 9


@posix_only
def test_test_can_watch_too_even_a_library_that_was_broken_from_the_start(here):
    here.write("main.py", "import pkg.inner")
    here.write("lib/pkg/inner.py", "print(")
    here.sample("2", "4")
    process = here.start("test", "main.py", "--watch", "--path", "lib")
    until(lambda: "Watching" in process.said(), process.said)
    here.write("lib/pkg/inner.py", DOUBLE)
    assert until(lambda: "1 of 1 accepted" in process.said(), process.said)
    process.terminate()
    assert process.wait(PATIENCE) == 0


@posix_only
@pytest.mark.parametrize("words", [["main.py", "-o", "out.py"], [".", "-o", "out.py"], ["test", "main.py"]])
def test_a_save_cancels_the_run_that_hangs(here, words):
    note, entry = here.base / "pid", "a.py" if "." in words else "main.py"
    here.write("judgepack.toml", "time_limit = 9999")
    here.write(entry, "")
    here.sample("2", "4")
    after = saving(here, process := here.start(*words, "--watch"))
    here.write(entry, f"import os, time\nprint(os.getpid(), file=open({str(note)!a}, 'w'))\ntime.sleep(9999)")
    pid = int(until(lambda: note.exists() and note.read_text(), process.said))
    said = after(entry, DOUBLE)
    assert "Cancelled by a save" in said and re.search("passed 1|1 of 1 accepted", said) and is_gone(pid)


@posix_only
def test_only_a_change_of_content_is_a_save(here):
    entry = here.write("c/a.py", "print(1)")
    after = saving(here, process := here.start("--watch", "c", "-o", "out.py"))
    entry.chmod(0o755)
    os.link(entry, here.base / "backup")
    here.write("draft", "print(1)").replace(entry)
    here.write("draft", "print(1)").replace(here.root / "c/e.py")
    after("c/b.py", "print(2)")
    assert not re.search(r"\b[ae]\.py", process.said())
    stamp = entry.stat()
    here.write("c/a.py", "print(3)")
    os.utime(entry, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    until(lambda: here.read("out.py") == "print(3)\n", process.said)


def crash_of(here, name):
    """The traceback of a fresh bundle, saved under another name as a judge would."""
    here.write("judge/Main.py", here.run(name, "--minify", "all").stdout)
    ran = subprocess.run([sys.executable, "Main.py"], cwd=here.root / "judge", capture_output=True, text=True)
    return ran.stderr


def test_trace_finds_the_build_that_a_traceback_came_from(here):
    assert "no build is remembered" in here.run("trace", status=1).said
    here.write("lib.py", "\n\ndef share(total, people):\n    return total // people\n")
    here.write("a.py", "from lib import share\nprint(share(1, 0))\n")
    here.write("b.py", "\n\n\n\nprint([][1])\n")
    first = crash_of(here, "a.py")
    second = crash_of(here, "b.py")
    assert 'lib.py", line 4, in share' in here.run("trace", stdin=first.replace("\n", "\r\n")).stdout
    for words in ([], ["b.py"], ["judge/Main.py"]):
        assert 'b.py", line 5' in here.run("trace", *words, stdin=second).stdout
    assert "may be off" in here.run("trace", "a.py", stdin=second).stderr
    assert "matches no" in here.run("trace", stdin=second.replace("[]", "()"), status=1).said


def test_the_cache_keeps_only_the_newest(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for number in range(cache.MOST_ENTRIES + 5):
        cache.store("s", f"{number:03}", "text")
    assert len(cache.newest_first("s")) == cache.MOST_ENTRIES
    assert (cache.load("s", "004"), cache.load("s", "005")) == (None, "text")


@pytest.mark.parametrize("file", ["Main.py", "submit.py"])
def test_trace_takes_a_paste_that_lost_its_indentation_or_its_source_lines(here, file):
    here.write("lib.py", "\n\ndef share(total, people):\n    return total // people\n")
    here.write("a.py", "from lib import share\nprint(share(1, 0))\n")
    lines = crash_of(here, "a.py").replace("Main.py", file).splitlines()
    here.run(here.write("later.py", "print(1)\n" * 20))
    flat = here.run("trace", stdin="\n".join(line.strip() for line in lines))
    assert 'lib.py", line 4, in share' in flat.stdout
    assert "may be off" not in flat.stderr
    bare = "\n".join(line for line in lines if not line.startswith("    "))
    assert "after `trace`" in here.run("trace", stdin=bare, status=int(file != "Main.py")).said
    named = here.run("trace", "a.py", stdin=bare)
    assert 'lib.py", line 4, in share' in named.stdout
    assert "may be off" in named.stderr


@given(
    st.lists(st.sampled_from(['File "a", line 1', "  ", "\n", "^", "x", "KeyError", ", in f"])).map("".join)
)
def test_mending_any_paste_keeps_its_frames(text):
    for mend in (tracebacks.indented, tracebacks.by_numbers_alone):
        assert len(re.findall(r'^ *File ".*line 1$', mend(text + "\nend"), re.M)) >= len(
            re.findall(r'^ *File "a", line 1$', text, re.M)
        )
