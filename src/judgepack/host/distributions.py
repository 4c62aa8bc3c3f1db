"""What pip recorded about an installed package."""

from __future__ import annotations

import contextlib
import csv
import re
from functools import cache
from pathlib import Path

from judgepack.job import COMPILED_SUFFIXES, Distribution, normalized

HOME_LABELS = re.compile(r"(?i)(?:home ?-?page|source(?: code)?|repository|github), *(.*)")


class Distributions:
    """What installed a top-level module into an import root. For one build, which lists each root once."""

    def __init__(self) -> None:
        self._records_in = cache(lambda root: sorted(root.glob("*.dist-info")))

    def __call__(self, package: str, root: Path) -> Distribution | None:
        # The shipped library counts as the user's own, whether the tool is installed or a checkout.
        return _owner(package, [each for each in self._records_in(root) if not each.match("judgepack-*")])


def _owner(package: str, records: list[Path]) -> Distribution | None:
    for record in sorted(records, key=lambda each: normalized(package) not in normalized(each.name)):
        with contextlib.suppress(OSError):
            listed = csv.reader((record / "RECORD").read_text("utf-8", "replace").splitlines())
            if files := {row[0] for row in listed if row and re.split("[./]", row[0])[0] == package}:
                return _describe((record / "METADATA").read_text("utf-8", "replace"), package, files)
    return None


def _describe(metadata: str, package: str, files: set[str]) -> Distribution:
    def field(key: str) -> list[str]:
        """Its values of one line. The headers end at the first empty line."""
        return re.findall(rf"(?im)^{key}: *(?!UNKNOWN)(\S.*?) *$(?!\n[ \t])", metadata.partition("\n\n")[0])

    name = [*field("Name"), package][0]
    classified = [each.rpartition(":: ")[2] for each in field("Classifier") if "License ::" in each]
    stated = [each for each in field("License") if len(each) <= 40]
    licences = [*field("License-Expression"), *stated, *classified]
    urls = field("Home-page")
    urls += [match[1] for each in field("Project-URL") if (match := HOME_LABELS.fullmatch(each))]
    needs = (re.split(r"[^\w.-]", each)[0] for each in field("Requires-Dist") if "extra" not in each)
    extensions = (file for file in files if file.endswith(COMPILED_SUFFIXES))
    return Distribution(
        name=name,
        version="".join(field("Version")[:1]),
        notice=" ".join([name, *licences[:1], *urls[:1]]) if licences or urls else "",
        requires=tuple(map(normalized, needs)),
        compiled=any(file.partition(".")[0] + ".py" not in files for file in extensions),
    )
