"""`diplomat import`"""

import json
from typing import Annotated

import typer

from diplomat.cli.options import (
    GameOption,
    JsonOption,
    RuleOption,
    read_bytes,
    read_house_rules,
    source_name,
)
from diplomat.cli.saved import application
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import english


def import_file(
    file: Annotated[str, typer.Argument(help="The file, or - for standard input.")],
    game: GameOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Bring in a position, a game record or a backup.

    A position or a record becomes the game on the table. A backup is merged with the games that
    are here. An import that fails changes nothing.
    """
    from diplomat.app.operations import exchange
    from diplomat.store.backup_format import MAX_BACKUP_BYTES

    read_house_rules(rule)  # so that a wrong one is not blamed on the file
    data, house_rules = read_bytes(file, MAX_BACKUP_BYTES), ",".join(rule or [])
    with application() as app:
        try:
            imported = exchange.import_file(app, data=data, game=game, house_rules=house_rules)
        except InvalidInput as error:
            raise InvalidInput(f"{source_name(file)}: {error}") from None
    game_id = imported["state"] and imported["state"]["id"]
    message = " ".join(map(english, imported["news"]))
    if as_json:
        print(json.dumps({"kind": imported["kind"], "message": message, "id": game_id}))
    else:
        print(message + (" Go on with `diplomat` or `diplomat play`." if game_id else ""))
