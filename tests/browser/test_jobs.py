"""The site's queue of jobs, with the test in the place of the worker that thinks."""

import pickle
from functools import partial

import pytest

from diplomat.app.jobs import Job
from diplomat.browser import thinking
from diplomat.browser.jobs import JobQueue
from diplomat.core.errors import DiplomatError


def count_to(limit, counted, cancel, report):
    while len(counted) < limit:
        if cancel.is_set():
            return "stopped"
        counted.append(len(counted) + 1)
        report(counted[-1])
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
        job = Job(partial(count_to, limit, []))
        getattr(self.queue.executors, lane).submit(job)
        return job

    def think(self):
        self.queue.finish(thinking.think(self.work, lambda: self.wanted, self.queue.report))


def test_a_hint_displaces_a_review_which_then_goes_on_where_it_stopped(monkeypatch):
    monkeypatch.setattr(thinking, "LOOK_SECONDS", 0)
    worker, heard, hints = Worker(), [], []
    review, deals = worker.submit("reviews", 4), worker.submit("deals", 5)

    def hear(number):
        heard.append(number)
        if number == 2:
            hints.append(worker.submit("hints", 1))

    review.report = hear
    worker.think()
    worker.think()
    assert (heard, hints[0].future.result(0), review.future.done()) == ([1, 2], 1, False)
    worker.think()
    assert (heard, review.future.result(0), deals.future.done()) == ([1, 2, 3, 4], 4, False)
    worker.think()
    assert deals.future.result(0) == 5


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
