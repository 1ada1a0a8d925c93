"""Routes for the rules pages and the picker. They store nothing."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from diplomat.core.deals import deal
from diplomat.core.errors import IllegalMove
from diplomat.core.facts import HOUSE_RULE_LABELS, choice_words
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.moves import Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES
from diplomat.core.rules import (
    DEFAULT_GAME,
    GAMES,
    HOUSE_RULE_CHOICES,
    OTHER_NAMES,
    Rules,
    find_rules,
    house_rule_refusal,
)
from diplomat.server.dependencies import Games
from diplomat.server.states import Json, position_state, refusal_state, rules_state
from diplomat.store.history import games_in_progress

router = APIRouter()


class Preview(BaseModel):
    game: str = DEFAULT_GAME
    house_rules: dict[str, Any] | None = None
    deal: str = "1"
    position: dict[str, Any] | None = None
    moves: Annotated[list[str], Field(max_length=MAX_MOVES)] = []
    tries: Annotated[list[str], Field(max_length=100)] = []


@router.get("/rules")
def list_games(library: Games) -> Json:
    unfinished = {
        name: {"id": game_id, "moves": moves}
        for name, (game_id, moves) in games_in_progress(library.database).items()
    }
    return {"games": [_game(r) | {"in_progress": unfinished.get(r.name)} for r in GAMES.values()]}


def _game(rules: Rules) -> Json:
    slugs = [slug for slug, name in OTHER_NAMES.items() if name == rules.name]
    return rules_state(rules) | {
        "other_names": [slug.replace("-", " ").title().replace(" At ", " at ") for slug in slugs],
        "house_rule_options": [
            {
                "name": name,
                "label": HOUSE_RULE_LABELS[name],
                "default": getattr(rules, name),
                "choices": [
                    {"value": value, "words": choice_words(name, value)} for value in values
                ],
                "refusal": house_rule_refusal(rules, name),
            }
            for name, values in HOUSE_RULE_CHOICES.items()
        ],
    }


@router.post("/preview")
def preview(asked: Preview) -> Json:
    if asked.position is None:
        start = deal(find_rules(asked.game, asked.house_rules), asked.deal)
    else:
        start = position_from_dict(asked.position)
    position = apply_all(start, map(Move.parse, asked.moves))
    tries = [{"move": move, "refusal": _refusal(position, move)} for move in asked.tries]
    return position_state(position) | {"tries": tries}


def _refusal(position: Position, move: str) -> Json | None:
    try:
        apply(position, Move.parse(move))
    except IllegalMove as refusal:
        return refusal_state(refusal)
    return None
