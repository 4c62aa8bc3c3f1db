"""Fills a page's template. Data goes in as JSON and is shown through `textContent`, so it stays text."""

from __future__ import annotations

import json
import re
from pathlib import Path

FOLDER = Path(__file__).parent


def fill(name: str, data: object) -> str:
    parts = {
        "STYLE": (FOLDER / "style.css").read_text(encoding="utf-8"),
        "CHARTS": (FOLDER / "charts.js").read_text(encoding="utf-8"),
        "DATA": json.dumps(data).replace("<", "\\u003c"),  # nothing in it can end the script
    }
    template = (FOLDER / name).read_text(encoding="utf-8")
    return re.sub(r"/\*(STYLE|CHARTS|DATA)\*/", lambda found: parts[found[1]], template)
