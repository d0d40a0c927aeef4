"""What one server process keeps between requests. None of it is a player's."""

from collections.abc import Callable
from datetime import datetime

from litestar.datastructures import State

from fairmines.coach.puzzles import Puzzle
from fairmines.settings import Settings
from fairmines.web.board_lookup import Boards
from fairmines.web.http.rate_limits import RateLimit
from fairmines.web.jobs.queue import JobQueue


class AppState(State):
    settings: Settings
    clock: Callable[[], datetime]
    boards: Boards
    jobs: JobQueue
    all_requests: RateLimit
    costly_requests: RateLimit
    # Of all the pictures that this process holds at the moment.
    picture_bytes: int
    # By date, then by language.
    daily_puzzles: dict[str, dict[str, list[Puzzle]]]

    @classmethod
    def of(cls, settings: Settings, clock: Callable[[], datetime]) -> "AppState":
        state, limit = cls(), settings.rate_limit
        state.settings, state.clock = settings, clock
        state.boards = Boards(settings.secret, clock)
        state.jobs = JobQueue(paced=limit > 0)
        state.all_requests = RateLimit(limit, "requests")
        # A limit of 0 means no limit, and must not round up to 1.
        costly_limit = max(1, limit // 5) if limit else 0
        state.costly_requests = RateLimit(
            costly_limit, "costly requests, such as deals and reviews,"
        )
        state.picture_bytes = 0
        state.daily_puzzles = {}
        return state
