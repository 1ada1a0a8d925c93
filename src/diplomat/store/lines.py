"""A game's kept lines. Each is known by its moves, so joining two sets of them is a union."""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from diplomat.core.record import Attempt

Ending: TypeAlias = Literal["open", "restarted", "stuck", "won"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
"""Where two copies of a line differ, the later of these is true."""

MAX_LINES = 200


class KeptLine(NamedTuple):
    moves: str
    ending: Ending
    at: int
    refused: tuple[Attempt, ...] = ()
    review: dict[str, Any] | None = None
    """It may come from a backup, so it may have any shape."""
    reviewed_at: int = 0


def length_of(moves: str) -> int:
    return moves.count(" ") + 1 if moves else 0


def first(moves: str, count: int) -> str:
    return " ".join(moves.split(maxsplit=count)[:count])


def continues(longer: str, shorter: str) -> bool:
    return not shorter or longer == shorter or longer.startswith(f"{shorter} ")


def key_of(moves: str) -> str:
    """With the length, so that these moves are still found when a line has gone on from them."""
    return f"{length_of(moves)}-{zlib.crc32(moves.encode()):08x}"


def joined(lines: Iterable[KeptLine]) -> list[KeptLine]:
    """Oldest first, each once, and without those that another goes on from and stands in for."""
    by_moves: dict[str, KeptLine] = {}
    for line in lines:
        by_moves[line.moves] = _as_one(by_moves.get(line.moves, line), line)
    distinct = [
        line
        for line in by_moves.values()
        if not any(_stands_in(other, line) for other in by_moves.values())
    ]
    distinct.sort(key=_worth, reverse=True)
    return sorted(distinct[:MAX_LINES], key=lambda line: (line.at, line.moves))


def _as_one(one: KeptLine, other: KeptLine) -> KeptLine:
    return max(one, other, key=_freshness)._replace(
        ending=max(one.ending, other.ending, key=ENDINGS.index),
        at=min(one.at, other.at),
        refused=tuple(sorted({*one.refused, *other.refused})),
    )


def _freshness(line: KeptLine) -> tuple[object, ...]:
    version = (line.review or {}).get("version")
    rank = version if isinstance(version, int) else 0
    return line.review is not None, rank, line.reviewed_at, json.dumps(line.review, sort_keys=True)


def _stands_in(longer: KeptLine, line: KeptLine) -> bool:
    has_as_much = line.review is None or longer.review is not None
    return longer is not line and has_as_much and continues(longer.moves, line.moves)


def _worth(line: KeptLine) -> tuple[object, ...]:
    """The first win is the result. Of the rest, the reviewed and the latest matter most."""
    is_won = line.ending == "won"
    return is_won, -line.at if is_won else 0, line.review is not None, line.at, line.moves


def packed(line: KeptLine, table: Sequence[str]) -> dict[str, Any]:
    """As it is stored: how many moves it shares with the line on the table, and the rest."""
    words = line.moves.split()
    differing = (n for n, (a, b) in enumerate(zip(words, table, strict=False)) if a != b)
    shared = next(differing, min(len(words), len(table)))
    fields = {"shared": shared, "moves": " ".join(words[shared:]), "ending": line.ending}
    refused = {"refused": [each._asdict() for each in line.refused]} if line.refused else {}
    review = {"review": line.review, "reviewed_at": line.reviewed_at}
    return {**fields, "at": line.at, **refused, **({} if line.review is None else review)}


def unpacked(fields: dict[str, Any], table: Sequence[str]) -> KeptLine:
    return KeptLine(
        " ".join([*table[: fields["shared"]], *fields["moves"].split()]),
        fields["ending"],
        fields["at"],
        tuple(Attempt(**each) for each in fields.get("refused", ())),
        fields.get("review"),
        fields.get("reviewed_at", 0),
    )
