"""The family of games, for the rules pages and the picker. Nothing here stores anything."""

from typing import Any, TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import check_length
from diplomat.app.life import ORDINARY
from diplomat.app.operations.listing import operation
from diplomat.app.replies import NamedGame, PositionState, RefusalState, RulesState
from diplomat.app.states import named_game, position_state, refusal_state, rules_state
from diplomat.core import deals
from diplomat.core.errors import IllegalMove
from diplomat.core.facts import title
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.messages import Message
from diplomat.core.moves import Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES
from diplomat.core.rules import (
    DEFAULT_GAME,
    GAMES,
    HOUSE_RULE_CHOICES,
    OTHER_TITLES,
    HouseValue,
    Rules,
    find_rules,
    house_rule_choices,
    house_rule_refusal,
)
from diplomat.store import games

MOST_TRIES = 100


class HouseRuleOption(TypedDict):
    name: str
    default: HouseValue
    choices: list[HouseValue]
    refusal: Message | None


class Described(RulesState):
    other_names: list[str]
    house_rule_options: list[HouseRuleOption]


class Descriptions(TypedDict):
    games: list[Described]


class FamilyMember(TypedDict):
    name: str
    in_progress: NamedGame | None
    """What a link to this game with no house rules would resume."""
    unfinished: list[NamedGame]
    """Under any house rules: those in progress, and then those left, the latest first."""


class Family(TypedDict):
    games: list[FamilyMember]


class TriedMove(TypedDict):
    move: str
    refusal: RefusalState | None


class Preview(PositionState):
    title: Message
    tries: list[TriedMove]


@operation("GET", "/api/descriptions")
def describe_games(app: Application) -> Descriptions:
    return {"games": [_described(rules) for rules in GAMES.values()]}


@operation("GET", "/api/rules")
def list_games(app: Application) -> Family:
    return {"games": [_member(app, rules) for rules in GAMES.values()]}


def _member(app: Application, rules: Rules) -> FamilyMember:
    going = games.latest(
        app.database, rules=rules.key, kinds=ORDINARY, statuses=["playing"], begun=True
    )
    return {
        "name": rules.name,
        "in_progress": named_game(going) if going else None,
        "unfinished": list(map(named_game, app.library.unfinished(rules.name))),
    }


def _described(rules: Rules) -> Described:
    return {
        **rules_state(rules),
        "other_names": list(OTHER_TITLES.get(rules.name, ())),
        "house_rule_options": [
            {
                "name": name,
                "default": getattr(rules, name),
                "choices": list(house_rule_choices(rules, name)),
                "refusal": house_rule_refusal(rules, name),
            }
            for name in HOUSE_RULE_CHOICES
        ],
    }


@operation("POST", "/api/preview")
def preview(
    app: Application,
    *,
    game: str = DEFAULT_GAME,
    house_rules: dict[str, Any] | None = None,
    deal: str = "1",
    position: dict[str, Any] | None = None,
    moves: list[str] | None = None,
    tries: list[str] | None = None,
) -> Preview:
    """A deal or a position after some `moves`, and why each of the `tries` is refused there."""
    check_length("moves", moves, MAX_MOVES)
    check_length("tries", tries, MOST_TRIES)
    if position is None:
        start = deals.deal(find_rules(game, house_rules), deal)
    else:
        start = position_from_dict(position)
    reached = apply_all(start, map(Move.parse, moves or ()))
    return {
        **position_state(reached),
        "title": title(start.rules),
        "tries": [{"move": move, "refusal": _refusal(reached, move)} for move in tries or ()],
    }


def _refusal(position: Position, move: str) -> RefusalState | None:
    try:
        apply(position, Move.parse(move))
    except IllegalMove as refusal:
        return refusal_state(refusal)
    return None
