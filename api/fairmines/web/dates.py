"""Which date it is for a player."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo, available_timezones

from fairmines.web.http.problems import HttpRefusal

_ZONE_NAMES = available_timezones()


def local_day(now: datetime, zone_name: str) -> tuple[date, datetime]:
    """The date in that zone, and the instant at which the next one begins."""
    if zone_name not in _ZONE_NAMES:
        raise HttpRefusal(
            "unknown-time-zone",
            f"{zone_name[:60]!r} is not a time zone. Use an IANA name such as Europe/Berlin.",
        )
    zone = ZoneInfo(zone_name)
    today = now.astimezone(zone).date()
    # Where the clocks skip midnight, this converts to the instant of the skip.
    return today, datetime.combine(today + timedelta(days=1), time(), zone).astimezone(UTC)


def latest_date_on_earth(now: datetime) -> date:
    return (now.astimezone(UTC) + timedelta(hours=14)).date()
