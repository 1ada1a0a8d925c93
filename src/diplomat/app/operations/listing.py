"""What makes a function an operation."""

import inspect
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
Method: TypeAlias = Literal["GET", "POST", "PATCH"]
GAME = "/api/games/{game_id}"


class Operation(NamedTuple):
    function: Callable[..., Any]
    method: Method
    path: str
    """Over HTTP, a field is in the path, or else in the query of a GET or the body of a POST."""
    query: tuple[str, ...] = ()
    """Fields that are in the query though this is no GET."""
    body: str | None = None
    """A field that is the whole body."""

    @property
    def fields(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.function).parameters.values())[1:]

    def place_of(self, field: str) -> Literal["path", "query", "body"]:
        if f"{{{field}}}" in self.path:
            return "path"
        return "query" if self.method == "GET" or field in self.query else "body"


OPERATIONS: dict[str, Operation] = {}


def operation(
    method: Method,
    path: str,
    *,
    query: tuple[str, ...] = (),
    body: str | None = None,
    name: str = "",
) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        OPERATIONS[name or function.__name__] = Operation(function, method, path, query, body)
        return function

    return register
