"""The job queue and its worker processes."""

import asyncio
import gc
import json
import multiprocessing
import os
import threading
from contextlib import ExitStack, closing
from datetime import datetime
from functools import partial
from itertools import count
from types import SimpleNamespace

import psutil
import pytest

from fairmines.settings import Settings
from fairmines.web.http.problems import HttpRefusal
from fairmines.web.jobs import queue
from fairmines.web.state import AppState
from tests.hosting.sockets import HEAD, connect
from tests.servers import wait_until
from tests.support import SECRET, heavy_requests
from tests.web.calls import MOVES, move, problem_of
from tests.web.slow_jobs import once_there, slowly


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(queue, "MAX_WAIT_SECONDS", None)
    started = queue.JobQueue()
    yield started
    started.close()


async def is_busy(attempt):
    with pytest.raises(HttpRefusal) as refused:
        await attempt
    return refused.value.code == "busy" and refused.value.retry_after > 0


def test_slow_jobs_queue_up_to_a_bound_and_hold_up_no_other_address(pool, tmp_path):
    held = partial(slowly, partial(once_there, tmp_path / "gate"))

    def send(address, number):
        return [asyncio.create_task(pool.run(address, held)) for _ in range(number)]

    async def scene():
        sent = send("heavy", queue.MAX_JOBS_PER_ADDRESS) + send("class", 40)
        await asyncio.sleep(0)
        assert await is_busy(pool.run("heavy", held))
        assert await pool.run("class", lambda _: "quick") == "quick"
        assert await pool.run("another", partial(slowly, os.getpid)) != os.getpid()
        assert not any(task.done() for task in sent)
        (tmp_path / "gate").touch()
        workers = set(await asyncio.gather(*sent))
        assert os.getpid() not in workers
        assert len(workers) <= queue.POOL_WORKERS

    asyncio.run(scene())


def test_a_job_that_waits_too_long_is_told_busy_and_leaves_the_queue(pool, tmp_path, monkeypatch):
    monkeypatch.setattr(queue, "MAX_WAIT_SECONDS", 0.01)
    held = partial(slowly, partial(once_there, tmp_path / "gate"))

    async def scene():
        first = asyncio.create_task(pool.run("a", held))
        await asyncio.sleep(0)
        assert await is_busy(pool.run("a", held))
        (tmp_path / "gate").touch()
        assert await first
        assert await pool.run("a", held)

    asyncio.run(scene())


@pytest.mark.parametrize(("rate_limit", "rests"), [(6000, True), (0, False)])
@pytest.mark.parametrize(
    "work",
    [lambda runner: runner.run("bot", id), lambda runner: runner.pace("bot", 3600)],
    ids=["job", "long body"],
)
def test_an_address_rests_after_its_work_unless_the_limit_is_off(
    work, rate_limit, rests, monkeypatch
):
    runner = AppState.of(Settings(SECRET, rate_limit=rate_limit), datetime.now).jobs
    # By this clock, every job takes an hour.
    monkeypatch.setattr(queue, "time", SimpleNamespace(thread_time=count(0, 3600).__next__))

    async def scene():
        await work(runner)
        second = asyncio.create_task(runner.run("bot", id))
        assert await runner.run("neighbour", id)
        await asyncio.wait([second], timeout=0.1 if rests else 60)
        assert second.done() != rests
        second.cancel()

    asyncio.run(scene())


def test_with_the_limit_off_one_address_may_use_every_worker(tmp_path):
    runner = queue.JobQueue(paced=False)
    held = partial(slowly, partial(once_there, tmp_path / "gate"))

    async def scene():
        first = asyncio.create_task(runner.run("bot", held))
        await asyncio.sleep(0)
        await runner.run("bot", partial(slowly, (tmp_path / "gate").touch))
        assert await first != os.getpid()

    with closing(runner):
        asyncio.run(scene())


def test_long_lists_of_moves_take_turns_with_the_addresss_jobs(http, monkeypatch):
    monkeypatch.setattr(queue, "MAX_JOBS_PER_ADDRESS", 0)
    assert http.post(MOVES, json={"moves": [move("flag", 0, 0)] * 81}).is_success
    problem_of(http.post(MOVES, json={"moves": [move("flag", 0, 0)] * 5000}), 503, "busy")


def test_the_pool_survives_its_workers_deaths(pool):
    async def scene():
        for _ in range(queue.POOL_WORKERS + 1):
            assert await is_busy(pool.run("a", partial(slowly, partial(os._exit, 1))))
        assert await pool.run("a", partial(slowly, os.getpid)) != os.getpid()

    asyncio.run(scene())


def test_a_refusal_comes_back_from_a_worker_whole(http):
    moves = [{"action": "flag", "x": 0, "y": 0}] * 4999 + [{"action": "open", "x": 9, "y": 0}]
    answer = http.post("/v1/boards/2026-03-04/review", json={"moves": moves})
    assert problem_of(answer, 422, "outside-board")["index"] == 4999


def test_an_idle_workers_death_leaves_no_process_or_descriptor_behind(pool):
    others = set(multiprocessing.active_children())

    async def scene():
        held = []
        for _ in range(3):
            worker = await pool.run("a", partial(slowly, os.getpid))
            workers = set(multiprocessing.active_children()) - others
            gc.collect()
            held.append((len(workers), psutil.Process().num_fds()))
            psutil.Process(worker).kill()
            wait_until(lambda: not pool._pool.active)
        assert held == [(queue.POOL_WORKERS, held[0][1])] * 3

    asyncio.run(scene())


def test_the_waiting_jobs_of_a_client_that_has_gone_never_run(server, monkeypatch):
    server.start(rate_limit=6000)
    gate, ran = threading.Event(), []

    async def run_in_pool(_, job):
        ran.append(job)
        await asyncio.to_thread(gate.wait)

    monkeypatch.setattr(queue.JobQueue, "_run_in_pool", run_in_pool)
    monkeypatch.setattr(queue, "QUICK_STEPS", 0)
    body = json.dumps(heavy_requests()[0]).encode()
    request = HEAD + b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    with ExitStack() as connections:
        for _ in range(25):
            connections.enter_context(connect(server.url, request))
        wait_until(lambda: len(server.requests) == 25 and ran)
    wait_until(lambda: not server.connections)
    gate.set()
    wait_until(lambda: not server.requests)
    assert len(ran) == 1
