"""Opening a game, and playing it."""

import re
from functools import partial
from typing import Any, Literal, TypedDict

from diplomat.app.actions import Action, perform
from diplomat.app.application import Application
from diplomat.app.errors import MalformedRequest, check_length
from diplomat.app.life import COUNTED
from diplomat.app.links import follow_link
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import ActionReply, ClockState, GameState
from diplomat.app.states import clock_state, game_state, outcome_state
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.line import Line
from diplomat.core.moves import Move
from diplomat.core.record import MAX_MOVES, Record
from diplomat.core.rules import DEFAULT_GAME, find_rules
from diplomat.store.games import Kind

LONGEST_LINK = 4000


class ClockReply(TypedDict):
    clock: ClockState
    revision: int


@operation("POST", "/api/open", name="open")
def open_game(app: Application, *, query: str = "") -> GameState:
    """The game that a link's query names, or with none the last one."""
    check_length("query", query, LONGEST_LINK)
    return game_state(follow_link(app.library, query))


@operation("POST", "/api/games")
def new_game(
    app: Application,
    *,
    game: str = DEFAULT_GAME,
    house_rules: dict[str, Any] | None = None,
    deal: str | None = None,
    autoplay: bool | None = None,
    kind: Kind = "normal",
    position: dict[str, Any] | None = None,
    instead_of: str | None = None,
    grade: Literal["gentle", "easy", "medium", "hard", "winnable"] | None = None,
) -> GameState:
    """`instead_of` is the game on the table that asks. By default it is the last one opened."""
    if position is None:
        rules, kind = find_rules(game, house_rules), "graded" if grade else kind
        return game_state(
            app.library.new_game(
                rules, deal, kind, autoplay=autoplay, instead_of=instead_of, grade=grade
            )
        )
    record = Record.of(Line(position_from_dict(position)))
    kind = "imported" if kind in COUNTED else kind
    return game_state(app.library.add_record(record, kind, autoplay=autoplay))


@operation("GET", GAME)
def read_game(app: Application, *, game_id: str) -> GameState:
    return game_state(app.library.load(game_id))


@operation("POST", f"{GAME}/resume")
def resume_game(app: Application, *, game_id: str) -> GameState:
    """Only this or a move takes up a game that was left."""
    return game_state(app.library.resume_game(game_id))


@operation("POST", f"{GAME}/restart")
def restart(app: Application, *, game_id: str) -> GameState:
    return game_state(app.library.restart(game_id))


@operation("POST", f"{GAME}/copy")
def copy_game(
    app: Application, *, game_id: str, move: int, instead: list[str] | None = None
) -> GameState:
    """A practice game that stands after so many of this one's moves, and then any others."""
    check_length("instead", instead, MAX_MOVES)
    return game_state(app.library.copy(game_id, move, [Move.parse(text) for text in instead or ()]))


@operation("POST", f"{GAME}/actions", body="action")
def act(app: Application, *, game_id: str, action: Action) -> ActionReply:
    request = action.get("request")
    if request is not None and not re.fullmatch("[ -~]{1,64}", request):
        raise MalformedRequest("request", "it must be from 1 to 64 plain characters")
    outcome = app.library.act(game_id, partial(perform, action), action["revision"], request)
    return outcome_state(outcome)


@operation("POST", f"{GAME}/clock")
def keep_time(app: Application, *, game_id: str, visible: bool, away: bool = False) -> ClockReply:
    """Say whether the player can see the game. With `away`, they could not play until now."""
    saved = app.library.watch(game_id, visible, away)
    return {"clock": clock_state(saved), "revision": saved.revision}
