"""A contest's folder: where `listen` puts its problems, and one `--watch` on them all."""

import json
import re

import pytest

from judgepack.companion.problem import Problem
from judgepack.config.project import find
from tool_tests.workspace import (
    CHECKOUT,
    DOUBLE,
    PATIENCE,
    linux_only,
    listen,
    posix_only,
    saving,
    until,
    x11,
)

TASKS = "https://atcoder.jp/contests/{0}/tasks/{1}".format


def sent(url, name="D - Ice", group="AtCoder - Some Contest", given="2", expected="4"):
    return {"name": name, "group": group, "url": url, "tests": [{"input": given, "output": expected}]}


def placed(root, pattern, *details, **more):
    project = find(root)._replace(problem_path=pattern)
    saved = Problem.parse(json.dumps(sent(*details, **more)).encode()).save(root, project)
    return saved.solution.relative_to(root).as_posix()


@pytest.mark.parametrize(
    "url, path",
    [
        (TASKS("abc311", "abc311_d") + "?lang=en", "atcoder/abc311/d"),
        (TASKS("abc042", "arc058_a"), "atcoder/abc042/arc058-a"),
        (TASKS("tessoku-book", "tessoku_book_ab"), "atcoder/tessoku-book/ab"),
        ("https://codeforces.com/contest/1900/problem/E2", "codeforces/1900/e2"),
        ("https://m1.codeforces.com/problemset/problem/1900/A", "codeforces/1900/a"),
        ("https://codeforces.com/group/xY/contest/77/problem/B", "codeforces/77/b"),
        ("https://codeforces.com/gym/104114/problem/C", "codeforces/104114/c"),
        ("https://www.acmicpc.net/problem/1194", "acmicpc/some-contest/1194"),
        ("https://www.acmicpc.net/contest/problem/900/3", "acmicpc/900/3"),
        ("https://jungol.co.kr/problem/1000", "jungol/some-contest/1000"),
        ("https://cses.fi/problemset/task/1068/", "cses/some-contest/1068"),
        ("https://open.kattis.com/contests/ab12/problems/hello", "kattis/ab12/hello"),
        ("http://usaco.org/index.php?page=viewproblem2&cpid=987", "usaco/some-contest/987"),
        ("https://example.org/contests/%2e%2e/tasks/%2e%2e", "example/contest/d-ice"),
        ("", "site/some-contest/d-ice"),
    ],
)
def test_the_site_the_contest_and_the_problem_come_from_the_address(tmp_path, url, path):
    assert placed(tmp_path, "{site}/{contest}/{problem}", url) == path + "/main.py"


@pytest.mark.parametrize(
    "pattern, end", [("{group}/{title}", "/d-ice/main.py"), ("{group}/{problem}.py", "/d.py")]
)
def test_two_contests_never_share_a_folder_and_one_keeps_its_own(tmp_path, pattern, end):
    title, folder = "AtCoder - " + "long " * 20, "long-" * 9 + "lon"
    for _ in range(2):
        assert placed(tmp_path, pattern, TASKS("x1", "x1_d"), group=title + "1") == folder + end
        assert placed(tmp_path, pattern, TASKS("x2", "x2_d"), group=title + "2") == folder + "-2" + end
        assert placed(tmp_path, pattern, "https://a.org/d", group=title + "3") == folder + "-3" + end
    assert placed(tmp_path, pattern, TASKS("x2", "x2_e"), "E", title + "2").startswith(folder + "-2/e")
    assert placed(tmp_path, pattern, "https://a.org/e", "E", title + "3").startswith(folder + "-3/e")


def test_equal_names_on_two_sites_are_told_apart(tmp_path):
    urls = [f"https://{site}.org/contest/7/problem/A" for site in ("one", "two")]
    assert [placed(tmp_path, "{contest}/{problem}.py", url) for url in urls] == ["7/a.py", "7-2/a.py"]
    assert [placed(tmp_path, "{contest}_{problem}.py", url) for url in urls] == ["7_a.py", "7_a-2.py"]


def test_a_problem_whose_settings_lack_the_contests_title_keeps_its_place(tmp_path):
    (folder := tmp_path / "some-contest/d-ice").mkdir(parents=True)
    (folder / "judgepack.toml").write_bytes(b"\xef\xbb\xbf# D - Ice\r\n# https://a.org/d\r\nversion = 1\r\n")
    assert placed(tmp_path, "{group}/{title}", "https://a.org/d") == "some-contest/d-ice/main.py"
    assert placed(tmp_path, "{group}/{title}", "https://a.org/e", "E") == "some-contest/e/main.py"


@pytest.mark.parametrize("pattern", ["{contest}", "{problem}{x}", "{problem", "../{problem}", "/{problem}"])
def test_a_bad_pattern_is_refused_before_the_contest(here, pattern):
    assert "--to must be a path" in here.run("listen", "--to", pattern, status=2).said
    here.write("pyproject.toml", f'[tool.judgepack]\nproblem_path = "{pattern}"')
    assert "pyproject.toml:2: `problem_path` must be a path" in here.run("listen", status=1).said


def test_each_file_has_its_own_samples_and_limits_and_is_opened_once(here):
    here.write("edit.py", "import sys\nprint('opened', ascii(sys.argv[1:]), flush=True)")
    assert "no program `absent`" in here.run("listen", "--open", "absent", status=2).said
    post = listen(here, "--to", "{contest}/{problem}.py", "--open", "edit.py -r")
    for problem in [sent(TASKS("x1", "x1_a"))] * 2 + [
        {**sent(TASKS("x1", "x1_b"), expected="9"), "timeLimit": 7000}
    ]:
        assert post(problem) == 200
    until(lambda: "b.py']" in post.said() and "a.py']" in post.said(), post.said)
    assert post.said().count("opened") == 2
    assert ascii(["-r", str(here.root / "x1/a.py")]) in post.said()
    here.write("x1/a.py", DOUBLE)
    here.write("x1/b.py", "print(9)")
    said = here.run("test", "x1").said
    assert " s of 2 x1/a.py" in said and " s of 7 x1/b.py" in said and "2 passed" in said


@linux_only
def test_one_watch_follows_the_problem_that_is_saved(here):
    board = x11(here)
    here.write("pyproject.toml", '[tool.judgepack]\npaths = ["lib"]\nminify = "none"')
    here.write("lib/maths.py", "def twice(n): return 2 * n")
    here.write("x1/a/main.py", "")
    here.sample("2", "4", "x1/a/test/1")
    process = here.start("--watch", "x1")
    after = saving(here, process)
    assert not board.exists()
    assert "passed 1" in after("x1/a/main.py", "from maths import twice\nprint(twice(int(input())))")
    assert "passed 1" in after("lib/maths.py", "def twice(n): return n + n")
    assert "n + n" in board.read_text()
    here.sample("3", "9", "x1/test/b/1")
    said = after("x1/b.py", "print(8)")
    assert "x1/b.py: WA on 1" in said and "the clipboard is OLD" in said and "n + n" in board.read_text()
    assert "passed 1" in after("x1/test/b/1.out", "8")
    assert "Passed over" in after("x1/notes.py", "print('no solution')", "x1/notes.judgepack.toml.")
    assert board.read_text() == "print(8)\n"
    process.terminate()
    assert process.wait(PATIENCE) == 0


@linux_only
def test_neither_a_library_nor_a_broken_configuration_leaves_the_clipboard_wrong_in_silence(here):
    board = x11(here)
    here.write("pyproject.toml", settings := '[tool.judgepack]\npaths = ["lib"]\nminify = "none"\n')
    here.write("lib/z.py", "Z = 1")
    here.write("y.py", "Y = 1")
    process = here.start("--watch")
    after = saving(here, process)
    assert "Passed over" in after("lib/z.py", "Z = 2", "z.judgepack.toml.")
    after("a.py", "from y import Y\nfrom z import Z\nprint(Y + Z)")
    assert "a.py -> the clipboard" in after("y.py", "Y = 3")
    assert "the clipboard is OLD" in after("pyproject.toml", settings + "typo = 1")
    assert "the clipboard is OLD" in after("b.py", "print('b')")
    assert "print(Y + Z)" in board.read_text()
    assert "b.py -> the clipboard" in after("pyproject.toml", settings)


@posix_only
def test_a_file_that_is_passed_over_becomes_a_problem_as_the_message_says(here):
    after = saving(here, here.start("--watch", ".", "-o", "submit.py"))
    here.write(after("sol.py", "print(1)", ".toml.").split()[-1].rstrip("."), "")
    assert "sol.py -> submit.py" in after("sol.py", "print(2)")


@pytest.mark.parametrize("output", ["x1/b.py", "x1/c/main.py", "x1/../x1/z.py"])
def test_a_contests_output_is_never_one_of_its_problems(here, output):
    here.write("x1/b.py", "print('b')")
    said = here.run("--watch", "x1", "-o", output, status=2).said
    assert "is named like a problem" in said and "OLD" not in said


@posix_only
@pytest.mark.parametrize("output", ["x1/submit.py", "Main.py"])
def test_a_contests_output_follows_the_problem_that_is_saved(here, output):
    here.write("x1/a.py", "")
    after = saving(here, here.start("--watch", "x1", "-o", output))
    for name in "ab":
        after(f"x1/{name}.py", source := f"print('{name}')\n")
        assert (here.root / output).read_text() == source


def test_one_problem_may_come_from_several_addresses(tmp_path):
    urls = (
        "https://codeforces.com/contest/7/problem/A?locale=en",
        "https://m1.codeforces.com/problemset/problem/7/A",
    )
    assert {placed(tmp_path, "{contest}/{problem}.py", url) for url in urls} == {"7/a.py"}


@posix_only
def test_test_follows_a_folder_too(here):
    here.sample("2", "4", "a/test/1")
    after = saving(here, here.start("test", "--watch", "."))
    assert "1 of 1 accepted" in after("a/main.py", DOUBLE)


@linux_only
def test_listen_as_the_manual_starts_it_tests_and_copies_but_never_a_template(here):
    page = (CHECKOUT / "docs/contest.md").read_text(encoding="utf-8")
    here.script("code", "")
    here.run("init", "--judge", "atcoder")
    board = x11(here)
    post = listen(here, *re.search(r"^    judgepack listen (.*)", page, re.M)[1].split())
    after = saving(here, post)
    assert post(sent(TASKS("abc311", "abc311_d"))) == 200
    assert "passed sample-1" in after("abc311/d/main.py", DOUBLE)
    assert post(sent(TASKS("abc311", "abc311_e"))) == 200
    after("abc311/notes.py", "1", "notes.judgepack.toml.")
    assert board.read_text() == DOUBLE and "OLD" not in post.said()


@posix_only
def test_a_problem_that_another_imports_is_still_a_problem(here):
    here.write("c/e0.py", "N = 0")
    here.sample("", "", "c/test/e0/1")
    after = saving(here, here.start("--watch", "c", "-o", "out.py"))
    after("c/e1.py", "M = 1")
    after("c/e2.py", "import e0, e1\nprint(e0.N + e1.M)")
    assert "e1.py -> out.py" in after("c/e1.py", "M = 2")
    assert "e0.py -> out.py" in after("c/e0.py", "N = 2")


@linux_only
def test_a_problem_arrives_while_a_solution_hangs(here):
    x11(here)
    note = here.base / "began"
    saving(here, post := listen(here, "--watch", "--to", "{problem}.py"))
    assert post({**sent("https://a.org/a"), "timeLimit": 9_999_000}) == 200
    here.write("a.py", f"import time\nopen({str(note)!a}, 'w')\ntime.sleep(9999)")
    until(note.exists, post.said)
    assert post(sent("https://a.org/b")) == 200 and (here.root / "b.py").exists()


def test_what_the_site_has_corrected_is_taken_or_told_and_nothing_is_lost(here):
    post = listen(here, "--to", "{problem}")
    for _ in range(2):
        post({**sent("https://a.org/a", expected="41"), "timeLimit": 1000})
    assert "kept" not in post.said() and "left as" not in post.said()
    post({**sent("https://a.org/a", expected="42"), "timeLimit": 3000})
    assert here.read("a/test/sample-1.out") == "42"
    assert here.read(re.search(r"is kept as (\S+)", post.said())[1]) == "41"
    assert "without the site's `time_limit = 3`" in post.said()
    here.write("pyproject.toml", '[tool.judgepack]\ntemplate = "a/test/sample-1.out"')
    post({**sent("https://a.org/a"), "tests": []})
    post(sent("https://a.org/b"))
    assert "The site has no sample-1" in post.said() and here.read("b/main.py") == "42"
