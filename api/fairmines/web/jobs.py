"""Runs costly work without holding up other players' moves.

A job is first tried on the event loop with a small budget, which ordinary deals and hints fit. One
that needs more starts again in a worker process with the full budget.
"""

import asyncio
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from pebble import ProcessExpired, ProcessPool

from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.errors import Refusal
from fairmines.web.problems import HttpRefusal
from fairmines.web.worker import prepare_worker

Outcome = TypeVar("Outcome")

QUICK_STEPS = 50_000
POOL_WORKERS = 2
POOL_PLACES = 4
# Budgets bound the work. This only frees a place that a stopped or starved worker is holding.
_GIVE_UP_SECONDS = 30
_MAX_WAITING = 128
_UNNOTICED_SECONDS = 0.002
_REST_FACTOR = 4


def _busy(detail: str) -> HttpRefusal:
    return HttpRefusal("busy", f"{detail} Send this again in a moment.", retry_after=2)


class _Turn(asyncio.Lock):
    """One address's turn on the event loop."""

    waiting = 0


class Jobs:
    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self._in_pool: set[str] = set()
        self._turns: WeakValueDictionary[str, _Turn] = WeakValueDictionary()

    async def run(self, address: str, job: Callable[[Budget], Outcome]) -> Outcome:
        """`job` must be picklable, and harmless to run twice."""
        turn = await self._take_turn(address)
        began = time.perf_counter()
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
            # Resting in proportion keeps one address to a fifth of the event loop's time.
            if (spent := time.perf_counter() - began) > _UNNOTICED_SECONDS:
                asyncio.get_running_loop().call_later(_REST_FACTOR * spent, turn.release)
            else:
                turn.release()
        return await self._run_in_pool(address, job)

    async def _take_turn(self, address: str) -> _Turn:
        turn = self._turns.setdefault(address, _Turn())
        if turn.waiting >= _MAX_WAITING:
            raise _busy("This address has too many costly requests waiting.")
        turn.waiting += 1
        try:
            await turn.acquire()
        finally:
            turn.waiting -= 1
        return turn

    async def _run_in_pool(self, address: str, job: Callable[[Budget], Outcome]) -> Outcome:
        if address in self._in_pool:
            raise _busy("This address already has a slow job running.")
        if len(self._in_pool) >= POOL_PLACES:
            raise _busy("All the workers for slow jobs are taken.")
        if self._pool is None or not self._pool.active:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(POOL_WORKERS, initializer=prepare_worker, context=context)
        self._in_pool.add(address)
        try:
            future = self._pool.schedule(job, [Budget()], timeout=_GIVE_UP_SECONDS)
            return await asyncio.wrap_future(future)
        except (ProcessExpired, TimeoutError, BrokenProcessPool):
            raise _busy("The worker for this job stopped, and has been replaced.") from None
        finally:
            self._in_pool.remove(address)

    def close(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
