"""Every route answers a good request, and Schemathesis finds no request that breaks one."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, settings

from diplomat import Game
from diplomat.app.operations import OPERATIONS
from diplomat.core.formats.records import record_from_dict
from diplomat.core.moves import DRAW
from diplomat.store.backup_format import backup_parts
from harness.positions import DIPLOMAT, WIN, winning_game
from tests.coach.layouts import last_chance
from tests.served import shared_api

EXAMPLES = int(os.environ.get("DIPLOMAT_FUZZ", 1)) * 8

schema = schemathesis.openapi.from_dict(shared_api().openapi())
schema.config.phases.coverage.enabled = EXAMPLES > 8


def good_request(name, app):
    """Only what the operation cannot do without."""
    game = app.library.add_record(record_from_dict(last_chance().to_record()), "normal").saved.id
    if name == "begin_retry":
        app.library.act(game, lambda session: session.play(DRAW))
        app.library.save_review(game, {"decisions": [[1, "d"]]})
    if name == "mark_attempt":
        game = OPERATIONS["begin_lesson"].function(app, name="dig")["id"]
    if name == "share":
        game = app.library.new_game(DIPLOMAT).saved.id
    values = {
        **{"game_id": game, "move": 0, "made": 0, "visible": True, "name": "dig", "grade": "easy"},
        **{"day": "2026-12-25", "today": "2026-12-25", "changes": {"sound": True}},
        **{"action": {"type": "pause", "revision": 0}, "data": str(Game.deal(1)), "choice": "any"},
        **{"id": "none", "size": 1000, "piece": 0},
    }
    if name in ("read_import", "merge_import"):
        values["data"] = "".join(backup_parts(app.database))
        values["import_id"] = OPERATIONS["begin_import"].function(app, size=len(values["data"]))
    if name == "merge_import":
        read = {"import_id": values["import_id"], "piece": 0, "data": values["data"].encode()}
        OPERATIONS["read_import"].function(app, **read)
    return {f.name: values[f.name] for f in OPERATIONS[name].fields if f.default is f.empty}


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_good_request_is_answered(app, client, name):
    operation, fields = OPERATIONS[name], good_request(name, app)
    body = {key: value for key, value in fields.items() if operation.place_of(key) == "body"}
    body = body[operation.body] if operation.body else body
    sent = {"content": body} if isinstance(body, str) else {"json": body}
    query = {key: value for key, value in fields.items() if operation.place_of(key) == "query"}
    reply = client.request(operation.method, operation.path.format(**fields), params=query, **sent)
    assert reply.status_code == 200, reply.text


@schema.parametrize()
@settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
def test_no_request_ends_in_a_server_error(case, client, library):
    if library.last_id() is None:
        # Nearly won, so that the coach's searches end at once.
        game = Game(winning_game(-12).position)
        for move in WIN[-12:-9]:
            game.play(move)
        library.add_record(record_from_dict(game.to_record()), "normal")
    header = library.saved(library.last_id())
    if "game_id" in (case.path_parameters or {}) and len(str(case.path_parameters)) % 4:
        case.path_parameters["game_id"] = header.id
    if isinstance(case.body, dict) and "revision" in case.body:
        case.body["revision"] = header.revision
    request = case.as_transport_kwargs(base_url=str(client.base_url))
    request.pop("cookies", None)
    if isinstance(request.get("data"), bytes | str):
        request["content"] = request.pop("data")
    reply = client.request(**request)
    assert reply.status_code in (200, 400, 404, 405, 422), reply.text
