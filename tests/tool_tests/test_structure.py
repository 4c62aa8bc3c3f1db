"""Which way the dependencies point, and what the public surface is."""

import ast
import functools
import graphlib
import json
import re

import pytest

import contestkit
import judgepack
from judgepack.commands import COMMANDS
from judgepack.config.judges import Judge, Judges
from judgepack.config.target import SETTINGS
from tool_tests.workspace import CHECKOUT

SOURCE = CHECKOUT / "src"
CORE = "errors depth permissions snapshot source_map job bundler compiler".split()
# Each may import the core and those before it.
AROUND = """host config program heading translation kernels builds machine problem verdict deliver measure
    stress companion pages commands cli __main__""".split()
MODULES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in SOURCE.rglob("*.py")
}


@functools.cache
def imports(module):
    """The modules of src/ that one imports, inside functions and for type checking too."""
    path = MODULES[module]
    found = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.relative_to(SOURCE).parts[: -node.level] if node.level else ()
            base = ".".join(filter(None, [*package, node.module]))
            names = (f"{base}.{alias.name}" for alias in node.names)
            found.update(name if name in MODULES else base for name in names)
    return found & MODULES.keys()


def edges(depth):
    """Pairs of importer and imported, by the first parts of their names."""
    pairs = {(module, other) for module in MODULES for other in imports(module)}
    cut = {tuple(".".join(name.split(".")[:depth]) for name in pair) for pair in pairs}
    return {(one, other) for one, other in cut if one != other}


def test_the_only_dependency_between_packages_is_of_the_problems_on_contestkit():
    assert edges(1) == {("problems", "contestkit")}


def test_the_tool_depends_inwards():
    rank = {f"judgepack.{name}": 1 for name in CORE} | {"judgepack": 0}
    rank |= {f"judgepack.{name}": place for place, name in enumerate(AROUND, 2)}
    inside = {(one, other) for one, other in edges(2) if one.startswith("judgepack")}
    assert {name for pair in inside for name in pair} == rank.keys()
    assert not {(one, other) for one, other in inside if rank[other] > rank[one]}


# In order, each with the modules that hold what it returns. Resolving binds each file as it reads it.
STAGES = {
    "syntax": "*",
    "stdlib": "*",
    "program": "*",
    "resolve bind": "",
    "link": "",
    "shake": "result",
    "report": "",
    "layout": "plan",
    "emit": "",
}


def test_a_stage_imports_only_the_values_of_earlier_stages():
    stages = {part: stage for stage in STAGES for part in stage.split()}
    inside = {module: module.split(".")[2:] for module in MODULES if module.startswith("judgepack.bundler.")}
    assert {parts[0] for parts in inside.values()} == {*stages, "pipeline"}
    order = list(STAGES)
    for module, (folder, *_) in inside.items():
        for other in imports(module) & inside.keys() if folder != "pipeline" else ():
            stage, theirs = stages[folder], stages[inside[other][0]]
            is_value = STAGES[theirs] in ("*", inside[other][-1])
            assert theirs == stage or (is_value and order.index(theirs) < order.index(stage)), (module, other)


def test_the_tool_calls_only_the_pipeline():
    outside = [module for module in MODULES if not module.startswith("judgepack.bundler")]
    called = {other for module in outside for other in imports(module) if ".bundler" in other}
    assert called == {"judgepack.bundler.pipeline"}


def test_the_compiler_needs_only_the_tools_errors_and_has_one_caller():
    crossing = {pair for pair in edges(2) if "judgepack.compiler" in pair}
    assert crossing == {
        ("judgepack.compiler", "judgepack.errors"),
        ("judgepack.translation", "judgepack.compiler"),
    }


def test_the_compilers_library_is_compiled_and_never_imported():
    library = {module for module in MODULES if module.startswith("judgepack.compiler.library")}
    assert library
    assert not [module for module in MODULES.keys() - library if imports(module) & library]


def cycle_in(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]


def test_no_modules_import_each_other():
    assert cycle_in({module: imports(module) for module in MODULES}) is None


# The public surface, as docs/installing.md names it. Adding to it is free; nothing here may go.
BUNDLING = "--judge --minify --path --external --python --no-shake --grant "
OPTIONS = {
    "": BUNDLING
    + "-o --copy --watch --no-verify --check --why --version -e --checker --interactor --any-answer"
    + " --completion -v",
    "run": "--judge --path --python --sample",
    "test": BUNDLING
    + "-e --checker --interactor --watch --compare-kernel --any-answer --stderr --dialogue"
    + " --sample --add --profile -o",
    "stress": BUNDLING + "-e --checker --brute --gen --count --interactor --no-brute --shrink --profile",
    "bench": BUNDLING + "--seeds --jobs --scheduler --run --json -m --list --where --by",
    "tune": BUNDLING + "--seeds --jobs --scheduler --trials",
    "view": BUNDLING + "--seed --run -o --where",
    "time": BUNDLING + "-e --checker --interactor --any-answer --sample --profile",
    "init": "--judge",
    "listen": "--port --to --open --watch",
    "trace": "-h",
    "judges": "-h",
}
KEYS = """judge minify paths external solution source_url notices constants time_limit memory_limit samples
    tolerance log_must_have checker interactor generator inputs scorer objective picture parameters
    shake grant no_side_effects letter_case any_answer compare tools drop problems"""
JUDGES = """plain atcoder atcoder-pypy atcoder-2023 atcoder-2023-pypy boj boj-pypy codeforces codeforces-pypy
    codingame library-checker library-checker-pypy jungol yukicoder yukicoder-pypy cses cses-pypy kattis
    atcoder-cpp boj-cpp codeforces-cpp library-checker-cpp"""
JUDGE_FIELDS = """title language implementation python libraries size_limit size_unit file compile run
    time_limit time_factor time_bonus memory_limit memory_factor memory_bonus bans_obfuscation hosts date
    source programs system stack environment letter_case wants_source_url notice compare cxx_flags
    python_judge"""
LIBRARY = """Annealed Backend BigInts Grid Kernel ReachCache Slides Vectors Words anneal distance elapsed
    fastest_backend geometric layers linear shortest_path state_distance state_layers state_path
    Searched beam_search tree_beam_search grid_distance grid_distances grid_path"""


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_commands_keep_their_options(here, command):
    offered = re.findall(r"^  (-[\w-]+)", here.run(*command.split(), "--help").stdout, re.M)
    assert set(OPTIONS[command].split()) <= set(offered)


def test_public_names_stay():
    assert OPTIONS.keys() <= {"", *COMMANDS}
    assert set(KEYS.split()) <= SETTINGS.keys()
    assert set(JUDGES.split()) <= set(Judges({}).names())
    assert set(JUDGE_FIELDS.split()) <= set(Judge._fields)
    assert set(LIBRARY.split()) <= set(contestkit.__all__) & vars(contestkit).keys()
    assert judgepack.__all__ == []


def test_a_run_saved_in_format_1_opens_and_its_report_keeps_its_keys(here):
    here.heuristic("print(1)")
    header = {"format": 1, "started": "", "judge": "plain", "interpreter": "", "seeds": "4", "setup": ""}
    result = {
        "seed": 4,
        "input": "",
        "verdict": "AC",
        "score": 7,
        "seconds": 0.1,
        "mebibytes": 9,
        "detail": "",
    }
    here.write(".judgepack/runs/t/1/run.json", json.dumps(header))
    here.write(".judgepack/runs/t/1/results.jsonl", json.dumps(result) + "\n")
    report = json.loads(here.run("bench", "t", "--run", "1", "--json").stdout)
    assert (report["format"], report["mean"], report["results"]) == (1, 7, [result])
    keys = "run folder judge interpreter error relative slowest failed unfinished against"
    assert set(keys.split()) <= report.keys()
