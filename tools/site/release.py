"""One release of the site: every file, by its path.

Files that change between releases have a hash of their contents in their path, so that no cache,
the browser's or the host's, can mix two releases.
"""

import gzip
import hashlib
import json
import tempfile
import tomllib
from pathlib import Path, PurePosixPath

from tools.environment import ROOT
from tools.site import document
from tools.site.cache import forget_unused
from tools.site.folder import Files
from tools.site.licences import licences
from tools.site.python import SOURCE, Python, files_in, gather_python
from tools.site.steps import CACHE, cached, run_node, tools

PAGE = SOURCE / "diplomat" / "page"
SERVICE_WORKER = "site/workers/service-worker.js"
MANIFEST = "site/manifest.webmanifest"
NOT_STATIC = (
    *("index.html", "site/gate.js", "site/start.css", "site/start.html"),
    *(SERVICE_WORKER, MANIFEST),
)


def build_release() -> Files:
    forget_unused(CACHE)
    return assemble(page_files(), gather_python())


def page_files() -> Files:
    catalogues = (PAGE.parent / "locales").glob("*.json")
    return files_in(PAGE) | {f"locales/{file.name}": file.read_bytes() for file in catalogues}


def assemble(page: Files, python: Python) -> Files:
    files = {"manifest.webmanifest": page[MANIFEST], "licences.txt": licences(), **_icons()}

    def pack(name: str, content: bytes) -> dict[str, object]:
        # Not `.gz`, which some hosts would have the browser unpack.
        url = f"packed/{name}-{_digest(content)}.bin"
        files[url] = cached([b"gzip", content], lambda: gzip.compress(content, mtime=0))
        return {"url": url, "size": len(files[url])}

    built: dict[str, object] = {
        "python": {name: pack(name, content) for name, content in python.at_start.items()},
        "later": {path: pack("network", content) for path, content in python.later.items()},
        "edition": _edition(),
        "library": python.library,
        "pyodide": python.info,
    }
    static = f"static-{_digest_of_all(page)}"
    files |= {f"{static}/{name}": content for name, content in page.items() if _is_static(name)}
    built["version"] = _digest_of_all(files)
    html = document.index_html(page, static, built)
    pages = _page_names(page)
    for_worker = {
        "version": built["version"],
        "html": html,
        "pages": ["", "index.html", *pages],
        "workerPolicy": document.WORKER_POLICY,
        "files": {name: document.integrity(content) for name, content in files.items()},
    }
    files |= {f"{name}/index.html": document.stub_html(name).encode() for name in pages}
    files["index.html"] = html.encode()
    files["sw.js"] = (
        f"const RELEASE = {json.dumps(for_worker)};\n\n".encode() + page[SERVICE_WORKER]
    )
    return files


def _is_static(name: str) -> bool:
    return name not in NOT_STATIC and not name.endswith(".d.ts")


def _page_names(page: Files) -> list[str]:
    return [name.split("/")[1] for name in page if PurePosixPath(name).match("pages/*/page.html")]


def _edition() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return str(project["version"])


def _icons() -> Files:
    def draw() -> Files:
        with tempfile.TemporaryDirectory() as folder:
            run_node("icons.js", source, folder)
            return {f"icons/{name}": content for name, content in files_in(Path(folder)).items()}

    source = PAGE / "cards" / "favicon.svg"
    return cached([*tools("icons.js"), source.read_bytes()], draw)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _digest_of_all(files: Files) -> str:
    return _digest(json.dumps({name: _digest(files[name]) for name in files}).encode())
