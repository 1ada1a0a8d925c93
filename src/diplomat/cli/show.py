"""`diplomat show`"""

import json

from diplomat.cli.options import DealArgument, GameOption, JsonOption, RuleOption, read_source
from diplomat.core.formats.notation import position_to_dict
from diplomat.core.formats.text import position_to_text


def show(
    deal: DealArgument,
    game: GameOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a position, in a form that every command reads back.

    Piles run from the bottom card to the top one, and the stock is in drawing order.
    """
    record, _, source_deal = read_source(deal, game, rule)
    if as_json:
        print(json.dumps(position_to_dict(record.position)))
    else:
        print(position_to_text(record.position, record.deal or source_deal))
