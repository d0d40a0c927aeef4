import pytest

from fairmines.settings import Settings
from fairmines.web.http import rate_limits
from fairmines.web.http.problems import HttpRefusal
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
    assert rate_limits.subscriber_of("2001:db8::1") == rate_limits.subscriber_of("2001:db8::ffff:2")
    assert rate_limits.subscriber_of("2001:db8::1") != rate_limits.subscriber_of("2001:db8:0:1::1")
    assert rate_limits.subscriber_of("::ffff:192.0.2.1") == rate_limits.subscriber_of("192.0.2.1")


def test_counts_are_forgotten_after_a_minute_and_never_pile_up():
    now = 0
    limit = rate_limits.RateLimit(1, "requests", lambda: now)
    limit.enforce("a")
    now = 45.5
    with pytest.raises(HttpRefusal) as refused:
        limit.enforce("a")
    assert refused.value.retry_after == 15
    now = 60
    limit.enforce("a")
    for number in range(rate_limits.MAX_ADDRESSES + 10):
        limit.enforce(str(number))
    assert len(limit._counts) <= rate_limits.MAX_ADDRESSES


def test_a_heavy_position_stops_at_the_work_limit(http):
    analysis = http.post("/v1/analysis", json=heavy_requests()[0]).json()
    assert (analysis["exact"], analysis["odds"]) == (False, None)
    assert analysis["safe"]


def test_a_minute_of_a_class_with_odds_on_fits_the_default_limits(server, http):
    players, moves, costly = 40, 60, 2
    assert players * (2 * moves + costly) <= Settings.rate_limit
    assert players * costly <= Settings.rate_limit // 5
    server.start(rate_limit=9)
    assert http.post("/v1/boards", json=EXPERT).is_success
    for _ in range(2):
        assert http.post(MOVES, json={"moves": []}).is_success
        assert http.post("/v1/analysis", json={"grid": ["1."], "mine_count": 1}).is_success
