"""The site's documents: page/index.html once for each page and language, and what lists them."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass
from html import escape

from tools.site.bundles import COMMON_STYLES, MAIN, PLAYING, TABLE_STYLES, Bundles
from tools.site.folder import Files
from tools.site.reading import Reading, Written

WORKER_POLICY = "default-src 'self' blob:; script-src 'self' blob: 'wasm-unsafe-eval'"
ROOT = "/@root/"
"""Stands for the way to the site's root, here, in render.js and in the service worker."""
PICTURE = "table.png"
_REPLACED = re.compile(r"\s*(<title.*</title>|<script .*</script>|<link rel=.stylesheet.*>)")


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


@dataclass(frozen=True)
class Documents:
    index: str
    """The text of page/index.html."""
    static: str
    bundles: Bundles
    reading: Reading
    built: dict[str, object]
    address: str | None

    def files(self) -> Files:
        texts = {"404.html": self._lost()}
        for language, written in self.reading.languages.items():
            for folder, page in written["pages"].items():
                path = _path(language, folder)
                html = self._document(language, page, self._listing(language, folder, page))
                texts[f"{path}index.html"] = html.replace(ROOT, "../" * path.count("/") or "./")
        if self.address:
            texts["sitemap.xml"] = self._sitemap()
            texts["robots.txt"] = f"User-agent: *\nAllow: /\nSitemap: {self.address}sitemap.xml\n"
        return {name: text.encode() for name, text in texts.items()}

    def for_any_page(self) -> str:
        """What the service worker shows, as the files that fill it in are then at hand."""
        return self._document("en", self.reading.languages["en"]["pages"][""], [])

    def _document(self, language: str, page: Written, listing: list[str]) -> str:
        found = re.search(r"<head>(.*)</head>\s*(<body[^>]*>)(.*)</body>", self.index, re.DOTALL)
        if not found:
            raise ValueError("page/index.html must have a <head> and a <body>")
        own_head, body, table = found.groups()
        own_head = _REPLACED.sub("", own_head).replace('<meta charset="utf-8">', "")
        table = re.sub("<noscript>.*?</noscript>", "", table, flags=re.DOTALL)
        static, languages = f"{ROOT}{self.static}/", self.reading.languages
        words = {name: each["words"] for name, each in languages.items() if name != language}
        own = "" if language == "en" else f' data-language="{language}"'
        unused = ' media="not all"' if page["body"] else ""
        lines = [
            "<!doctype html>",
            f'<html lang="{language}" data-languages="{" ".join(languages)}"{own}>',
            '<head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{self._policy()}">',
            '<meta name="referrer" content="same-origin">',
            f"<title>{escape(page['title'])}</title>",
            _data("release", self.built, f' data-root="{ROOT}" data-worker="{static}{PLAYING}"'),
            _data("start-words", words),
            f"<script>{self.bundles.gate}</script>",
            own_head.replace('="static/', f'="{static}').strip(),
            *listing,
            f'<link rel="manifest" href="{ROOT}manifest.webmanifest">',
            f'<link rel="apple-touch-icon" href="{ROOT}icons/full-180.png">',
            f'<link rel="license" href="{ROOT}licences.txt">',
            f'<script type="module" src="{static}{MAIN}"></script>',
            f'<link rel="stylesheet" href="{static}{COMMON_STYLES}">',
            f'<link rel="stylesheet" href="{static}{TABLE_STYLES}" data-table{unused}>',
            *(f'<link rel="stylesheet" href="{static}{it}" data-built>' for it in page["styles"]),
            f"<style>{self.bundles.start_style}</style>",
            f"</head>{body}{page['body']}",
            f'<template id="table-markup">{table}</template>',
            languages[language]["start"],
            _data("opening", self.reading.opening),
            "</body></html>\n",
        ]
        return "\n".join(lines)

    def _policy(self) -> str:
        gate, style = (
            integrity(it.encode()) for it in (self.bundles.gate, self.bundles.start_style)
        )
        return (
            f"default-src 'self'; script-src 'self' '{gate}' 'wasm-unsafe-eval' blob:; "
            f"style-src 'self' '{style}'; connect-src 'self' blob:; worker-src 'self'; "
            "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
        )

    def _listing(self, language: str, folder: str, page: Written) -> list[str]:
        """For search engines, and for the previews of shared links."""
        if not page["description"]:
            return ['<meta name="robots" content="noindex">']
        root = escape(self.address or ROOT)
        versions = {name: name for name in self.reading.languages} | {"x-default": "en"}
        lines = [f'<meta name="description" content="{escape(page["description"])}">']
        lines += [
            f'<link rel="alternate" hreflang="{tag}" href="{root}{_path(name, folder)}">'
            for tag, name in versions.items()
        ]
        if not self.address:
            return lines
        url = self.address + _path(language, folder)
        shown = {"title": page["title"], "description": page["description"], "type": "website"}
        shown |= {"url": url, "image": self.address + PICTURE, "site_name": "Diplomat Solitaire"}
        return [
            *lines,
            f'<link rel="canonical" href="{escape(url)}">',
            *(f'<meta property="og:{key}" content="{escape(it)}">' for key, it in shown.items()),
            '<meta name="twitter:card" content="summary_large_image">',
        ]

    def _sitemap(self) -> str:
        entries = "".join(
            f"<url><loc>{escape(f'{self.address}{_path(language, folder)}')}</loc></url>\n"
            for language, written in self.reading.languages.items()
            for folder, page in written["pages"].items()
            if page["description"]
        )
        return (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
        )

    def _lost(self) -> str:
        """A host shows it at any depth, so it can lean on no other file."""
        style = "body{margin:15vh 2rem;font:1.2rem/1.5 system-ui,sans-serif;text-align:center;"
        style += "background:#1d6648;color:#fff}a{color:#ffd873}p{margin:2rem 0}"
        policy = f"default-src 'none'; style-src '{integrity(style.encode())}'; img-src data:"
        said = {name: list(map(escape, it["lost"])) for name, it in self.reading.languages.items()}
        paragraphs = "".join(
            f'<p lang="{name}">{text}<br>'
            f'<a href="{escape(self.address or "/")}{_path(name, "")}">{link}</a></p>'
            for name, (_, text, link) in said.items()
        )
        return (
            '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
            f'<title>{said["en"][0]}</title><link rel="icon" href="data:,"><style>{style}</style>'
            f"<main><h1>Diplomat Solitaire</h1>{paragraphs}</main></html>\n"
        )


def _path(language: str, folder: str) -> str:
    return folder if language == "en" else f"{language}/{folder}"


def _data(id: str, value: object, attributes: str = "") -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{id}"{attributes}>{text}</script>'
