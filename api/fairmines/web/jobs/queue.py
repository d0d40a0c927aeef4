"""Runs costly work without holding up other players' moves.

A job is first tried on the event loop with a small budget, which ordinary deals and hints fit. One
that needs more starts again in a worker process with the full budget. At both stages an address
has one job running and the rest in a queue of its own, so a heavy sender mostly waits for itself.
"""

import asyncio
import multiprocessing
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import TypeAlias, TypeVar
from weakref import WeakValueDictionary

from pebble import ProcessExpired, ProcessPool

from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.errors import Refusal
from fairmines.web.http.problems import busy
from fairmines.web.jobs.worker import prepare_worker

Outcome = TypeVar("Outcome")
Job: TypeAlias = Callable[[Budget], Outcome]

QUICK_STEPS = 50_000
# Two heavy senders still leave one free.
POOL_WORKERS = 3
# A picture takes more memory than any other job, and the container's limit has room for one.
PICTURE_WORKERS = 1
# For one address: a class in which everyone asks for three things at once.
MAX_JOBS_PER_ADDRESS = 128
# With the job itself, this is within the 15 s that a stopping server gives its requests.
MAX_WAIT_SECONDS = 10.0
# Budgets bound the work. This only frees a place that a stopped or starved worker is holding.
_GIVE_UP_SECONDS = 30


class _AddressQueue:
    def __init__(self, workers: int) -> None:
        self.jobs = 0
        self.turn = asyncio.Lock()
        self.workers = asyncio.Semaphore(workers)

    def end_turn(self) -> None:
        self.turn.release()


class JobQueue:
    """Unless `paced`, an address may have all of the event loop's time, and every worker."""

    def __init__(self, paced: bool = True) -> None:
        self._paced = paced
        self._pool: ProcessPool | None = None
        self._workers = asyncio.Semaphore(POOL_WORKERS)
        self._picture_workers = asyncio.Semaphore(PICTURE_WORKERS)
        self._queues: WeakValueDictionary[str, _AddressQueue] = WeakValueDictionary()

    async def run(
        self, address: str, job: Job[Outcome], is_abandoned: Callable[[], bool] = lambda: False
    ) -> Outcome:
        """`job` must be picklable, and harmless to run twice.

        An abandoned job gets no worker. One that has begun runs on: stopping it costs a process.
        """
        async with self._queued(address) as queue:
            await queue.turn.acquire()
            began = time.thread_time()
            budget = Budget(QUICK_STEPS)
            try:
                with suppress(OutOfWork):
                    outcome = job(budget)
                    if not budget.exhausted:
                        return outcome
            except Refusal:
                if not budget.exhausted:
                    raise
            finally:
                # Resting as long as it worked keeps an address to half of the event loop's time.
                self._rest(queue, time.thread_time() - began)
            places = [queue.workers, self._workers]
            return await self._run_when_free(places, partial(job, Budget()), is_abandoned)

    async def run_picture(
        self,
        address: str,
        read: Callable[[], Outcome],
        is_abandoned: Callable[[], bool] = lambda: False,
    ) -> Outcome:
        """Reading a picture has no budget, so it goes straight to a worker process."""
        async with self._queued(address) as queue:
            places = [queue.workers, self._picture_workers, self._workers]
            return await self._run_when_free(places, read, is_abandoned)

    async def pace(self, address: str, seconds: float) -> None:
        """Waits for the address's turn, for about `seconds` of work that has no budget."""
        async with self._queued(address) as queue:
            await queue.turn.acquire()
            self._rest(queue, 2 * seconds)

    def _rest(self, queue: _AddressQueue, seconds: float) -> None:
        # Even with no rest, the loop gets to look for other requests between two jobs.
        asyncio.get_running_loop().call_later(seconds if self._paced else 0, queue.end_turn)

    @asynccontextmanager
    async def _queued(self, address: str) -> AsyncIterator[_AddressQueue]:
        queue = self._queues.setdefault(address, _AddressQueue(1 if self._paced else POOL_WORKERS))
        if queue.jobs >= MAX_JOBS_PER_ADDRESS:
            raise busy("This address has too many costly requests waiting.")
        queue.jobs += 1
        try:
            yield queue
        finally:
            queue.jobs -= 1

    async def _run_when_free(
        self,
        places: list[asyncio.Semaphore],
        work: Callable[[], Outcome],
        is_abandoned: Callable[[], bool],
    ) -> Outcome:
        """Takes each place in turn. The address's own comes first, so addresses take turns."""
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(MAX_WAIT_SECONDS):
                    for place in places:
                        await held.enter_async_context(place)
            except TimeoutError:
                raise busy("The queue for slow jobs is too long.") from None
            if is_abandoned():
                raise busy("The connection closed while this job waited.")
            return await self._run_in_pool(work)

    async def _run_in_pool(self, work: Callable[[], Outcome]) -> Outcome:
        if self._pool is None or not self._pool.active:
            context = multiprocessing.get_context("spawn")
            broken = self._pool
            self._pool = ProcessPool(POOL_WORKERS, initializer=prepare_worker, context=context)
            # One worker's death while idle breaks the pool, and leaves the others running.
            await asyncio.to_thread(_stop, broken)
        try:
            future = self._pool.schedule(work, timeout=_GIVE_UP_SECONDS)
            return await asyncio.wrap_future(future)
        except (ProcessExpired, TimeoutError, BrokenProcessPool):
            raise busy("The worker for this job stopped, and has been replaced.") from None

    def close(self) -> None:
        _stop(self._pool)


def _stop(pool: ProcessPool | None) -> None:
    if pool:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()
