"""A client whose routes are built once, as that takes longer than most tests that use them."""

from functools import cache

import pytest
from starlette.testclient import TestClient

from diplomat.server.api import create_app


@cache
def shared_api():
    return create_app(application=None)


@pytest.fixture
def client(app):
    shared_api().state.application = app
    with TestClient(shared_api(), base_url="http://127.0.0.1:8104") as client:
        yield client
