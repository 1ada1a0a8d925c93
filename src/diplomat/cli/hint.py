"""`diplomat hint`"""

import json

from diplomat.cli.options import DealArgument, GameOption, JsonOption, RuleOption, read_deal
from diplomat.coach import hints
from diplomat.coach.explain.staging import stages
from diplomat.core.messages import english
from diplomat.core.view import View


def hint(
    deal: DealArgument,
    game: GameOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print the coach's plan, as far as the next draw, and its reasons.

    It never uses the stock's order, so a position may leave that out.
    """
    view = View.of(read_deal(deal, game, rule).position)
    advice = hints.hint(view)
    moves = [str(move) for move in advice.moves] if advice else []
    reason = advice.reason if advice else english(hints.no_hint(view))
    if as_json:
        print(json.dumps({"moves": moves, "reason": reason}))
        return
    if advice:
        print(f"moves: {' '.join(moves)}")
    print(f"reason: {reason}" if advice else reason)
    parts = stages(view.imagined(), advice.moves) if advice else []
    if len(parts) > 1:
        texts = [" ".join(map(str, stage.moves)) for stage in parts]
        print("\nStep by step:")
        for text, stage in zip(texts, parts, strict=True):
            print(f"  {text:<{min(max(map(len, texts)), 24)}}  {english(stage.claim.said)}")
