"""The page of a library's tests: which problems verify which module. It has no path of this machine."""

from __future__ import annotations

import os
import re
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judgepack.companion.address import Address
from judgepack.config.project import find
from judgepack.config.target import Target
from judgepack.deliver.protection import is_ours
from judgepack.errors import Refusal
from judgepack.host.python import Python
from judgepack.host.roots import SHIPPED
from judgepack.pages.template import fill
from judgepack.problem import folders, tool_files
from judgepack.program import bundled
from judgepack.snapshot import Snapshot, read_file
from judgepack.verdict.outcomes import Outcome

_SITES = {"yosupo": "Library Checker", "u-aizu": "AOJ", "atcoder": "AtCoder"}
_FUNCTION = re.compile(rb"^[ \t]*(async )?def ", re.M)
_OTHER_CODE = re.compile(rb"^(class |(?!__)\w+ *[:=])", re.M)


class Test(NamedTuple):
    word: str
    target: Target | None  # None if its settings are refused
    outcome: Outcome


def page(tests: Sequence[Test], named: Sequence[Path], python: Python) -> str:
    """The library is what lies in the `named` folders and the tests' `paths`, and what else they import."""
    targets = [test.target for test in tests if test.target]
    entries = [(test.target.entry if test.target else Path(test.word)).resolve() for test in tests]
    roots = {root.resolve() for root in (*named, *(path for target in targets for path in target.paths))}
    used = [_modules_in(test.target, python) if test.target else {} for test in tests]
    found = {file for root in roots for file in folders.files_below(root) if _is_module(file)}
    archives = {archive.resolve() for target in targets for archive in target.problems}
    found = {file for file in found if not any(map(file.is_relative_to, archives - roots))}
    tools = {file.resolve() for target in targets for file in tool_files.of_target(target)}
    labels = {file: label for each in used for file, label in each.items()}
    modules = (found - tools).union(labels) - set(entries)

    def name(file: Path) -> str:
        homes = [root for root in (*roots, Path.cwd().resolve()) if file.is_relative_to(root)]
        home = min(set(homes) & roots or homes, key=lambda root: len(root.parts), default=None)
        return file.relative_to(home).as_posix() if home else labels.get(file, file.name)

    users: dict[Path, list[int]] = {file: [] for file in modules}
    for at, each in enumerate(used):
        for file in each.keys() & modules:
            users[file].append(at)
    rows = [(name(file), _state([tests[at] for at in users[file]]), users[file]) for file in modules]
    data = {
        "title": f"{min(roots, key=lambda root: len(root.parts), default=Path.cwd()).name}: verification",
        "date": time.strftime("%Y-%m-%d"),
        "judges": sorted({target.judge for target in targets}),
        "engines": sorted({test.outcome.engine for test in tests} - {""}),
        "tests": [_row(test, name(entry)) for test, entry in zip(tests, entries, strict=True)],
        "modules": sorted(rows),
        "counts": [Counter(row[1] for row in rows), Counter(test.outcome.state for test in tests)],
    }
    return fill("library.html", data)


def _row(test: Test, name: str) -> dict[str, object]:
    url = test.target.problem.url if test.target and test.target.problem else ""
    address = Address.of(url)
    title = " ".join(filter(None, [_SITES.get(address.site, address.site), address.contest, address.problem]))
    return {**test.outcome._asdict(), "state": test.outcome.state, "name": name, "url": url, "problem": title}


def _state(tests: list[Test]) -> str:
    states = {test.outcome.state for test in tests}
    if "failed" in states:
        return "failing"
    return "verified" if "passed" in states else "unjudged" if states else "untested"


def _is_module(file: Path) -> bool:
    if not os.path.isfile(file) or folders.is_test(file) or is_ours(file):
        return False
    return bool(_FUNCTION.search(text := read_file(file)) or _OTHER_CODE.search(text))


def _modules_in(target: Target, python: Python) -> dict[Path, str]:
    """The user's, with their labels. A package may import all its modules, so one counts only if the bundle
    has a function of it; or, if it has none, any code."""
    try:
        judges = find(target.entry.parent).judges
        bundle = bundled(target._replace(minify="none", shake=True), judges, python, Snapshot()).bundle
    except Refusal:  # it has failed, and so have all that it imports
        labels = {file: file.name for file in tool_files.modules(target.entry, target.paths)}
    else:
        places = [place for row in bundle.source_map.places for place in row]
        present = {place.file for place in places if place.function}
        present |= {
            file for file in {place.file for place in places} if not _FUNCTION.search(read_file(Path(file)))
        }
        labels = {Path(file): bundle.labels[file] for file in present}
    installed = [folder.resolve() for folder in (*map(Path, python.site), SHIPPED)]
    own = {file.resolve(): label for file, label in labels.items() if _is_module(file)}
    return {file: label for file, label in own.items() if not any(map(file.is_relative_to, installed))}
