"""Helpers for the tests of reviews, verdicts and Progress."""

import pickle
from threading import Event


def post(client, path, **body):
    return client.post(f"/api/{path}", json=body).raise_for_status().json()


def act(client, game, **action):
    return post(client, f"games/{game['id']}/actions", revision=game["revision"], **action)["state"]


def play(client, game, *moves):
    return act(client, game, type="moves", moves=list(map(str, moves)), assisted=False)


class Held:
    """An executor that only keeps its jobs."""

    def __init__(self):
        self.jobs = []

    def submit(self, job):
        self.jobs.append(job)


class Elsewhere:
    """An executor that does each job at once on a copy, as another Python would."""

    def submit(self, job):
        result = pickle.loads(pickle.dumps(job.work))(Event(), job.report)
        job.future.set_result(pickle.loads(pickle.dumps(result)))
