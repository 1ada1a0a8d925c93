"""The site's index.html, made from the page's own, and the stubs for its other addresses."""

import base64
import hashlib
import json
import posixpath
import re

from tools.site.folder import Files

WORKER_POLICY = "default-src 'self' blob:; script-src 'self' blob: 'wasm-unsafe-eval'"
_ENTRY = re.compile(r'<script type="module" src="static/[^"]+"></script>')
_IMPORT = re.compile(r'^(?:import|export) (?:[^";]* from )?"(\.[^"]+)";', re.MULTILINE)
_SEND_ON = (
    'location.replace("../" + location.search + "#page=" + document.documentElement.id'
    " + location.hash)"
)


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def index_html(page: Files, static: str, built: dict[str, object]) -> str:
    """`page` is the files of diplomat/page, which will be in the folder `static`."""
    gate, style = page["site/gate.js"], page["site/start.css"]
    policy = (
        f"default-src 'self'; script-src 'self' '{integrity(gate)}' 'wasm-unsafe-eval' blob:; "
        f"style-src 'self' '{integrity(style)}'; connect-src 'self' blob:; worker-src 'self'; "
        "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
    )
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="referrer" content="same-origin">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="apple-touch-icon" href="icons/full-180.png">',
        '<link rel="license" href="licences.txt">',
        f'<script type="application/json" id="release"'
        f' data-worker="static/site/workers/playing.js">{json.dumps(built)}</script>',
        f"<style>{style.decode()}</style>",
        f"<script>{gate.decode()}</script>",
    ]
    scripts = [
        '<script type="module" src="static/site/main.js"></script>',
        *(f'<link rel="modulepreload" href="static/{name}">' for name in _modules(page)),
    ]
    html = page["index.html"].decode()
    html = _once(html, _ENTRY, "\n    ".join(scripts))
    html = _once(html, re.compile('<meta charset="utf-8">'), "\n    ".join(head), after=True)
    html = _once(html, re.compile("<body[^>]*>"), page["site/start.html"].decode(), after=True)
    return html.replace('="static/', f'="{static}/')


def _once(html: str, pattern: re.Pattern[str], text: str, after: bool = False) -> str:
    changed, count = pattern.subn(lambda found: f"{found[0]}\n    {text}" if after else text, html)
    if count != 1:
        raise ValueError(f"page/index.html must have {pattern.pattern} exactly once")
    return changed


def _modules(page: Files) -> list[str]:
    """All that is imported at the start, so that it is fetched at once and not level by level."""
    found = ["site/main.js"]
    for name in found:
        for relative in _IMPORT.findall(page[name].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found:
                found.append(imported)
    return found[1:]


def stub_html(name: str) -> str:
    """For `name/index.html`. It sends the visitor to the one document, where gate.js takes over."""
    policy = f"default-src 'none'; script-src '{integrity(_SEND_ON.encode())}'; img-src data:"
    return (
        f'<!doctype html>\n<html lang="en" id="{name}"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f'<title>Diplomat</title><link rel="icon" href="data:,"><script>{_SEND_ON}</script>'
        '<noscript><a href="../">Diplomat</a> needs JavaScript.</noscript></html>\n'
    )
