"""Limits the requests a minute from one address."""

import time
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv6Address, ip_network
from typing import Any

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from fairmines.web.http.problems import HttpRefusal

Connection = ASGIConnection[Any, Any, Any, Any]
MAX_ADDRESSES = 100_000
_WINDOW_SECONDS = 60


@lru_cache(1024)
def subscriber_of(host: str) -> str:
    """An IPv6 subscriber has a whole /64 to pick addresses from, so it counts as one address."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host[:64]
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


def address_of(connection: Connection) -> str:
    client = connection.scope.get("client")
    return subscriber_of(client[0]) if client else ""


class RateLimit:
    """Counts in fixed windows, forgetting everything between them, so memory stays bounded."""

    def __init__(self, limit: int, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit
        self._what = what
        self._clock = clock
        self._counts: Counter[str] = Counter()
        self._window_ends = 0.0

    def enforce(self, address: str) -> None:
        if not self._limit:
            return
        now = self._clock()
        # A flood of addresses ends the window early: better than turning newcomers away.
        if now >= self._window_ends or len(self._counts) >= MAX_ADDRESSES:
            self._counts.clear()
            self._window_ends = now + _WINDOW_SECONDS
        self._counts[address] += 1
        if self._counts[address] > self._limit:
            wait = min(_WINDOW_SECONDS, int(self._window_ends - now) + 1)
            raise HttpRefusal(
                "rate-limited",
                f"One address may send {self._limit} {self._what} a minute. Wait {wait} s.",
                retry_after=wait,
            )


async def limit_requests(connection: Connection, _: BaseRouteHandler) -> None:
    """A guard for every route of the API but the health check."""
    connection.app.state.all_requests.enforce(address_of(connection))


async def limit_costly_requests(connection: Connection, _: BaseRouteHandler) -> None:
    """A guard for the routes that also count against the lower limit."""
    connection.app.state.costly_requests.enforce(address_of(connection))
