"""Writes tuned constants into the user's configuration, leaving the rest of the file as it is."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit

from judgepack.config.target import PROJECT_FILE, Constant, Target, settings_files
from judgepack.errors import Refusal
from judgepack.host import files
from judgepack.host.console import shown


def set_constants(target: Target, values: Mapping[str, Constant]) -> Path:
    """Returns the file that it changed."""
    shared, own = settings_files(target.entry)
    path = target.root / PROJECT_FILE if target.configured else own if os.path.exists(own) else shared
    exists = os.path.exists(path)
    try:
        # tomlkit would add a key to the last line, were that not ended.
        document = tomlkit.parse(files.read_text(path).removesuffix("\n") + "\n" if exists else "")
        table: Any = document
        for key in ("tool", "judgepack", "targets", target.name) * target.configured:
            table = table[key]
    except (ValueError, KeyError):
        raise Refusal(f"{shown(path)} has changed", "Set the values above in its `constants`.") from None
    if "constants" not in table:
        table["constants"] = tomlkit.inline_table()
    table["constants"].update(values)
    text = tomlkit.dumps(document)
    files.write_text(path, text.replace("\n", "\r\n") if exists and b"\r\n" in path.read_bytes() else text)
    return path
