import codecs
import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judgepack.config.judges import Judge, Judges
from judgepack.config.project import find
from judgepack.config.target import SETTINGS
from judgepack.errors import Refusal
from tool_tests.workspace import CHECKOUT

GOOD = """[tool.judgepack]
judge = "boj"
external = ["a"]
[tool.judgepack.targets."풀이"]
entry = 'src\\main.py'
external = ["b"]
scorer = '"my tools\\vis.exe" {input}'
"""


def load(folder, content):
    (folder / "pyproject.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return find(folder)


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.encode(),
        GOOD.replace("\n", " \r\n").encode("utf-8-sig"),
        GOOD.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + GOOD.rstrip().encode("utf-16-be"),
    ],
    ids=["plain", "notepad", "powershell", "big-endian"],
)
def test_a_target_inherits_from_the_project_however_the_file_was_saved(tmp_path, saved):
    target = load(tmp_path, saved).targets["풀이"]
    assert (target.judge, target.external) == ("boj", ("b", "a"))
    assert (target.entry, target.output) == (tmp_path / "src/main.py", tmp_path / "submissions/풀이.py")
    assert target.scorer.words == ("my tools\\vis.exe", "{input}")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('jugde = "boj"', "Did you mean `judge`?"),
        ("time-limit = 2", "Did you mean `time_limit`?"),
        ('judge = "bog"', "Did you mean `boj`?"),
        ("time_limit =\u00a02", "no-break space"),
        ('paths = "src"', "must be a list"),
        ('paths = ["nowhere"]', "there is no"),
        ("time_limit = true", "a number above 0"),
        ("time_limit = nan", "a number above 0"),
        ("future = 1\nversion = 2", "newer judgepack"),
        ('source_url = "a\\nimport os"', "one line"),
        ('scorer = "vis | tail"', "no shell"),
        ('scorer = "a \'b"', "quotes are closed"),
        ('template = "C:\\Users"', "single quotes"),
        ("parameters.T = { low = 0, high = 1, log = true }", "`T` is not"),
        ("constants.lib.N = 1", "quote a"),
        ('[tool.judgepack.targets."../up"]', "cannot name a target"),
        ("[tool.judgepack.targets.a]", "has no `entry`"),
        ("[tool.judgepack.judges.boj]\nstack = 0", "from 1 on, or inf"),
        ("[tool.judgepack.judges.boj]\nenvironment = { A = 1 }", "names with strings"),
        ("[tool.judgepack.judges.atcodr]", "Did you mean `atcoder`?"),
        ("[tool.judgepack.judges.boj]\npython = 3.10", "in quotes"),
        ('[tool.judgepack.judges.mine]\nbase = "bog"', "Did you mean `boj`?"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, lines, message):
    with pytest.raises(Refusal) as refusal:
        load(tmp_path, f"[project]\nversion = '1'\n[tool.judgepack]\n{lines}\n")
    assert message in str(refusal.value)
    assert refusal.value.message.where.line == 4 + lines.count("\n")


def test_a_legacy_encoding_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"pyproject.toml:4: this is not UTF-8"):
        load(tmp_path, GOOD.encode("cp949"))


def test_another_tools_file_is_passed_over_even_when_broken(tmp_path):
    load(tmp_path, GOOD)
    (tmp_path / "inner").mkdir()
    assert load(tmp_path / "inner", "[not toml").file == tmp_path / "pyproject.toml"


def test_judges_can_be_changed_and_added(tmp_path):
    judges = load(
        tmp_path,
        """[tool.judgepack.judges]
        boj = { size_limit = 10, libraries = ["numpy"] }
        school = { base = "boj-pypy", file = "solution.py" }
        club = { python = "3.12.4" }""",
    ).judges
    assert (judges.get("boj").size_limit, judges.get("boj").time_factor) == (10, 3)
    assert judges.get("school").run == ("python", "-W", "ignore", "solution.py")
    assert (judges.get("club").implementation, judges.get("club").python) == ("cpython", (3, 12))
    assert "boj" in judges.having("numpy")


def test_each_shipped_profile_is_dated_and_sourced_and_documented():
    judges, manual = Judges({}), (CHECKOUT / "docs/judges.md").read_text(encoding="utf-8")
    for name in set(judges.names()) - {"plain"}:
        judge = judges.get(name)
        assert all([judge.date, judge.source, judge.python, judge.system, judge.language])
        assert f"`{name}`" in manual
    assert not [field for field in Judge._fields[1:] if f"`{field}`" not in manual]


def test_each_setting_is_documented():
    manual = (CHECKOUT / "docs/configuration.md").read_text(encoding="utf-8")
    assert not [key for key in SETTINGS if f"`{key}`" not in manual]


KEYS = st.sampled_from([*SETTINGS, *Judge._fields, "entry", "base", "version", "low", "high", "choices"])
VALUES = st.recursive(
    st.sampled_from(["1", "-1", "inf", "true", '""', '"~x"', '"3.9"', '"\\u0000"', "2025-01-01", "9" * 400]),
    lambda inner: (
        st.lists(inner, max_size=2).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(KEYS, inner, max_size=2).map(
            lambda table: "{" + ", ".join(f"{key} = {value}" for key, value in table.items()) + "}"
        )
    ),
    max_leaves=4,
)


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["", ".targets", ".targets.a", ".judges", ".judges.boj", ".parameters"]), KEYS, VALUES)
def test_any_value_under_any_key_is_read_or_refused(tmp_path, table, key, value):
    with contextlib.suppress(Refusal):
        project = load(tmp_path, f"[tool.judgepack{table}]\n{key} = {value}\n")
        assert all(project.judges.get(name).run for name in project.judges.names())


@pytest.mark.parametrize(
    "lines",
    [
        "[judgepack]",
        "[tools.judgepack]",
        "[tool.JudgePack]",
        "[tool.jugdepack.targets.a]",
        '["tool.judgepack"]',
    ],
)
@pytest.mark.parametrize("before", ["[project]", "[tool.judgepack]"])
def test_a_misnamed_table_is_refused(tmp_path, before, lines):
    with pytest.raises(Refusal, match=r"are not read(.|\n)*Name the table \[tool.judgepack\]"):
        load(tmp_path, f"{before}\n{lines}\njudge = 'boj'")


def test_a_mere_mention_is_no_table_of_ours(tmp_path):
    text = "[project]\nname = 'judgepack'\n[tool.uv.sources]\njudgepack = { path = '..' }\n[tool.jetpack]"
    assert load(tmp_path, text).file is None


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        ('{"timeout_ms": 4000, "judge": {"error_type": "absolute_or_relative", "diff": 0.01}}', (4, 0.01)),
        ('{"timeout_ms": null, "judge": {"error_type": "absolute", "diff": 0.01}}', (None, None)),
        ('{"timeout_ms": 500, "judge": {"judge_type": "normal"}}', (0.5, None)),
        ("[1]", (None, None)),
        ("not JSON", (None, None)),
    ],
)
def test_the_limit_and_tolerance_of_atcoder_tools_are_read(tmp_path, saved, expected):
    (tmp_path / "metadata.json").write_text(saved)
    target = find(tmp_path).program(tmp_path / "main.py")
    assert (target.time_limit, target.tolerance) == expected
    (tmp_path / "judgepack.toml").write_text("tolerance = 0")
    assert find(tmp_path).program(tmp_path / "main.py").tolerance == 0
