import asyncio
import os
from contextlib import closing
from datetime import datetime
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest

from fairmines.settings import Settings
from fairmines.web.http import rate_limits
from fairmines.web.http.problems import HttpRefusal
from fairmines.web.jobs import queue
from fairmines.web.routes.dependencies import AppState
from tests.support import SECRET, heavy_requests
from tests.web.calls import EXPERT, MOVES, move, problem_of
from tests.web.slow_jobs import once_there, slowly


def coming_from(address):
    """uvicorn believes this header from loopback."""
    return {"X-Forwarded-For": address}


def test_each_address_has_a_limit_and_a_fifth_of_it_for_costly_routes(server, http):
    server.start(rate_limit=10)
    assert [http.post("/v1/boards", json=EXPERT).status_code for _ in range(3)] == [201, 201, 429]
    assert [http.get("/v1/levels").status_code for _ in range(7)] == [200] * 7
    refused = http.post(MOVES, json={"moves": []})
    problem_of(refused, 429, "rate-limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert http.get("/v1/levels", headers=coming_from("192.0.2.1")).is_success
    assert http.get("/healthz").is_success


def test_an_ipv6_subscriber_is_one_address():
    assert rate_limits.subscriber_of("2001:db8::1") == rate_limits.subscriber_of("2001:db8::ffff:2")
    assert rate_limits.subscriber_of("2001:db8::1") != rate_limits.subscriber_of("2001:db8:0:1::1")
    assert rate_limits.subscriber_of("::ffff:192.0.2.1") == rate_limits.subscriber_of("192.0.2.1")


def test_counts_are_forgotten_after_a_minute_and_never_pile_up():
    now = 0
    limit = rate_limits.RateLimit(1, "requests", lambda: now)
    limit.count("a")
    now = 45.5
    with pytest.raises(HttpRefusal) as refused:
        limit.count("a")
    assert refused.value.retry_after == 15
    now = 60
    limit.count("a")
    for number in range(rate_limits.MAX_ADDRESSES + 10):
        limit.count(str(number))
    assert len(limit._counts) <= rate_limits.MAX_ADDRESSES


def test_a_heavy_position_stops_at_the_work_limit(http):
    analysis = http.post("/v1/analysis", json=heavy_requests()[0]).json()
    assert (analysis["exact"], analysis["odds"]) == (False, None)
    assert analysis["safe"]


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
        sent = send("heavy", queue.MAX_JOBS) + send("class", 40)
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
def test_an_address_rests_between_jobs_unless_the_limit_is_off(rate_limit, rests, monkeypatch):
    runner = AppState.of(Settings(SECRET, rate_limit=rate_limit), datetime.now).jobs
    # By this clock, every job takes an hour.
    monkeypatch.setattr(queue, "time", SimpleNamespace(thread_time=count(0, 3600).__next__))

    async def scene():
        await runner.run("bot", id)
        second = asyncio.create_task(runner.run("bot", id))
        for neighbour in "abcdefghij":
            await runner.run(neighbour, id)
            await asyncio.sleep(0)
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


def test_a_minute_of_a_class_with_odds_on_fits_the_default_limits(server, http):
    players, moves, costly = 40, 60, 2
    assert players * (2 * moves + costly) <= Settings.rate_limit
    assert players * costly <= Settings.rate_limit // 5
    server.start(rate_limit=9)
    assert http.post("/v1/boards", json=EXPERT).is_success
    for _ in range(2):
        assert http.post(MOVES, json={"moves": []}).is_success
        assert http.post("/v1/analysis", json={"grid": ["1."], "mine_count": 1}).is_success


def test_long_lists_of_moves_take_turns_with_the_addresss_jobs(http, monkeypatch):
    monkeypatch.setattr(queue, "MAX_JOBS", 0)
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
