"""What pip recorded about an installed package."""

from __future__ import annotations

import os
import re
from pathlib import Path

from judgepack.bundler.program.distribution import Distribution

COMPILED_SUFFIXES = (".so", ".pyd")
HOME_LABELS = re.compile(r"(?i)(home ?-?page|source( code)?|repository|github), *(.*)")


def normalized(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def records_in(root: Path) -> list[Path]:
    """The `.dist-info` folders in an import root."""
    try:
        names = sorted(name for name in os.listdir(root) if name.endswith(".dist-info"))
    except OSError:
        return []
    # The shipped library counts as the user's own, whether the tool is installed or a checkout.
    return [root / name for name in names if not name.startswith("judgepack-")]


def distribution_of(package: str, records: list[Path]) -> Distribution | None:
    owned = rf"(?m)^{re.escape(package)}(?:/[^,\n]*|\.[^,/\n]*)(?=,)"
    for folder in sorted(records, key=lambda each: normalized(package) not in normalized(each.name)):
        if files := re.findall(owned, _read(folder / "RECORD")):
            return _describe(_read(folder / "METADATA"), package, set(files))
    return None


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def _describe(metadata: str, package: str, files: set[str]) -> Distribution:
    fields: dict[str, list[str]] = {}
    for key, value in re.findall(r"(?m)^([\w-]+): (.*)", metadata.partition("\n\n")[0]):
        if value.strip() != "UNKNOWN":
            fields.setdefault(key.lower(), []).append(value.strip())
    name = fields.get("name", [package])[0]
    classified = [each.rpartition(":: ")[2] for each in fields.get("classifier", []) if "License ::" in each]
    stated = [each for each in fields.get("license", []) if len(each) <= 40]
    licences = [*fields.get("license-expression", []), *stated, *classified]
    urls = fields.get("home-page", [])
    urls += [match[3] for each in fields.get("project-url", []) if (match := HOME_LABELS.fullmatch(each))]
    needs = (each for each in fields.get("requires-dist", []) if "extra" not in each)
    extensions = (file for file in files if file.endswith(COMPILED_SUFFIXES))
    return Distribution(
        name=name,
        notice=" ".join([name, *licences[:1], *urls[:1]]) if licences or urls else "",
        requires=frozenset(normalized(re.split(r"[^\w.-]", each)[0]) for each in needs),
        compiled=any(file.partition(".")[0] + ".py" not in files for file in extensions),
    )
