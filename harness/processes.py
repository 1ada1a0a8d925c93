"""The real `diplomat serve`, as its own process. Benchmarks use this too."""

import os
import random
import re
import subprocess
import sys
import threading

import httpx

DIPLOMAT = (sys.executable, "-m", "diplomat")


class Server:
    def __init__(self, home, *options, command=DIPLOMAT, **popen):
        self.process = subprocess.Popen(
            [*command, "serve", "--no-browser", "--port", "0", *options],
            env=os.environ | {"DIPLOMAT_HOME": str(home)},
            stdout=subprocess.PIPE,
            text=True,
            **popen,
        )
        self.link = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.address = httpx.URL(self.link).copy_with(query=None)
        self.client = httpx.Client(base_url=self.address, timeout=120, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()
        self.process.terminate()
        self.process.communicate()

    def post(self, path, **body):
        return self.client.post(f"/api/{path}", json=body).raise_for_status().json()

    def act(self, state, type, **fields):
        path = f"games/{state['id']}/actions"
        return self.post(path, type=type, revision=state["revision"], **fields)


def kill_during_play(home, kills, seed=0):
    """Kill the server again and again, checking each time that it comes back where it was.

    Returns how many actions were confirmed.
    """
    chance, confirmed, last = random.Random(seed), 0, None
    for round_number in range(kills + 1):
        with Server(home) as server:
            state = server.post("open")
            if last:
                _check_nothing_lost(server, last, state)
            if round_number == kills:
                break
            if state["moves"] > 150 or not state["legal"]:
                state = server.post("games", deal=str(chance.randrange(1, 10**6)))
            threading.Timer(chance.uniform(0.01, 0.3), server.process.kill).start()
            try:
                while True:
                    undo = not state["legal"] or chance.random() < 0.1
                    move = None if undo else chance.choice(state["legal"])["move"]
                    last = state, move
                    state = server.act(state, "undo" if undo else "move", move=move)["state"]
                    confirmed += 1
            except httpx.TransportError:
                server.process.wait()
    return confirmed


def _check_nothing_lost(server, last, found):
    """The action that was on its way may have been saved or not. All before it must have been."""
    confirmed, unconfirmed_move = last
    assert found["id"] == confirmed["id"]
    assert found["revision"] - confirmed["revision"] in (0, 1)
    if found["revision"] > confirmed["revision"]:
        found |= server.act(found, "undo" if unconfirmed_move else "redo")["state"]
    for name in ("tableau", "foundations", "waste", "stock", "moves"):
        assert found[name] == confirmed[name]
