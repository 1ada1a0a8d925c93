import sys
import threading

import pytest
from starlette.testclient import TestClient

from diplomat.server import starting
from diplomat.server.api import create_app
from diplomat.server.files import MEDIA_TYPES, STATIC

SECRET = "a-secret"
PHONE = "http://192.168.1.20:8104"


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.com:8104"},
        {"host": "127.0.0.1.example.com"},
        {"host": "192.168.1.20:8104"},
        {"host": ""},
        {"origin": "http://example.com"},
        {"origin": "http://127.0.0.1:9999"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(client, library, headers):
    assert client.post("/api/games", json={}, headers=headers).status_code == 403
    assert client.get("/api/export/backup", headers=headers).status_code == 403
    assert library.last_id() is None


def test_our_own_page_and_a_link_from_elsewhere_are_let_in(client):
    own = {"host": "localhost:8104", "origin": "http://localhost:8104"}
    assert client.post("/api/games", json={}, headers=own).status_code == 200
    assert client.get("/?deal=1", headers={"sec-fetch-site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/api/settings", "/api/nothing", "/nothing"])
def test_every_reply_has_the_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize("address", [PHONE, "http://127.0.0.1:8104"])
def test_when_shared_nothing_can_be_read_or_changed_without_the_secret(app, library, address):
    api = create_app(app, SECRET)
    stranger = TestClient(api, base_url=address)
    routes = [(m, path) for path, methods in api.openapi()["paths"].items() for m in methods]
    for method, path in [*routes, ("get", "/"), ("get", "/static/css/base.css")]:
        for offered in ("", "?key=", "?key=wrong", "?key=%C3%A9"):
            assert stranger.request(method, path + offered, json={}).status_code == 403
    assert library.last_id() is None


def test_the_shared_link_lets_a_phone_go_on_with_the_same_game(app, library):
    game = library.resume().saved.id
    phone = TestClient(create_app(app, SECRET), base_url=PHONE)
    page = phone.get(f"/?key={SECRET}&autoplay=off")
    assert (page.status_code, str(page.url)) == (200, f"{PHONE}/?autoplay=off")
    assert "HttpOnly" in page.history[0].headers["set-cookie"]
    assert phone.post("/api/open", json={}).json()["id"] == game
    assert phone.get("/api/settings", headers={"host": "example.com"}).status_code == 403


def test_pages_are_served_and_guarded_while_the_api_is_loading(app, monkeypatch):
    may_load = threading.Event()

    def load(_database, secret):
        may_load.wait()
        return create_app(app, secret)

    monkeypatch.setattr(starting, "_load", load)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    phone = TestClient(starting.StartingApp(app.database, SECRET), base_url=PHONE)
    try:
        assert phone.get("/").status_code == 403
        assert "<html" in phone.get(f"/?key={SECRET}").text
    finally:
        may_load.set()
    assert phone.get("/api/settings").json() == {}


def test_every_static_file_has_its_type_and_is_compressed_and_revalidated(client):
    for path in (path for path in STATIC.rglob("*") if path.is_file() and path.suffix != ".ts"):
        address = f"/static/{path.relative_to(STATIC).as_posix()}"
        reply = client.get(address)
        assert reply.headers["content-type"].startswith(MEDIA_TYPES[path.suffix]), address
        assert (reply.headers["content-encoding"], reply.content) == ("gzip", path.read_bytes())
        assert (
            client.get(address, headers={"if-none-match": reply.headers["etag"]}).status_code == 304
        )


def test_a_file_outside_the_static_folder_is_not_served(client, tmp_path):
    outside = tmp_path / "outside.txt"
    outside.write_text("private")
    for name in (str(outside), "%2e%2e/" * 20 + str(outside), "..%5capp.py", "%00.js", "x" * 999):
        assert client.get(f"/static/{name}").status_code == 404


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "words"),
    [
        ("/api/games", b" " * 1_000_001, {}, 413, "limit is 1 MB"),
        ("/api/games", iter([b" " * 600_000] * 2), {}, 413, "limit is 1 MB"),
        ("/api/import", b"", {"content-length": "250000001"}, 413, "limit is 250 MB"),
        ("/api/import", b"#" * 1_000_001, {}, 400, "limit is 1 MB"),
        ("/api/games", b"[" * 100_000, {}, 400, "parsing the body"),
        ("/api/games", b"{", {}, 422, "JSON"),
        ("/api/games", b'{"kind": "other"}', {}, 422, "body.kind"),
        ("/api/games", b'{"game": "\\ud800"}', {}, 400, "is not a game"),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str | int) else "",
)
def test_a_request_past_the_limits_is_refused_in_words(client, path, body, headers, status, words):
    reply = client.post(path, content=body, headers={"content-type": "application/json"} | headers)
    assert reply.status_code == status
    assert words in reply.json()["error"]
