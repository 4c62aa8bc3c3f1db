import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judgepack.companion.problem import Problem
from judgepack.config.judges import Judges
from judgepack.config.project import find
from judgepack.errors import Refusal
from tool_tests.workspace import DOUBLE, listen

PROBLEM = {
    "name": "A - 두 배",
    "group": "AtCoder - ABC 400",
    "url": "https://atcoder.jp/contests/abc400/tasks/abc400_a",
    "timeLimit": 1500,
    "memoryLimit": 256,
    "tests": [{"input": "2\n", "output": "4\n"}, {"input": "5\n", "output": "10\n"}],
}
FOLDER = "abc-400/a-두-배"


def test_a_problem_becomes_a_folder_that_tests_and_is_never_overwritten(here):
    here.write("pyproject.toml", '[tool.judgepack]\njudge = "boj-pypy"\ntemplate = "start.py"')
    here.write("start.py", DOUBLE)
    post = listen(here)
    assert post(PROBLEM, Origin="moz-extension://abc") == 200
    assert 'judge = "atcoder-pypy"' in here.read(f"{FOLDER}/judgepack.toml")
    assert "2 of 2 accepted, within 1.5 s and 256 MiB" in here.run("test", FOLDER).said
    here.write(f"{FOLDER}/main.py", "mine")
    assert post(PROBLEM) == 200
    assert here.read(f"{FOLDER}/main.py") == "mine"
    assert post({**PROBLEM, "url": "https://example.org/other", "interactive": True}) == 200
    assert 'judge = "plain"' in here.read(f"{FOLDER}-2/judgepack.toml")
    assert not (here.root / f"{FOLDER}-2/test").exists()


def test_web_pages_and_bad_requests_are_turned_away(here):
    post = listen(here)
    assert post(PROBLEM, Origin="https://example.org") == 403
    assert post(PROBLEM, Origin="null") == 403
    assert post(PROBLEM, Host="example.org") == 403
    assert post(PROBLEM, Content_Type="text/plain") == 415
    assert post(b"", method="OPTIONS") == 501
    assert post(b"", Content_Length=str(1 << 30)) == 413
    assert post(b"", Content_Length="-1") == 411
    assert post(b"[" * 100_000) == 400
    assert not list(here.root.iterdir())
    assert post(PROBLEM) == 200


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["input", "output"]), inner),
    max_leaves=4,
)
NAMES = st.sampled_from(
    ["../../x", "/etc/x", "C:\\x", "..", "NUL", "a\nrun = 1", "\ud800", "가" * 300, "http://["]
)


@settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.sampled_from([*PROBLEM, "interactive"]), NAMES | JSON, max_size=2))
def test_any_request_is_refused_or_saved_inside_with_settings_that_load(tmp_path, changes):
    try:
        problem = Problem.parse(json.dumps({**PROBLEM, **changes}).encode())
    except Refusal:
        return
    project = find(tmp_path)
    solution = problem.save(tmp_path, project).solution
    assert solution.resolve().parents[2] == tmp_path.resolve()
    assert solution.parent.name != "nul"
    assert project.program(solution).entry == solution


def test_a_mirror_is_known_and_so_is_a_problem_that_uses_files():
    sent = {**PROBLEM, "url": "https://m1.codeforc.es/contest/1/problem/A", "input": {"type": "stdin"}}
    problem = Problem.parse(json.dumps(sent).encode())
    assert (problem.judge(Judges({}), None), problem.uses_files) == ("codeforces", False)
    assert Problem.parse(json.dumps({**sent, "output": {"type": "file"}}).encode()).uses_files
