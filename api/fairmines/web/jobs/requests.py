"""The job queue, as one request uses it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from litestar import Request

from fairmines.web.http.problems import busy
from fairmines.web.http.rate_limits import address_of
from fairmines.web.jobs.queue import Job, JobQueue, Outcome


class Jobs:
    def __init__(self, request: Request[Any, Any, Any]) -> None:
        self._queue: JobQueue = request.app.state.jobs
        self._request = request

    async def run(self, job: Job[Outcome]) -> Outcome:
        """Calls `job(budget)` without holding up other players. Bind its arguments by `partial`."""
        with self._watching_connection() as has_closed:
            return await self._queue.run(address_of(self._request), job, has_closed)

    async def run_picture(self, read: Callable[[], Outcome]) -> Outcome:
        with self._watching_connection() as has_closed:
            return await self._queue.run_picture(address_of(self._request), read, has_closed)

    @contextmanager
    def _watching_connection(self) -> Iterator[Callable[[], bool]]:
        """Gives a function that tells whether the client has gone."""
        disconnect = asyncio.create_task(self._disconnect())
        try:
            yield disconnect.done
        except asyncio.CancelledError:
            # uvicorn has waited long enough to stop, and would answer 500 in plain text.
            raise busy("The server is stopping.") from None
        finally:
            disconnect.cancel()

    async def _disconnect(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
