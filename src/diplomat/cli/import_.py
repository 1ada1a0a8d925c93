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
from diplomat.cli.saved import saved_games
from diplomat.core.errors import InvalidInput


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
    from diplomat.store.backup import MAX_BACKUP_BYTES
    from diplomat.store.exchange import import_bytes

    data, house_rules = read_bytes(file, MAX_BACKUP_BYTES), read_house_rules(rule)
    with saved_games() as library:
        try:
            imported = import_bytes(library, data, game, house_rules)
        except InvalidInput as error:
            raise InvalidInput(f"{source_name(file)}: {error}") from None
    game_id = imported.standing.header.id if imported.standing else None
    if as_json:
        print(json.dumps({"kind": imported.kind, "message": imported.message, "id": game_id}))
    else:
        print(imported.message + (" Go on with `diplomat` or `diplomat play`." if game_id else ""))
