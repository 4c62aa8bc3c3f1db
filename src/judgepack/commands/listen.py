"""Waits for problems from the Competitive Companion browser extension. Each
becomes a solution file below this folder, with its samples and its limits."""

from __future__ import annotations

import argparse
import contextlib
import shutil
import subprocess
import threading
from pathlib import Path
from typing import Any

from judgepack.commands import build
from judgepack.commands.options import tool
from judgepack.commands.session import Session
from judgepack.companion import server, templates
from judgepack.companion.problem import Problem
from judgepack.config import fields
from judgepack.config.project import find
from judgepack.config.target import Command
from judgepack.errors import UsageError
from judgepack.host import console, shell


def declare(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", metavar="N", type=int, help="default: a free one of the extension's own")
    add("--to", metavar="PATTERN", help='where each goes, like "{contest}/{problem}.py"')
    add("--open", metavar="CMD", help='run as CMD FILE for each new solution, like "code -r"')
    add("--watch", action="store_true", help="also test and copy whichever problem is saved")


def run(args: argparse.Namespace, session: Session) -> int:
    if args.port is not None and not 0 <= args.port < 1 << 16:
        raise UsageError("--port must be a number up to 65535")
    root = Path.cwd()
    project = find(root)
    templates.of(project)  # find fault with it now, not when the contest has begun
    try:
        chosen: dict[str, Any] = {"problem_path": fields.path_pattern(args.to, root)} if args.to else {}
    except fields.Mistyped as wanted:
        raise UsageError(f"--to must be {wanted}") from None
    command = tool("--open", args.open) if args.open else project.open
    editor = _editor(command, session) if command else None

    def receive(problem: Problem) -> None:
        solution, judge, is_new, doubts = problem.save(root, find(root)._replace(**chosen))
        facts = [console.counted(len(problem.samples), "sample"), judge or "plain, as its site is not known"]
        facts += ["interactive"] * problem.interactive
        console.say(f"{problem.name}: {', '.join(facts)}", "green")
        for line in doubts:
            console.say(f"  {line}", "yellow")
        console.emit(console.shown(solution) + "\n")
        if editor and is_new:
            _open(editor, solution)

    with server.bind(args.port, receive) as listener, contextlib.suppress(KeyboardInterrupt):
        console.say(f"Listening on 127.0.0.1:{listener.server_address[1]}. Press the extension's button.")
        if args.watch:
            threading.Thread(target=listener.serve_forever, daemon=True).start()
            build.declare(parser := argparse.ArgumentParser())
            return build.follow_contest(root, parser.parse_args(["--watch"]), session)
        listener.serve_forever()
    return 0


def _editor(command: Command, session: Session) -> Command:
    """With its program found, and with {file} among its words."""
    first, *words = command.words
    if not any("{file}" in word for word in words):
        words.append("{file}")
    if first.endswith(".py"):
        return command._replace(words=(session.python().executable, first, *words))
    if program := shutil.which(str(command.folder / first)) or shutil.which(first):
        return command._replace(words=(program, *words))
    raise UsageError(f"there is no program `{first}` to open problems with")


def _open(editor: Command, solution: Path) -> None:
    """The editor outlives this command, and its Ctrl-C."""
    words = [word.replace("{file}", str(solution)) for word in editor.words]
    try:
        child = subprocess.Popen(words, cwd=editor.folder, stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        console.warn(f"cannot run {shell.line(*words)}: {error.strerror}")
    else:
        threading.Thread(target=child.wait, daemon=True).start()
