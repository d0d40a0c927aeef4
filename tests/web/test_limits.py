import asyncio
import os
import time
from functools import partial

import pytest

from fairmines.web import jobs, rates
from fairmines.web.problems import HttpRefusal
from tests.support import heavy_requests
from tests.web.calls import EXPERT, MOVES, problem_of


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
    assert rates.subscriber_of("2001:db8::1") == rates.subscriber_of("2001:db8::ffff:2")
    assert rates.subscriber_of("2001:db8::1") != rates.subscriber_of("2001:db8:0:1::1")
    assert rates.subscriber_of("::ffff:192.0.2.1") == rates.subscriber_of("192.0.2.1")


def test_counts_are_forgotten_after_a_minute_and_never_pile_up():
    now = 0
    limit = rates.RateLimit(1, "requests", lambda: now)
    limit.count("a")
    now = 45.5
    with pytest.raises(HttpRefusal) as refused:
        limit.count("a")
    assert refused.value.retry_after == 15
    now = 60
    limit.count("a")
    for number in range(rates.MAX_ADDRESSES + 10):
        limit.count(str(number))
    assert len(limit._counts) <= rates.MAX_ADDRESSES


def test_a_heavy_position_stops_at_the_work_limit(http):
    analysis = http.post("/v1/analysis", json=heavy_requests()[0]).json()
    assert (analysis["exact"], analysis["odds"]) == (False, None)
    assert analysis["safe"]


def slowly(then, budget):
    """Too much work for the event loop."""
    budget.spend(jobs.QUICK_STEPS + 1)
    return then()


def once_there(gate):
    while not gate.exists():
        time.sleep(0.01)
    return os.getpid()


@pytest.fixture
def pool():
    started = jobs.Jobs()
    yield started
    started.close()


async def is_busy(attempt):
    with pytest.raises(HttpRefusal) as refused:
        await attempt
    return refused.value.code == "busy" and refused.value.retry_after > 0


def test_one_address_cannot_fill_the_pool_and_quick_jobs_never_wait_for_it(pool, tmp_path):
    held = partial(slowly, partial(once_there, tmp_path / "gate"))

    async def scene():
        running = []
        for place in range(jobs.POOL_PLACES):
            running.append(asyncio.create_task(pool.run(str(place), held)))
            await asyncio.sleep(0)
            assert await is_busy(pool.run(str(place), held))
        assert await is_busy(pool.run("latecomer", held))
        assert await pool.run("0", lambda _: "quick") == "quick"
        (tmp_path / "gate").touch()
        workers = set(await asyncio.gather(*running))
        assert os.getpid() not in workers
        assert len(workers) <= jobs.POOL_WORKERS

    asyncio.run(scene())


def test_the_pool_survives_its_workers_deaths(pool):
    async def scene():
        for _ in range(jobs.POOL_WORKERS + 1):
            assert await is_busy(pool.run("a", partial(slowly, partial(os._exit, 1))))
        assert await pool.run("a", partial(slowly, os.getpid)) != os.getpid()

    asyncio.run(scene())


def test_a_refusal_comes_back_from_a_worker_whole(http):
    moves = [{"action": "flag", "x": 0, "y": 0}] * 4999 + [{"action": "open", "x": 9, "y": 0}]
    answer = http.post("/v1/boards/2026-03-04/review", json={"moves": moves})
    assert problem_of(answer, 422, "outside-board")["index"] == 4999
