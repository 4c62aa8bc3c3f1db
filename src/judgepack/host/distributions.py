"""What pip recorded about an installed package."""

from __future__ import annotations

import ast
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from judgepack.host import cache as disk
from judgepack.job import COMPILED_SUFFIXES, Distribution, normalized

if TYPE_CHECKING:
    from importlib.metadata import PackageMetadata

STORE = "distributions-1"
HOME_LABELS = re.compile(r"(?i)(?:home ?-?page|source(?: code)?|repository|github), *(.*)")


class Distributions:
    """For one build. Answers are kept on disk: importing importlib.metadata would add a third to it."""

    def __init__(self) -> None:
        self._records_in = cache(_records_in)

    def __call__(self, package: str, root: Path) -> Distribution | None:
        records = self._records_in(root)
        if not records:
            return None
        key = disk.short_key(ascii((package, records)))
        stored = disk.load(STORE, key)
        if stored is None:
            found = _owner(package, [path for path, _ in records])
            disk.store(STORE, key, stored := ascii(found and tuple(found)))
        fields = ast.literal_eval(stored)
        return Distribution(*fields) if fields else None


def _records_in(root: Path) -> list[tuple[str, int]]:
    """The `.dist-info` folders in an import root, each with the time of its last change."""
    # The shipped library counts as the user's own, whether the tool is installed or a checkout.
    folders = (folder for folder in root.glob("*.dist-info") if not folder.name.startswith("judgepack-"))
    return sorted((str(folder), folder.stat().st_mtime_ns) for folder in folders if folder.is_dir())


def _owner(package: str, records: list[str]) -> Distribution | None:
    from importlib.metadata import PathDistribution

    likeliest_first = sorted(records, key=lambda each: normalized(package) not in normalized(Path(each).name))
    for installed in (PathDistribution(Path(record)) for record in likeliest_first):
        if files := {
            each.as_posix() for each in installed.files or () if each.parts[0].partition(".")[0] == package
        }:
            return _describe(installed.metadata, package, files)
    return None


def _describe(metadata: PackageMetadata, package: str, files: set[str]) -> Distribution:
    def field(key: str) -> list[str]:
        return [each.strip() for each in metadata.get_all(key, []) if each.strip() != "UNKNOWN"]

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
        notice=" ".join([name, *licences[:1], *urls[:1]]) if licences or urls else "",
        requires=tuple(map(normalized, needs)),
        compiled=any(file.partition(".")[0] + ".py" not in files for file in extensions),
    )
