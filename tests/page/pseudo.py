"""A pseudo-language: English with accents and 40% longer, so that a stray string stands out."""

import json
import re
from importlib.resources import files

CODE = "el"
"""It passes for Greek, so that the browser's own dates and lists have no Latin letters either."""
LONGER = 0.4
_ACCENTS = str.maketrans("aeiouycnsdghkrtlAEIOU", "áéíóúýçñšđğĥķŕţłÁÉÍÓÚ")
_NOT_WORDS = ("rank-letter", "suit-as-typed", "card-filler-words")


def _word(found):
    word = found[0]
    if word.startswith("<"):
        return word
    return (word + "e" * round(LONGER * len(word))).translate(_ACCENTS)


def _pattern(node):
    if isinstance(node, str):
        return re.sub(r"</?[\w-]+>|[A-Za-z]{2,}", _word, node)
    if isinstance(node, list):
        return [_pattern(part) for part in node]
    if isinstance(node, dict) and "cases" in node:
        return node | {"cases": {key: _pattern(case) for key, case in node["cases"].items()}}
    return node


def speak_pseudo(page, changes=None):
    """Put it on offer. A context that was made with `locale=CODE` chooses it."""
    english = json.loads((files("diplomat") / "locales" / "en.json").read_text(encoding="utf-8"))
    catalogue = english | {"name-row": "column"}
    catalogue = {id: it if id in _NOT_WORDS else _pattern(it) for id, it in catalogue.items()}
    page.route(
        f"**/locales/{CODE}.json", lambda route: route.fulfill(json=catalogue | (changes or {}))
    )
    page.add_init_script(
        f"""new MutationObserver((_, watcher) => {{
            document.documentElement.dataset.languages = "en {CODE}";
            watcher.disconnect();
        }}).observe(document, {{childList: true, subtree: true}});"""
    )
