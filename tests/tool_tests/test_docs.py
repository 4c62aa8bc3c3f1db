"""The README and docs/: every command of a `console` block runs, and every link leads somewhere."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tool_tests.workspace import CHECKOUT, PATIENCE, posix_only

PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(CHECKOUT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)


def read(page):
    return page.read_text(encoding="utf-8")


def follow(here, page):
    """Does what a page shows, in a copy of the checkout. Returns the folder that it ends in."""
    if re.search(r"^\$ .* tune ", read(page), re.M):
        pytest.importorskip("optuna")
    leftovers = shutil.ignore_patterns(".*", "__pycache__")
    shutil.copytree(CHECKOUT, here.root, dirs_exist_ok=True, ignore=leftovers)
    here.script("python", f'exec {shlex.quote(sys.executable)} "$@"')
    here.script("judgepack", f'exec {shlex.join([sys.executable, str(here.root / "bundle.py")])} "$@"')
    folder = here.root
    for kind, block in FENCED.findall(read(page)):
        if kind == "diff":
            old, new = (re.search(rf"^\{sign}(.*)", block, re.M)[1] for sign in "-+")
            main = folder / "main.py"
            assert old in read(main)
            main.write_text(read(main).replace(old, new), encoding="utf-8")
        for command in re.findall(r"^\$ (.*)", block, re.M) if kind == "console" else ():
            if command.startswith("cd "):
                folder = (folder / command[3:]).resolve(strict=True)
                continue
            done = subprocess.run(
                command,
                shell=True,
                cwd=folder,
                env=here.env,
                input=b"",
                capture_output=True,
                timeout=PATIENCE,
            )
            assert done.returncode == command.endswith("# fails"), (
                f"{command}\n{(done.stdout + done.stderr).decode()}"
            )
    return folder


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```console" in read(page) and page.stem != "tutorial"],
    ids=lambda page: page.stem,
)
def test_the_commands_run(here, page):
    follow(here, page)


@pytest.mark.slow
@posix_only
def test_the_tutorial_runs_and_improves_the_example(here):
    folder = follow(here, CHECKOUT / "docs/tutorial.md")
    report = json.loads(here.run("bench", "tour", "--run", "1,2", "--json", cwd=folder).stdout)
    assert report["against"]["verdict"] == "better"
    assert "polygon" in read(folder / "tour.html")
    here.run("--check", cwd=folder)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", read(page)), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", read(page)))
    return [link.partition("#")[::2] for link in re.findall(r"\]\(([^)\s]+)\)", prose) if "://" not in link]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for name, anchor in links(page):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {CHECKOUT / name for name, _ in links(PAGES[0])}
