"""One worker over loopback: moves a second, memory, and moves while heavy analyses run."""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil

from bench.games import dealt, turns
from bench.report import percentile, table
from fairmines.engine.board import LEVELS
from fairmines.web.sealing import Sealer
from tests.servers import free_port, serving, wait_until
from tests.support import SECRET, heavy_requests

Call = tuple[str, dict[str, Any]]

# More games than a worker's cache of boards holds, so that every move unseals its id.
_GAMES = 3000
_LUA = """
local requests, at = {}, 0
function init()
  for line in io.lines("%s") do
    local path, body = line:match("(%%S+) (.*)")
    local headers = {["Content-Type"] = "application/json"}
    requests[#requests + 1] = wrk.format("POST", path, headers, body)
  end
end
function request()
  at = at %% #requests + 1
  return requests[at]
end
"""


def _calls() -> list[Call]:
    """One move from a random moment of each of many Expert games."""
    rng, sealer = Random(1), Sealer(SECRET)
    calls = []
    for _ in range(_GAMES):
        board = dealt(LEVELS["expert"], rng)
        rows, move = rng.choice(turns(board))
        body = {"grid": rows, "moves": [move._asdict()]}
        calls.append((f"/v1/boards/{sealer.seal(board)}/moves", body))
    return calls


def _wrk(url: str, script: Path, seconds: int) -> int:
    """How many requests were answered."""
    command = ["wrk", "-t1", "-c32", "-T30s", f"-d{seconds}s", "-s", str(script), url]
    report = subprocess.check_output(command, text=True)
    answered = re.search(r"(\d+) requests in", report)
    assert answered and "Non-2xx" not in report and "errors" not in report, report
    return int(answered[1])


@contextmanager
def _empty_route() -> Iterator[tuple[str, psutil.Process]]:
    port = free_port()
    flags = ["--port", str(port), "--no-access-log", "--log-level", "warning"]
    with subprocess.Popen([sys.executable, "-m", "uvicorn", "bench.empty:app", *flags]) as server:
        try:
            wait_until(psutil.Process(server.pid).net_connections)
            yield f"http://127.0.0.1:{port}", psutil.Process(server.pid)
        finally:
            server.terminate()


def _rate(url: str, server: psutil.Process, script: Path) -> float:
    """By the server's CPU time, so that wrk and other programs do not count against it."""
    before = sum(server.cpu_times()[:2])
    return _wrk(url, script, 3) / (sum(server.cpu_times()[:2]) - before)


def _throughput(url: str, server: psutil.Process, script: Path) -> None:
    with _empty_route() as empty:
        rounds = [(_rate(url, server, script), _rate(*empty, script)) for _ in range(7)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    table(
        "Expert moves a CPU second on one worker",
        ["Fair Mines", "Empty Litestar route", "Ratio"],
        [[f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.2f}"]],
    )


def _memory(url: str, script: Path, server: psutil.Process) -> Iterator[list[str]]:
    served = 0
    for milestone in (1, 50_000, 100_000, 200_000):
        while served < milestone:
            served += _wrk(url, script, 1)
        yield [f"{served:,}", f"{server.memory_info().rss / 2**20:.1f}"]


def _send_heavy(url: str, address: str, until: float) -> Counter[int]:
    statuses: Counter[int] = Counter()
    bodies = cycle(heavy_requests())
    with httpx.Client(base_url=url, headers={"X-Forwarded-For": address}, timeout=60) as http:
        while time.monotonic() < until:
            statuses[http.post("/v1/analysis", json=next(bodies)).status_code] += 1
    return statuses


def _latency(url: str, calls: list[Call], connections: int) -> list[object]:
    until = time.monotonic() + 15
    addresses = ["192.0.2.1", "192.0.2.2"] * connections
    waits = []
    with ThreadPoolExecutor(32) as senders, httpx.Client(base_url=url) as http:
        sent = [senders.submit(_send_heavy, url, address, until) for address in addresses]
        for path, body in cycle(calls):
            if time.monotonic() > until:
                break
            waits.append(
                1000 * http.post(path, json=body).raise_for_status().elapsed.total_seconds()
            )
            time.sleep(0.01)
    statuses: Counter[int] = sum((each.result() for each in sent), Counter())
    ranks = [f"{percentile(waits, rank):.1f}" for rank in (50, 95, 99)]
    return [connections, statuses[200], statuses[503], *ranks]


def run() -> None:
    calls = _calls()
    # The limiter does its counting, with a limit that one address cannot reach.
    with TemporaryDirectory() as folder, serving(FAIRMINES_RATE_LIMIT=10**9) as server:
        lines, script = Path(folder, "calls"), Path(folder, "calls.lua")
        lines.write_text("".join(f"{path} {json.dumps(body)}\n" for path, body in calls))
        script.write_text(_LUA % lines)
        sizes = _memory(server.url, script, psutil.Process(server.pid))
        table("A worker's memory", ["Requests", "Resident MB"], sizes)
        _throughput(server.url, psutil.Process(server.pid), script)
        table(
            "Moves while two addresses send heavy positions without pause",
            ["Connections each", "Analysed", "Told busy", "Move p50 ms", "p95", "p99"],
            (_latency(server.url, calls, connections) for connections in (0, 1, 8)),
        )
