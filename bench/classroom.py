"""A class behind one address, at the default limits, with and without a heavy sender elsewhere."""

import asyncio
import json
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

import httpx

from bench.games import dealt, turns
from bench.report import percentile, table
from fairmines.engine.board import LEVELS, Size
from fairmines.web.sealing import Sealer
from tests.servers import serving
from tests.support import SECRET, heavy_requests

PUPILS = 40
# The three rounds share a server, and so most of one minute's rate limit.
SECONDS = 15
_LARGEST = Size(50, 30, 309)
_SCHOOL, _ELSEWHERE = "192.0.2.1", "192.0.2.2"

Request = tuple[str, bytes]


@dataclass
class Pupil:
    """Each turn is a move, and then the odds of the position."""

    turns: list[tuple[Request, Request]]
    review: Request
    par: Request


@dataclass
class Tally:
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    statuses: Counter[int] = field(default_factory=Counter)

    async def send(self, http: httpx.AsyncClient, request: Request, name: str = "") -> None:
        path, body = request
        answer = await http.request("POST" if body else "GET", path, content=body)
        self.statuses[answer.status_code] += 1
        self.waits[name or path.rpartition("/")[2]].append(1000 * answer.elapsed.total_seconds())

    def ranks(self, route: str) -> str:
        return " / ".join(f"{percentile(self.waits[route], rank):.0f}" for rank in (50, 95))


def _request(path: str, **body: Any) -> Request:
    return f"/v1/{path}", json.dumps(body).encode()


def _pupil(size: Size, rng: Random) -> Pupil:
    board = dealt(size, rng)
    path = f"boards/{Sealer(SECRET).seal(board)}"
    game = [(rows, move._asdict()) for rows, move in turns(board)]
    played = [
        (
            _request(f"{path}/moves", grid=rows, moves=[move]),
            _request("analysis", grid=rows, mine_count=size.mine_count),
        )
        for rows, move in rng.choices(game, k=SECONDS)
    ]
    review = partial(_request, f"{path}/review", moves=[move for _, move in game])
    return Pupil(played, review(), review(par=True))


@asynccontextmanager
async def _client(url: str, address: str) -> AsyncIterator[httpx.AsyncClient]:
    headers = {"X-Forwarded-For": address, "Content-Type": "application/json"}
    # Loading certificates for each client would stall the others' clocks.
    async with httpx.AsyncClient(base_url=url, headers=headers, timeout=60, verify=False) as http:
        yield http


async def _play(url: str, pupil: Pupil, begins: float, tally: Tally) -> None:
    async with _client(url, _SCHOOL) as http:
        for second, turn in enumerate(pupil.turns):
            await asyncio.sleep(begins + second - time.monotonic())
            for request in turn:
                await tally.send(http, request)


async def _review(url: str, pupil: Pupil, tally: Tally) -> None:
    async with _client(url, _SCHOOL) as http:
        await tally.send(http, pupil.review)
        await tally.send(http, pupil.par, "par")


async def _send_heavy(url: str, until: float, tally: Tally) -> None:
    # The heavy positions have no exact odds, and so no best guess. A dense closed board has one.
    bodies = [*heavy_requests(), {"grid": ["." * 50] * 30, "mine_count": 750}]
    analyses = [_request("analysis", **body, best_guess=True) for body in bodies]
    requests = cycle([*analyses, ("/v1/puzzles?count=20", b"")])
    async with _client(url, _ELSEWHERE) as http:
        while time.monotonic() < until:
            await tally.send(http, next(requests))


async def _lesson(url: str, pupils: list[Pupil], heavy_connections: int) -> list[object]:
    ours, theirs, now = Tally(), Tally(), time.monotonic()
    async with asyncio.TaskGroup() as tasks:
        for _ in range(heavy_connections):
            tasks.create_task(_send_heavy(url, now + SECONDS, theirs))
        await asyncio.gather(
            *(_play(url, pupil, now + seat / PUPILS, ours) for seat, pupil in enumerate(pupils))
        )
        await asyncio.gather(*(_review(url, pupil, ours) for pupil in pupils))
    refused = ours.statuses.total() - ours.statuses[200]
    waits = map(ours.ranks, ["moves", "analysis", "review", "par"])
    return [theirs.statuses[200], ours.statuses[200], refused, *waits]


def run() -> None:
    rng = Random(1)
    expert, largest = (
        [_pupil(size, rng) for _ in range(PUPILS)] for size in (LEVELS["expert"], _LARGEST)
    )
    rounds = [("Expert", expert, 0), ("50×30/309", largest, 0), ("50×30/309", largest, 8)]
    head = ["Boards", "Heavy connections", "Heavy answered", "Class answered", "Refused"]
    with serving() as server:
        table(
            f"A class of {PUPILS} with odds on and a move a second, then a review and par for all",
            [*head, "Move ms p50 / p95", "Odds", "Review", "Par"],
            (
                [name, heavy, *asyncio.run(_lesson(server.url, pupils, heavy))]
                for name, pupils, heavy in rounds
            ),
        )
