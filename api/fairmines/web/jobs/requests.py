"""The job queue as one request uses it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from litestar import Request

from fairmines.web.http.problems import busy
from fairmines.web.http.rate_limits import address_of
from fairmines.web.jobs.queue import JobQueue, Outcome


class Jobs:
    def __init__(self, queue: JobQueue, request: Request[Any, Any, Any]) -> None:
        self._queue = queue
        self._request = request

    async def run(self, job: Callable[..., Outcome], *args: Any, **options: Any) -> Outcome:
        """Calls `job(*args, budget, **options)` without holding up other players."""
        address = address_of(self._request)
        disconnect = asyncio.create_task(self._disconnect())
        try:
            return await self._queue.run(address, partial(job, *args, **options), disconnect.done)
        except asyncio.CancelledError:
            # uvicorn has waited long enough to stop, and would answer 500 in plain text.
            raise busy("The server is stopping.") from None
        finally:
            disconnect.cancel()

    async def _disconnect(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
