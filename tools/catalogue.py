"""Parse each language's Fluent files into the one file that is read: `python -m tools.catalogue`.

A pattern becomes text, or a list of text and of these:

    {"var": NAME}    {"ref": ID}    {"call": NAME, "of": PATTERN, "with": OPTIONS}
    {"select": PATTERN, "cases": {KEY: PATTERN}, "default": KEY}
"""

import json
from pathlib import Path
from typing import Any

from fluent.syntax import FluentParser, ast

FOLDER = Path(__file__).resolve().parents[1] / "src" / "diplomat" / "locales"
LABELS = FOLDER.parent / "core" / "formats" / "labels.json"


def languages() -> list[str]:
    return sorted({file.parent.name for file in FOLDER.glob("*/*.ftl")})


def parse(language: str) -> dict[str, Any]:
    messages: dict[str, Any] = {}
    for file in sorted((FOLDER / language).glob("*.ftl")):
        source = file.read_text(encoding="utf-8-sig")
        for entry in FluentParser().parse(source).body:
            try:
                _add(entry, messages)
            except ValueError as fault:
                line = source.count("\n", 0, entry.span.start if entry.span else 0) + 1
                raise SystemExit(f"{language}/{file.name}, line {line}: {fault}") from None
    return messages


def _add(entry: ast.BaseNode, messages: dict[str, Any]) -> None:
    match entry:
        case ast.Junk():
            raise ValueError(entry.annotations[0].message)
        case ast.Message(attributes=[]) if entry.id.name in messages:
            raise ValueError(f"{entry.id.name} stands twice")
        case ast.Message(attributes=[]):
            messages[entry.id.name] = _node(entry.value)
        case ast.Message() | ast.Term():
            raise ValueError("write a message of its own, in place of an attribute or a term")


def _node(node: ast.BaseNode | None) -> Any:
    match node:
        case ast.Pattern():
            parts = [_node(element) for element in node.elements]
            return parts[0] if len(parts) == 1 else parts
        case ast.TextElement():
            return node.value.replace("\n", " ")  # a line is broken only to fit the file
        case ast.Placeable():
            return _node(node.expression)
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.NumberLiteral():
            return json.loads(node.value)
        case ast.VariableReference():
            return {"var": node.id.name}
        case ast.MessageReference(attribute=None):
            return {"ref": node.id.name}
        case ast.FunctionReference():
            given = {"of": _node(node.arguments.positional[0])} if node.arguments.positional else {}
            options = {option.name.name: _node(option.value) for option in node.arguments.named}
            return {"call": node.id.name, **given, **({"with": options} if options else {})}
        case ast.SelectExpression():
            cases = {_key(variant): _node(variant.value) for variant in node.variants}
            default = next(_key(variant) for variant in node.variants if variant.default)
            return {"select": _node(node.selector), "cases": cases, "default": default}
    raise ValueError("attributes and terms are not used here")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def as_file(messages: dict[str, Any]) -> str:
    """One message to a line, so that a change shows as such."""
    lines = (
        f'"{id}":{json.dumps(pattern, ensure_ascii=False, separators=(",", ":"))}'
        for id, pattern in sorted(messages.items())
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def labels(messages: dict[str, Any]) -> dict[str, list[str]]:
    """What a typed position may call things, so that reading one needs no whole catalogue."""
    lists = {id: words for id, words in messages.items() if id.startswith("typed-")}
    return {id[len("typed-") :]: words.lower().split(", ") for id, words in lists.items()}


def files() -> dict[Path, str]:
    parsed = {language: parse(language) for language in languages()}
    typed = {language: labels(messages) for language, messages in parsed.items()}
    catalogues = {FOLDER / f"{name}.json": as_file(parsed[name]) for name in parsed}
    return catalogues | {LABELS: as_file(typed)}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
