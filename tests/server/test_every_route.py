"""Schemathesis sends valid and invalid requests to every route in the OpenAPI schema."""

import os

import schemathesis
from hypothesis import HealthCheck, settings

from diplomat import Game
from diplomat.core.formats.records import record_from_dict
from diplomat.server.api import create_app
from harness.positions import WIN, winning_game

EXAMPLES = int(os.environ.get("DIPLOMAT_FUZZ", 1)) * 8

schema = schemathesis.openapi.from_dict(create_app(application=None).openapi())
schema.config.phases.coverage.enabled = EXAMPLES > 8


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
    assert reply.status_code < 500, reply.text
