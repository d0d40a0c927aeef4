"""The memory of one server under the worst jobs at once, beside its container's limit.

Heavy analyses fill the processes for slow jobs, while more of the largest pictures arrive than may
wait.
"""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any

import httpx
import msgspec
import psutil

from bench.report import table
from bench.worst import lattices, picture_files
from fairmines.engine.grid import Grid
from fairmines.engine.rules import play
from fairmines.pictures import MAX_BYTES
from tests.servers import serving
from tests.support import ROOT

_BINARY = {"Content-Type": "application/octet-stream"}


def _send_until_taken(url: str, request: dict[str, Any]) -> None:
    while httpx.post(url, timeout=60, **request).status_code == 503:
        time.sleep(0.5)


def run() -> None:
    uploads = [
        {"content": file.ljust(MAX_BYTES, b"\0"), "headers": _BINARY} for file in picture_files()
    ]
    positions = []
    for board, moves in lattices():
        grid, _ = play(board, Grid(board.layout.geometry), moves)
        positions.append({"json": {"grid": grid.rows, "mine_count": board.layout.mine_count}})
    with (
        serving(FAIRMINES_RATE_LIMIT=0) as server,
        ThreadPoolExecutor(10) as uploaders,
        ThreadPoolExecutor(2) as analysts,
    ):
        upload = partial(_send_until_taken, f"{server.url}/v1/pictures")
        ask = partial(_send_until_taken, f"{server.url}/v1/analysis")
        sent = [uploaders.submit(upload, request) for request in uploads]
        sent += [analysts.submit(ask, request) for request in positions * 4]
        main, peak = psutil.Process(server.pid), 0
        while wait(sent, timeout=0.02).not_done:
            # On a busy machine a worker may be too slow, and be replaced.
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in [main, *main.children()]))
        for request in sent:
            request.result()
    limit = msgspec.yaml.decode((ROOT / "compose.yaml").read_bytes())["x-server"]["mem_limit"]
    table(
        "One server under the worst jobs at once",
        ["Pictures", "Analyses", "Peak MB of all its processes", "The container's limit"],
        [[len(uploads), len(sent) - len(uploads), f"{peak / 2**20:.0f}", limit]],
    )
