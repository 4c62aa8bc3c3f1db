"""Reads a bundle's traceback on standard input, as pasted from a judge or a
terminal, and prints it with your own files, lines and names."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from judgepack.commands.session import Session
from judgepack.deliver import maps, tracebacks
from judgepack.errors import Refusal
from judgepack.host import console, files


def declare(parser: argparse.ArgumentParser) -> None:
    about = "a target, a bundle or its entry file (default: the newest build that matches)"
    parser.add_argument("program", metavar="PROGRAM", nargs="?", help=about)


def run(args: argparse.Namespace, session: Session) -> int:
    builds = _builds(args, session)
    if not builds:
        which = f" of {args.program}" if args.program else ""
        raise Refusal(f"no build{which} is remembered", "Build it again, with the same options, then trace.")
    if sys.stdin.isatty():
        console.say(f"Paste the traceback, then press {console.END_OF_INPUT}.")
    pasted = files.decode(sys.stdin.buffer.read(files.LARGEST_DATA), "replace")
    if not pasted.strip():
        raise Refusal("standard input is empty", "Paste a traceback, or pipe one in.")
    if not tracebacks.quotes_source(pasted) and (newest := builds[0].source_map()) and not newest.rows:
        console.say(f"{console.shown(builds[0].entry)} was last built as C++, which names your lines.", "dim")
        console.emit(pasted)
        return 0
    pasted = tracebacks.indented(pasted)
    maps_of = ((build, source_map) for build in builds if (source_map := build.source_map()))
    build, source_map = next((pair for pair in maps_of if pair[1].matches(pasted)), (builds[0], None))
    certain = source_map is not None and tracebacks.quotes_source(pasted)
    if source_map is None and args.program:
        source_map, pasted = build.source_map(), tracebacks.by_numbers_alone(pasted)
    if source_map is None:
        remedy = "Build the version that you submitted, with the same options, then trace.\n"
        remedy += "To go by line numbers alone, name the program after `trace`."
        raise Refusal("the traceback matches no remembered build", remedy)
    console.say(f"By the build of {console.shown(build.entry)} at {build.time}:", "dim")
    if not certain:
        remedy = "" if args.program else "If it is another program's, name that after `trace`."
        console.warn("the traceback does not quote this bundle, so its lines may be off", remedy)
    console.emit(source_map.translate(pasted))
    return 0


def _builds(args: argparse.Namespace, session: Session) -> list[maps.Build]:
    if not args.program:
        return maps.remembered()
    if os.path.isfile(args.program) and (build := maps.build_of(Path(args.program))):
        return [build]
    entry = session.target(args.program, args)[0].entry
    return [build for build in maps.remembered() if files.same_file(build.entry, entry)]
