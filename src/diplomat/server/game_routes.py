"""Routes that open a game and play it."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from diplomat.core.errors import InvalidInput
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.line import Line
from diplomat.core.record import Record
from diplomat.core.rules import DEFAULT_GAME, find_rules
from diplomat.server.actions import Action
from diplomat.server.dependencies import Games
from diplomat.server.links import follow_link
from diplomat.server.states import Json, clock_state, game_state, outcome_state
from diplomat.store.header import COUNTED_KINDS, MAX_TAG_LENGTH, Kind

router = APIRouter()


class Link(BaseModel):
    query: Annotated[str, Field(max_length=4000)] = ""


class NewGame(BaseModel):
    game: str = DEFAULT_GAME
    house_rules: dict[str, Any] | None = None
    deal: str | None = None
    autoplay: bool | None = None
    kind: Kind = "normal"
    tag: Annotated[str, Field(max_length=MAX_TAG_LENGTH)] | None = None
    position: dict[str, Any] | None = None


class CopyPoint(BaseModel):
    move: int


class Visibility(BaseModel):
    visible: bool


@router.post("/open")
def open_game(library: Games, link: Link) -> Json:
    return game_state(follow_link(library, link.query))


@router.post("/games")
def new_game(library: Games, new: NewGame) -> Json:
    if new.tag and not new.tag.isprintable():
        raise InvalidInput("a tag is one line of printable text")
    if new.position is None:
        rules = find_rules(new.game, new.house_rules)
        return game_state(library.new_game(rules, new.deal, new.kind, new.tag, new.autoplay))
    record = Record.of(Line(position_from_dict(new.position)))
    kind = "imported" if new.kind in COUNTED_KINDS else new.kind
    return game_state(library.add_record(record, kind, new.tag, new.autoplay))


@router.get("/games/{game_id}")
def read_game(library: Games, game_id: str) -> Json:
    return game_state(library.standing(game_id))


@router.post("/games/{game_id}/restart")
def restart_game(library: Games, game_id: str) -> Json:
    return game_state(library.restart(game_id))


@router.post("/games/{game_id}/copy")
def copy_game(library: Games, game_id: str, point: CopyPoint) -> Json:
    return game_state(library.copy(game_id, point.move))


@router.post("/games/{game_id}/actions")
def act(library: Games, game_id: str, action: Action) -> Json:
    return outcome_state(library.act(game_id, action.perform, action.revision, action.request))


@router.post("/games/{game_id}/clock")
def keep_time(library: Games, game_id: str, visibility: Visibility) -> Json:
    header = library.watch(game_id, visibility.visible)
    return {"clock": clock_state(header), "revision": header.revision}
