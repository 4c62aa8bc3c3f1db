"""Makes a folder for contests: settings, a template, a folder for your library,
and what VS Code needs to find that and to run the tests. It asks nothing, and
leaves every file that is there as it is."""

from __future__ import annotations

import argparse
import json
import os
import shutil
from pathlib import Path

from judgepack.commands.session import Session
from judgepack.companion import templates
from judgepack.config import fields
from judgepack.config.judges import Judges
from judgepack.config.project import find
from judgepack.config.target import PROJECT_FILE
from judgepack.host import console, files, roots, shell

LIBRARY, TEMPLATE = "library", "template.py"
# Each has a label, its words, and the group whose key starts it.
_TASKS = (
    ("build this file and copy it", ["${file}", "--copy"], "build"),
    ("test this file", ["test", "${file}"], "test"),
    ("test the library", ["test", LIBRARY], ""),
    ("listen and watch", ["listen", "--watch"], ""),
)
_ERRORS = {
    "owner": "judgepack",
    "fileLocation": ["autoDetect", "${workspaceFolder}"],
    "pattern": {
        "regexp": r"^(error|warning): (.+?):(\d+): (.*)$",
        "severity": 1,
        "file": 2,
        "line": 3,
        "message": 4,
    },
}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", type=Path, default=Path(), help="default: this one"
    )
    parser.add_argument("--judge", metavar="NAME", help="atcoder-pypy, boj, ...; `judges` lists them")


def run(args: argparse.Namespace, session: Session) -> int:
    root = Path(os.path.abspath(args.folder))
    project = find(root)
    is_set_up = project.file == root / PROJECT_FILE
    judge = args.judge and (project.judges if is_set_up else Judges({})).get(args.judge).name
    texts = {
        PROJECT_FILE: _settings(judge),
        TEMPLATE: templates.USUAL,
        f"{LIBRARY}/.gitkeep": "",
        ".vscode/settings.json": _json({"python.analysis.extraPaths": [LIBRARY, str(roots.SHIPPED.parent)]}),
        ".vscode/tasks.json": _tasks(shell.tool(session.checkout, absolute=True)),
    }
    for name, text in texts.items():
        if not os.path.lexists(path := root / name):
            files.write_text(path, text)
            console.answer(f"made  {console.shown(path).removesuffix('.gitkeep')}", "green")
            continue
        console.answer(f"kept  {console.shown(path)}")
        marker = LIBRARY if name.endswith("settings.json") else "judgepack" if name.endswith(".json") else ""
        if (name == PROJECT_FILE and not is_set_up) or marker.encode() not in path.read_bytes():
            lines = "".join(f"\n    {line}" for line in text.splitlines())
            console.say(f"  It lacks this, which is for you to add:{lines}", "yellow")
    if is_set_up and judge and project.settings.get("judge") != judge:
        console.warn(
            f"its {PROJECT_FILE} is not set to {judge}", f'To change that, write there: judge = "{judge}"'
        )
    start = session.pasted("listen", "--watch", folder=None if root == Path.cwd() else root)
    console.say("Start this, and press Competitive Companion's button:\n  " + start.replace("\n", "\n  "))
    return 0


def _settings(judge: str | None) -> str:
    lines = [
        "[tool.judgepack]",
        f"version = {fields.FORMAT}",
        f"judge = {json.dumps(judge)}" if judge else '# judge = "atcoder-pypy"',
        f'paths = ["{LIBRARY}"]',
        f'template = "{TEMPLATE}"',
        'problem_path = "{contest}/{problem}"',
        '# open = "code -r"'.removeprefix("# " if shutil.which("code") else ""),
    ]
    return "\n".join(lines) + "\n"


def _tasks(tool: list[str]) -> str:
    tasks = [
        {
            "label": f"judgepack: {label}",
            "type": "process",
            "command": tool[0],
            "args": [*tool[1:], *words],
            "problemMatcher": _ERRORS,
            **({"group": {"kind": group, "isDefault": True}} if group else {}),
        }
        for label, words, group in _TASKS
    ]
    return _json({"version": "2.0.0", "tasks": tasks})


def _json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"
