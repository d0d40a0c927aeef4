from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from fairmines.web.dates import local_day
from tests.web.calls import problem_of

SECOND = timedelta(seconds=1)


# Havana and Santiago change their clocks at midnight, and Lord Howe by half an hour.
@pytest.mark.parametrize(
    "zone",
    [
        "Europe/Berlin",
        "America/New_York",
        "America/Havana",
        "America/Santiago",
        "Australia/Lord_Howe",
    ],
)
def test_the_board_changes_at_local_midnight_all_year(zone):
    today, next_at = local_day(datetime(2026, 1, 1, tzinfo=UTC), zone)
    lengths = set()
    for _ in range(365):
        assert local_day(next_at - SECOND, zone) == (today, next_at)
        tomorrow, after = local_day(next_at, zone)
        assert tomorrow == today + timedelta(days=1) == next_at.astimezone(ZoneInfo(zone)).date()
        lengths.add(after - next_at)
        today, next_at = tomorrow, after
    assert min(lengths) < timedelta(days=1) < max(lengths)


def test_the_date_is_the_players_own(http):
    def date_in(zone):
        return http.get("/v1/daily", params={"tz": zone}).json()["board"]["id"]

    assert date_in("Pacific/Kiritimati") == "2026-03-05"
    assert date_in("Asia/Calcutta") == date_in("Pacific/Pago_Pago") == "2026-03-04"


def test_an_unknown_zone_is_refused(http):
    for zone in ["Mars/Olympus", "", "Europe", "../zone.tab", "\0"]:
        problem_of(http.get("/v1/daily", params={"tz": zone}), 422, "unknown-time-zone")


def test_a_board_is_out_once_its_date_has_begun_anywhere(server, http):
    def is_out(day):
        return http.get(f"/v1/boards/{day}").is_success

    server.set_time(datetime(2026, 3, 4, 9, 59, tzinfo=UTC))
    assert [*map(is_out, ["1999-12-31", "2000-01-01", "2026-03-05"])] == [False, True, False]
    server.set_time(datetime(2026, 3, 4, 10, tzinfo=UTC))
    assert is_out("2026-03-05")
