"""What a handler can ask for: the app's `state`, the path's `board`, `jobs` and the `language`."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Annotated, Any, TypeAlias, TypeVar

from litestar import Request
from litestar.datastructures import State
from litestar.di import NamedDependency, Provide
from litestar.openapi.spec import Example
from litestar.params import PathParameter, SkipValidation
from litestar.types import Scope

from fairmines.coach.puzzles import Puzzle
from fairmines.coach.wording import ENGLISH, find_language
from fairmines.engine.board import Board
from fairmines.settings import Settings
from fairmines.web.board_lookup import Boards
from fairmines.web.http.problems import busy
from fairmines.web.http.rate_limits import RateLimit, address_of
from fairmines.web.jobs.queue import JobQueue
from fairmines.web.routes.declaring import query

Value = TypeVar("Value")
# The server made the value, so Litestar need not check it.
Injected: TypeAlias = NamedDependency[SkipValidation[Value]]

BoardId = Annotated[
    str,
    PathParameter(
        min_length=1,
        description="A date, for a daily board, or the id of a dealt or imported board.",
        examples=[Example(value="2026-03-04")],
    ),
]
LanguageQuery = Annotated[
    str,
    query(
        "The language of the sentences: `en`, `de`, `es`, `fr`, `ru`, `ja` or `zh-Hans`. `de-AT` "
        "and `zh-TW` find theirs, and an unknown one gives English. `Accept-Language` is never "
        "used.",
        ENGLISH,
    ),
]


class AppState(State):
    settings: Settings
    clock: Callable[[], datetime]
    boards: Boards
    jobs: JobQueue
    all_requests: RateLimit
    costly_requests: RateLimit
    # By date, then by language.
    daily_puzzles: dict[str, dict[str, list[Puzzle]]]

    @classmethod
    def of(cls, settings: Settings, clock: Callable[[], datetime]) -> "AppState":
        state, limit = cls(), settings.rate_limit
        state.settings, state.clock = settings, clock
        state.boards = Boards(settings.secret, clock)
        state.jobs = JobQueue(paced=limit > 0)
        state.all_requests = RateLimit(limit, "requests")
        costly = "costly requests, such as deals and reviews,"
        state.costly_requests = RateLimit(limit and max(1, limit // 5), costly)
        state.daily_puzzles = {}
        return state


class Jobs:
    """The job queue, as one request uses it."""

    def __init__(self, request: Request[Any, Any, Any]) -> None:
        self._queue: JobQueue = request.app.state.jobs
        self._request = request

    async def run(self, job: Callable[..., Value], *args: Any, **options: Any) -> Value:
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


async def provide_board(request: Request[Any, Any, Any], id: BoardId) -> Board:
    boards: Boards = request.app.state.boards
    return boards.find(id)


async def provide_language(scope: Scope, lang: LanguageQuery = ENGLISH) -> str:
    # http/headers.py makes this the answer's Content-Language.
    scope["state"]["language"] = language = find_language(lang)
    return language


DEPENDENCIES = {
    "board": Provide(provide_board),
    "jobs": Provide(Jobs, sync_to_thread=False),
    "language": Provide(provide_language),
}
