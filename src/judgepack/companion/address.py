"""What a problem's address says of its site, contest and name."""

from __future__ import annotations

import re
import urllib.parse
from typing import NamedTuple

_SECOND_LEVELS = ("ac", "co", "com", "edu", "go", "ne", "net", "or", "org")  # as in jungol.co.kr
_CONTEST = re.compile(r"/(?:contests?|gym)/(?!problem/)([^/]+)/|/problem/(\d+)/[^/]+$")
_LAST_WORDS = re.compile(r"(/(description|problem|statement|view))?/*$")


class Address(NamedTuple):
    """Each part is empty if the address does not have it."""

    host: str = ""
    site: str = ""
    contest: str = ""
    problem: str = ""

    @classmethod
    def of(cls, url: str) -> Address:
        try:
            parts = urllib.parse.urlsplit(url)
            host = parts.hostname or ""
        except ValueError:
            return cls()
        labels = [label for label in host.split(".")[:-1] if label not in _SECOND_LEVELS]
        path = _LAST_WORDS.sub("", urllib.parse.unquote(parts.path))
        contest = found[1] or found[2] if (found := _CONTEST.search(path)) else ""
        last = path.rpartition("/")[2]
        if "." in last or not last:  # a script, whose query names the problem
            last = "-".join(re.findall(r"(?:^|&)\w*id=(\w+)", parts.query))
        # A task that AtCoder shares with another contest keeps that one's name: arc058_a is not abc042_a.
        problem = last.removeprefix(contest.replace("-", "_") + "_") if contest else last
        return cls(host, labels[-1] if labels else host, contest, problem)
