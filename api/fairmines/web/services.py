"""What the routes share."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from fairmines.settings import Settings
from fairmines.web.boards import Boards
from fairmines.web.bodies import AnyRequest
from fairmines.web.jobs import Jobs
from fairmines.web.rates import RateLimit, subscriber_of

Outcome = TypeVar("Outcome")


def _address_of(request: AnyRequest) -> str:
    client = request.scope.get("client")
    return subscriber_of(client[0]) if client else ""


class Services:
    def __init__(self, settings: Settings, clock: Callable[[], datetime]) -> None:
        self.settings = settings
        self.clock = clock
        self.boards = Boards(settings.secret, clock)
        self.jobs = Jobs()
        limit = settings.rate_limit
        self.all_requests = RateLimit(limit, "requests")
        self.costly_requests = RateLimit(
            limit and max(1, limit // 5), "deals, imports, analyses and reviews"
        )

    async def run(self, request: AnyRequest, job: Callable[..., Outcome], *args: Any) -> Outcome:
        """Calls `job` with these arguments and a budget."""
        return await self.jobs.run(_address_of(request), partial(job, *args))


def admit(request: AnyRequest, costly: bool = False) -> Services:
    """Counts the request against its address's limits, and hands over the services."""
    services: Services = request.scope["litestar_app"].state["services"]
    address = _address_of(request)
    services.all_requests.count(address)
    if costly:
        services.costly_requests.count(address)
    return services
