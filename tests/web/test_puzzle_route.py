from datetime import timedelta

import pytest

from fairmines.coach.puzzles import make_puzzles
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.web.jobs.queue import QUICK_STEPS, JobQueue
from tests.servers import DAY, WEDNESDAY
from tests.web.calls import problem_of


def fetch(http, **query):
    return http.get("/v1/puzzles", params=query).raise_for_status().json()["puzzles"]


def test_a_worker_makes_what_the_library_makes(http):
    served = fetch(http, theme="1-2-1", seed="abc", count=10)
    made = make_puzzles("1-2-1", "abc", 10, Budget())
    assert [each["grid"] for each in served] == [each.grid for each in made]
    assert set(served[0]) == {"theme", "grid", "mine_count", "safe", "steps"}
    assert served[0]["steps"][-1]["pattern"] == "1-2-1"
    first, second = fetch(http), fetch(http)
    assert len(first) == 5
    assert first != second


def test_no_puzzle_is_made_on_the_event_loop():
    with pytest.raises(OutOfWork):
        make_puzzles("single", None, 1, Budget(QUICK_STEPS))


def test_only_todays_five_are_kept(server, http, monkeypatch):
    jobs = []

    async def run(_, address, job, is_abandoned):
        jobs.append(job)
        return job(Budget())

    monkeypatch.setattr(JobQueue, "run", run)
    five = fetch(http, seed=DAY)
    assert (fetch(http, seed=DAY, count=5), len(jobs)) == (five, 1)
    assert len(fetch(http, seed=DAY, count=3)) == 3
    assert {each["theme"] for each in fetch(http, seed=DAY, theme="count")} == {"count"}
    assert fetch(http, seed="2020-01-01") == fetch(http, seed="2020-01-01") != five
    assert len(jobs) == 5

    answer = http.get("/v1/puzzles", params={"seed": DAY, "lang": "tlh"})
    assert (answer.headers["Content-Language"], answer.json()["puzzles"]) == ("en", five)

    server.set_time(WEDNESDAY + timedelta(days=7))
    fetch(http, seed="2026-03-11")
    server.set_time(WEDNESDAY)
    assert (fetch(http, seed=DAY), len(jobs)) == (five, 7)


def test_a_bad_query_is_refused_by_name(http):
    for name, value in [
        ("theme", "2-2"),
        ("theme", "null"),
        ("count", 0),
        ("count", 21),
        ("seed", "s" * 101),
    ]:
        answer = http.get("/v1/puzzles", params={name: value})
        assert f"`{name}`" in problem_of(answer, 400, "invalid-request")["detail"]
