import pytest

from tests import served

client = served.client


class Tab:
    """One browser tab's side of the API."""

    def __init__(self, client, query):
        self.client = client
        self.state = self._post("/api/open", query=query)

    def _post(self, path, **body):
        reply = self.client.post(path, json=body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def send(self, what, **body):
        return self._post(f"/api/games/{self.state['id']}/{what}", **body)

    def act(self, type, **fields):
        reply = self.send("actions", type=type, **{"revision": self.state["revision"]} | fields)
        self.state = reply["state"]
        return reply

    def play(self, *moves):
        for move in moves:
            reply = self.act("move", move=move)
            assert reply["outcome"] == "done", reply["said"]
        return reply

    def refusal(self, type, **fields):
        before = self.state
        reply = self.act(type, **fields)
        assert reply["outcome"] == "refused"
        assert reply["state"] | {"clock": None} == before | {"clock": None}
        return reply["refusal"]["code"]


@pytest.fixture
def tab(client):
    return lambda query="": Tab(client, query)
