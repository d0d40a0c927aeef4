"""From an id to its board. The caches only save work: any replica gives the same answer."""

import re
from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache, partial

from fairmines.engine.board import Board
from fairmines.engine.daily import FIRST_DATE, daily_board
from fairmines.web.dates import latest_date_on_earth
from fairmines.web.http.problems import HttpRefusal
from fairmines.web.sealing import Sealer

_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_LONGEST_ID = 400


class Boards:
    def __init__(self, secret: str, clock: Callable[[], datetime]) -> None:
        self.sealer = Sealer(secret)
        self._clock = clock
        self._daily = lru_cache(256)(partial(daily_board, secret))
        self._unseal = lru_cache(2048)(self.sealer.unseal)

    def find(self, board_id: str) -> Board:
        if _DATE.fullmatch(board_id):
            return self._daily(self._released_date(board_id))
        if len(board_id) <= _LONGEST_ID and (board := self._unseal(board_id)):
            return board
        raise HttpRefusal(
            "unknown-board",
            "This server has no such board. The id is damaged, or was made under another secret. "
            "Use a date such as 2026-03-04, or an id that this server dealt.",
        )

    def _released_date(self, text: str) -> date:
        latest = latest_date_on_earth(self._clock())
        try:
            if FIRST_DATE <= (day := date.fromisoformat(text)) <= latest:
                return day
        except ValueError:
            pass
        raise HttpRefusal(
            "unknown-board",
            f"There is no daily board for {text}. Dates run from {FIRST_DATE} to {latest}.",
        )
