"""Reads fragments/: small pieces of code that print what an entry of the bundler's table lets them see.

Those in blind/ withhold no permission, and those in seeing/ withhold some. `=== name` starts a fragment,
and its first lines may be `python 3.12` (the lowest version) and `top` (it cannot stand in a function).

Lines `each WORD ...` repeat what follows them, up to a blank line, with each word in the place of `$`.
Lines `---` split a fragment into a shared start and parts. Each part is also tested without the others,
which would otherwise withhold permissions on its behalf.
A fragment that uses a name of specimens.txt without defining it gets that definition.

A name that stands in any string is never renamed, so a fragment that looks one up spells it as
`"PAYLOAD".lower()`. For the same reason `payload`, `amount` and `spare` are never strings or keywords.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("fragments")
HEAD = re.compile(r"(?P<name>.*)\n(?:python (?P<python>.*)\n)?(?P<top>top\n)?")
TEMPLATE = re.compile(r"(?m)^(?P<heads>(?: *each .*\n)+)(?P<lines>(?:.+\n)+)")


class Fragment(NamedTuple):
    name: str
    text: str
    top_only: bool
    parts: tuple = ()


def sections(file):
    for section in re.split(r"(?m)^=== ", file.read_text(encoding="utf-8"))[1:]:
        head = HEAD.match(section)
        if tuple(map(int, (head["python"] or "3").split("."))) <= sys.version_info:
            yield Fragment(head["name"], section[head.end() :].rstrip() + "\n", bool(head["top"]))


def repeated(template):
    words = [word for head in template["heads"].splitlines() for word in head.split()[1:]]
    return "".join(template["lines"].replace("$", word) for word in words)


def completed(fragment):
    start, *parts = re.split(r"(?m)^---\n", TEMPLATE.sub(repeated, fragment.text))
    alone = tuple(with_specimens(start + part) for part in parts or [""])
    return fragment._replace(text=with_specimens(start + "".join(parts)), parts=alone)


def with_specimens(text):
    for name, definition, *_ in SPECIMENS:
        if re.search(rf"\b{name}\b", text) and not re.search(rf"(def|class) {name}\b", text):
            text = definition + text
    return text


def read(kind):
    return [completed(each) for file in sorted((FOLDER / kind).glob("*.txt")) for each in sections(file)]


SPECIMENS = list(sections(FOLDER / "specimens.txt"))
BLIND, SEEING = read("blind"), read("seeing")
