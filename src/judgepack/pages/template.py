"""Fills a page's template. Data goes in as JSON and is shown through `textContent`, so it stays text."""

from __future__ import annotations

import json
import re
from pathlib import Path

FOLDER = Path(__file__).parent


def fill(name: str, data: object, allows: str = "") -> str:
    """The template `name` below the head of all pages. `allows` adds to what the page may load."""
    parts = {
        "ALLOWS": allows and f"; {allows}",
        "STYLE": (FOLDER / "style.css").read_text(encoding="utf-8"),
        "CHARTS": (FOLDER / "charts.js").read_text(encoding="utf-8"),
        "DATA": json.dumps(data).replace("<", "\\u003c"),  # nothing in it can end the script
    }
    template = "".join((FOLDER / part).read_text(encoding="utf-8") for part in ("head.html", name))
    return re.sub(r"/\*(ALLOWS|STYLE|CHARTS|DATA)\*/", lambda found: parts[found[1]], template)
