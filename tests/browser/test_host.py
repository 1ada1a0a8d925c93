"""diplomat.browser under this Python, with the test in the place of the page and its workers."""

import json
import pickle
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from diplomat.app.jobs import Job
from diplomat.browser import thinking
from diplomat.browser.host import NOT_STORED, Host
from diplomat.browser.jobs import JobQueue
from diplomat.core.errors import DiplomatError
from diplomat.store import schema


def count_to(limit, cancel, report):
    for number in range(1, limit + 1):
        if cancel.is_set():
            return "stopped"
        report(number)
    return limit


def read(path, _cancel, _report):
    return path.read_text()


class Worker:
    """It does the job in hand when the test says so."""

    def __init__(self):
        self.queue = JobQueue(self.hear)
        self.work, self.wanted = None, False

    def hear(self, message):
        self.wanted = message["type"] == "think"
        self.work = message.get("work", self.work)

    def submit(self, lane, limit):
        job = Job(partial(count_to, limit))
        getattr(self.queue.executors, lane).submit(job)
        return job

    def think(self):
        self.queue.finish(thinking.think(self.work, lambda: self.wanted, self.queue.report))


def test_a_hint_displaces_a_review_which_then_begins_again():
    worker = Worker()
    review, deals = worker.submit("reviews", 3), worker.submit("deals", 4)
    assert worker.wanted
    worker.queue.report(pickle.dumps("first"))
    worker.queue.report(pickle.dumps("second"))
    hint = worker.submit("hints", 1)
    assert not worker.wanted
    worker.think()
    worker.think()
    assert hint.future.result(0) == 1 and not review.future.done()
    worker.queue.report(pickle.dumps("first"))
    assert review.latest == "second", "what the page has been shown does not go backwards"
    worker.think()
    assert review.future.result(0) == 3 and not deals.future.done()
    worker.think()
    assert deals.future.result(0) == 4


def test_cancelled_jobs_still_answer_whether_running_or_waiting():
    worker = Worker()
    jobs = [worker.submit("searches", 5) for _ in range(3)]
    for job in jobs[:2]:
        job.cancel()
    for _ in jobs:
        worker.think()
    assert [job.future.result(0) for job in jobs] == ["stopped", "stopped", 5]


def test_a_lost_worker_fails_its_job_in_words_and_the_next_goes_on():
    worker = Worker()
    first, second = worker.submit("hints", 1), worker.submit("hints", 2)
    worker.queue.lose("cut-off")
    with pytest.raises(DiplomatError, match="could not be downloaded"):
        first.future.result(0)
    worker.think()
    assert second.future.result(0) == 2


def test_a_file_that_is_yet_to_be_fetched_is_asked_for(tmp_path):
    (link := tmp_path / "a.network").symlink_to(tmp_path / "absent")
    assert thinking.think(pickle.dumps(partial(read, link)), lambda: True, print) == str(link)
    outcome = thinking.think(pickle.dumps(partial(read, tmp_path / "other")), lambda: True, print)
    assert "FileNotFoundError" in str(pickle.loads(outcome)[2])


@pytest.fixture
def host(tmp_path):
    host = Host(str(tmp_path / "games"), "1.0.0")
    yield host
    host.database.close()


def answer(host, name, stored=True, **request):
    host.call(1, name, json.dumps(request))
    *others, last = host.take_messages(stored)
    return last["status"], json.loads(last["json"]), others


def test_a_refusal_is_the_servers_sentence_and_status(host, client):
    served = client.get("/api/games/0123456789abcdef")
    told = answer(host, "read_game", game_id="0123456789abcdef")
    assert told == (served.status_code, served.json()["message"], [])


def test_a_change_that_was_not_stored_is_not_confirmed(host):
    assert answer(host, "open", stored=False)[:2] == NOT_STORED


def test_a_newer_database_is_refused_untouched(host, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games")) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (tmp_path / "games").read_bytes()
    status, _, others = answer(host, "open")
    assert (status, others) == (507, [{"type": "trouble", "trouble": "newer"}])
    assert (tmp_path / "games").read_bytes() == before


def test_a_backup_can_be_had_when_nothing_can_be_stored(host):
    assert answer(host, "export_backup", stored=False)[0] == 200


def test_a_file_that_is_too_large_or_unreadable_is_refused_in_words(host):
    host.refuse_file(1, host.largest_file + 1)
    host.refuse_file(2, 10)
    large, unreadable = (message["json"] for message in host.take_messages())
    assert "250" in large and "could not be read" in unreadable
