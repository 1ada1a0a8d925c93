"""The family of games, for the rules pages and the picker. Nothing here stores anything."""

from collections.abc import Sequence
from typing import Any, TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import check_length
from diplomat.app.life import COUNTED, ORDINARY
from diplomat.app.operations.listing import operation
from diplomat.app.replies import NamedGame, PositionState, RefusalState, RulesState
from diplomat.app.states import named_game, position_state, refusal_state, rules_state
from diplomat.core import deals
from diplomat.core.errors import IllegalMove
from diplomat.core.facts import choice_name
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.messages import english, message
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
from diplomat.store.games import SavedGame

MOST_TRIES = 100
MOST_UNFINISHED = 20
"""The history lists the rest."""


class HouseRuleChoice(TypedDict):
    value: HouseValue
    words: str


class HouseRuleOption(TypedDict):
    name: str
    label: str
    default: HouseValue
    choices: list[HouseRuleChoice]
    refusal: str | None


class FamilyMember(RulesState):
    other_names: list[str]
    house_rule_options: list[HouseRuleOption]
    in_progress: NamedGame | None
    """What a link to this game with no house rules would resume."""
    unfinished: list[NamedGame]
    """Under any house rules, the latest first."""


class Family(TypedDict):
    games: list[FamilyMember]


class TriedMove(TypedDict):
    move: str
    refusal: RefusalState | None


class Preview(PositionState):
    tries: list[TriedMove]


@operation("GET", "/api/rules")
def list_games(app: Application) -> Family:
    unfinished = games.find(
        app.database, "last opened", kinds=COUNTED, statuses=["playing"], begun=True
    )
    return {"games": [_member(rules, unfinished) for rules in GAMES.values()]}


def _member(rules: Rules, unfinished: Sequence[SavedGame]) -> FamilyMember:
    own = [saved for saved in unfinished if saved.rules.partition("+")[0] == rules.name]
    plain = (saved for saved in own if saved.rules == rules.key and saved.kind in ORDINARY)
    return {
        **rules_state(rules),
        "other_names": list(OTHER_TITLES.get(rules.name, ())),
        "house_rule_options": [_option(rules, name) for name in HOUSE_RULE_CHOICES],
        "in_progress": next(map(named_game, plain), None),
        "unfinished": [named_game(saved) for saved in own[:MOST_UNFINISHED]],
    }


def _option(rules: Rules, name: str) -> HouseRuleOption:
    values = house_rule_choices(rules, name)
    return {
        "name": name,
        "label": english(message(f"house-rule-{name}")),
        "default": getattr(rules, name),
        "choices": [
            {"value": value, "words": english(choice_name(name, value, rules.pile_word))}
            for value in values
        ],
        "refusal": english(why) if (why := house_rule_refusal(rules, name)) else None,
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
        "tries": [{"move": move, "refusal": _refusal(reached, move)} for move in tries or ()],
    }


def _refusal(position: Position, move: str) -> RefusalState | None:
    try:
        apply(position, Move.parse(move))
    except IllegalMove as refusal:
        return refusal_state(refusal)
    return None
