"""The page's files as the site serves them. Each bundle lies as deep as its sources do."""

import json
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools.site.folder import Files, files_in
from tools.site.steps import run_node

MAIN = "site/main.js"
PLAYING = "site/workers/playing.js"
MODULES = (MAIN, PLAYING, "site/workers/thinking.js")
COMMON_STYLES, TABLE_STYLES = "css/base.css", "css/table.css"
_STYLE = re.compile(r'<link rel="stylesheet" href="static/([^"]+)"( data-table)?>')
_CLASSIC_SCRIPT = re.compile(r'<script src="static/([^"]+)"></script>')


@dataclass(frozen=True)
class Bundles:
    static: Files
    """By their paths in the folder `static-HASH`."""
    gate: str
    start_style: str
    """These two are written into each page."""


def bundle(page: Path) -> Bundles:
    sources = files_in(page)
    html = sources["index.html"].decode()
    linked = dict(_STYLE.findall(html))
    groups = {
        "modules": MODULES,
        "sheets": [name for name in sources if name.endswith(".css") and name not in linked],
        "inline": [*_CLASSIC_SCRIPT.findall(html), "site/gate.js"],
        "joined": {
            COMMON_STYLES: [name for name, of_table in linked.items() if not of_table],
            TABLE_STYLES: [name for name, of_table in linked.items() if of_table],
        },
    }
    with tempfile.TemporaryDirectory() as folder:
        run_node("bundle.js", page, folder, json.dumps(groups))
        made = files_in(Path(folder))
    gate, start_style = (made.pop(name).decode() for name in ("inline.js", "site/start.css"))
    as_they_are = {
        name: content.replace(b"\r\n", b"\n")
        for name, content in sources.items()
        if name.endswith((".json", ".svg", "/page.html"))
    }
    return Bundles(made | as_they_are, gate, start_style)
