"""One release of the site: every file, by its path.

Files that change between releases have a hash of their contents in their path, so that no cache,
the browser's or the host's, can mix two releases.
"""

import gzip
import hashlib
import json
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.environment import ROOT
from tools.site import document
from tools.site.bundles import bundle
from tools.site.cache import forget_unused
from tools.site.folder import Files, files_in
from tools.site.licences import licences
from tools.site.python import Python, gather_python
from tools.site.reading import write_pages
from tools.site.steps import CACHE, cached, run_node, tools

SOURCE = ROOT / "src"


def build_release(address: str | None = None, source: Path = SOURCE) -> Files:
    """`address` is where the site will be, and ends in a slash."""
    forget_unused(CACHE)
    page = source / "diplomat" / "page"
    catalogues = _catalogues(page.parent / "locales")
    with ThreadPoolExecutor(1) as beside:
        packing = beside.submit(lambda: _pack(gather_python(source)))
        bundles, reading, icons = bundle(page), write_pages(page, catalogues), _icons(page)
        packed, built, unpacked = packing.result()

    own = bundles.static | {f"locales/{name}.json": it.encode() for name, it in catalogues.items()}
    own["prepared.json"] = json.dumps(reading.answers, separators=(",", ":")).encode()
    static = f"static-{_digest_of_all(own)}"
    files = {f"{static}/{name}": content for name, content in own.items()} | packed | icons
    files["manifest.webmanifest"] = _text(page / "site" / "manifest.webmanifest").encode()
    files["licences.txt"] = licences()
    built |= {"edition": _edition(), "version": _digest_of_all(files)}

    index = _text(page / "index.html")
    documents = document.Documents(index, static, bundles, reading, built, address)
    hashes = {name: document.integrity(content) for name, content in files.items()}
    for_worker = {
        "version": built["version"],
        "html": documents.for_any_page(),
        "pages": list(reading.languages["en"]["pages"]),
        "languages": {name: f"{static}/locales/{name}.json" for name in catalogues},
        "workerPolicy": document.WORKER_POLICY,
        # A host that labels a packed file as gzip has the browser unpack it.
        "files": hashes | {name: f"{hashes[name]} {also}" for name, also in unpacked.items()},
    }
    worker = _text(page / "site" / "workers" / "service-worker.js")
    files["sw.js"] = f"const RELEASE = {json.dumps(for_worker)};\n\n{worker}".encode()
    if address:
        files[document.PICTURE] = (ROOT / "docs" / "table.png").read_bytes()
    return files | documents.files()


def _pack(python: Python) -> tuple[Files, dict[str, object], dict[str, str]]:
    """The files, what page/site/types.js calls Built, and each file's integrity once unpacked."""
    files, unpacked = {}, {}

    def pack(name: str, content: bytes) -> dict[str, object]:
        url = f"packed/{name}-{_digest(content)}.bin"
        files[url] = cached([b"gzip", content], lambda: gzip.compress(content, mtime=0))
        unpacked[url] = document.integrity(content)
        return {"url": url, "size": len(files[url]), "unpacked": len(content)}

    built: dict[str, object] = {
        "python": {name: pack(name, content) for name, content in python.at_start.items()},
        "later": {
            path: pack("network" if "/solver/" in path else "data", content)
            for path, content in python.later.items()
        },
        "library": python.library,
        "pyodide": python.info,
    }
    return files, built, unpacked


def _catalogues(folder: Path) -> dict[str, str]:
    """English first. It stands in for whatever a language still lacks."""
    read = {file.stem: json.loads(file.read_bytes()) for file in sorted(folder.glob("*.json"))}
    return {
        name: json.dumps(read["en"] | read[name], ensure_ascii=False, separators=(",", ":"))
        for name in sorted(read, key=lambda name: name != "en")
    }


def _text(file: Path) -> str:
    """With the line ends that a browser would hash, whatever the checkout's are."""
    return file.read_text(encoding="utf-8")


def _edition() -> str:
    return str(tomllib.loads(_text(ROOT / "pyproject.toml"))["project"]["version"])


def _icons(page: Path) -> Files:
    def draw() -> Files:
        with tempfile.TemporaryDirectory() as folder:
            run_node("icons.js", source, folder)
            return {f"icons/{name}": content for name, content in files_in(Path(folder)).items()}

    source = page / "cards" / "favicon.svg"
    return cached([*tools("icons.js"), source.read_bytes()], draw)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _digest_of_all(files: Files) -> str:
    return _digest(json.dumps({name: _digest(files[name]) for name in files}).encode())
