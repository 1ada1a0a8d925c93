"""Write the page's routes and types from the operations: `python -m tools.contract`."""

import inspect
import json
from concurrent.futures import Future
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from diplomat.app.actions import Action
from diplomat.app.operations import OPERATIONS, Operation

FOLDER = Path(__file__).resolve().parents[1] / "src" / "diplomat" / "page" / "contract"
HEADING = "// Written by `python -m tools.contract` from app/operations. Do not edit.\n\n"
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Blob",
    NoneType: "null",
    Any: "unknown",
}


class TypeScript:
    """Python's types in TypeScript. Each TypedDict that is met becomes an interface."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, object] = {}

    def of(self, kind: Any) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self._interface(kind)
        if origin is Future:
            return self.of(arguments[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.of, arguments)))
        if origin is list:
            item = self.of(arguments[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is dict:
            return f"Record<string, {self.of(arguments[1])}>"
        return _PLAIN[kind]

    def request(self, operation: Operation) -> str:
        fields = [self._field(f.name, f.annotation, f.default is f.empty) for f in operation.fields]
        return f"{{ {' '.join(fields)} }}" if fields else "Record<string, never>"

    def _interface(self, kind: Any) -> str:
        name: str = kind.__name__
        if self._classes.setdefault(name, kind) != kind:
            raise TypeError(f"two types are named {name}")
        fields = "".join(
            f"  {self._field(field, value, field in kind.__required_keys__)}\n"
            for field, value in get_type_hints(kind).items()
        )
        self.interfaces[name] = f"export interface {name} {{\n{fields}}}\n"
        return name

    def _field(self, name: str, kind: Any, required: bool) -> str:
        written = "Action" if kind is Action else self.of(kind)
        return f"{name}{'' if required else '?'}: {written};"


def types_text() -> str:
    types = TypeScript()
    action = f"export type Action = {types.of(Action)};\n"
    operations = "".join(
        f"  {name}: {{\n    request: {types.request(operation)};\n"
        f"    reply: {types.of(inspect.signature(operation.function).return_annotation)};\n  }};\n"
        for name, operation in OPERATIONS.items()
    )
    listed = f"export interface Operations {{\n{operations}}}\n"
    return HEADING + "\n".join([*sorted(types.interfaces.values()), action, listed])


def routes_text() -> str:
    routes = "".join(f"  {name}: {_route(operation)},\n" for name, operation in OPERATIONS.items())
    route = "{method: string, path: string, query: string[], body: string | null}"
    typed = f'/** @type {{Record<keyof import("./types.js").Operations, {route}>}} */\n'
    return f"{HEADING}{typed}export const ROUTES = {{\n{routes}}};\n"


def _route(operation: Operation) -> str:
    places = {field.name: operation.place_of(field.name) for field in operation.fields}
    query = [name for name, place in places.items() if place == "query"]
    body = operation.body or ("fields" if "body" in places.values() else None)
    parts = {"method": operation.method, "path": operation.path, "query": query, "body": body}
    return (
        "{\n" + "".join(f"    {key}: {json.dumps(part)},\n" for key, part in parts.items()) + "  }"
    )


def files() -> dict[Path, str]:
    return {FOLDER / "types.d.ts": types_text(), FOLDER / "routes.js": routes_text()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
