"""`diplomat analyse`"""

import json

from diplomat.cli.options import DealArgument, GameOption, JsonOption, RuleOption, read_deal
from diplomat.coach import analysis
from diplomat.coach.explain.staging import move_words
from diplomat.core.messages import english
from diplomat.core.position import Position
from diplomat.core.view import View


def analyse(
    deal: DealArgument,
    game: GameOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rank every legal move, with its chance of winning, its cost and a short line.

    It never uses the stock's order, so a position may leave that out.
    """
    position = read_deal(deal, game, rule).position
    options = analysis.analyse(View.of(position))
    if as_json:
        print(json.dumps({"options": [_fields(position, option) for option in options]}))
        return
    if not options:
        print("This game is won." if position.is_won else "There is no move.")
        return
    print(f"{'move':<7}{'chance':>6}{'cost':>6}  line")
    for option in options:
        chance = "-" if option.chance is None else f"{option.chance:.0%}"
        cost = "-" if option.cost is None else f"{option.cost * 100:.0f}"
        print(f"{option.move!s:<7}{chance:>6}{cost:>6}  {' '.join(map(str, option.line))}")


def _fields(position: Position, option: analysis.Option) -> dict[str, object]:
    return {
        "move": str(option.move),
        "words": english(move_words(position, option.move)),
        "chance": option.chance,
        "cost": option.cost,
        "line": [str(move) for move in option.line],
        "reason": option.reason,
    }
