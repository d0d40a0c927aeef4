"""The route for screenshots. tests/pictures has the reader's own tests."""

import asyncio
import io
import resource
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path

import httpx
import psutil
import pytest
from PIL import Image

import fairmines
from fairmines.pictures import MAX_BYTES
from fairmines.web.http import uploads
from fairmines.web.jobs.queue import JobQueue
from tests.hosting.sockets import connect
from tests.servers import proxying, serving, wait_until
from tests.support import ROOT, heavy_requests
from tests.web.calls import BINARY, problem_of
from tests.web.slow_jobs import once_there, slowly

SCREENSHOT = (ROOT / "examples/screenshot.png").read_bytes()
GRID = fairmines.Game.deal("beginner", seed="docs").grid
HEAD = b"POST /v1/pictures HTTP/1.1\r\nHost: test\r\nContent-Type: image/png\r\n"


def send(http, data, headers=BINARY, **frame):
    return http.post("/v1/pictures", content=data, headers=headers, params=frame)


def blank(mode, size, file_format):
    file = io.BytesIO()
    Image.new(mode, size).save(file, file_format)
    return file.getvalue()


def test_a_screenshot_is_read_as_the_library_reads_it_and_can_be_analysed(http):
    reading = send(http, SCREENSHOT).json()
    assert reading == asdict(fairmines.read_picture(SCREENSHOT))
    assert (reading["grid"], reading["cut"], reading["likely_mine_count"]) == (GRID, [], 10)
    found = http.post("/v1/analysis", json={"grid": reading["grid"], "cut": reading["cut"]})
    assert found.json()["conclusion"]["kind"] == "safe"

    box = reading["box"]
    top_rows = box | {"bottom": box["top"] + (box["bottom"] - box["top"]) * 4 // 9}
    framed = send(http, SCREENSHOT, {"Content-Type": "image/png"}, **top_rows, columns=9, rows=4)
    assert framed.json()["grid"] == GRID[:4]


def test_a_request_that_is_wrong_is_told_why(http):
    problem_of(send(http, SCREENSHOT, {"Content-Type": "image/gif"}), 415, "unsupported-media-type")
    box = {"left": 0, "top": 0, "right": 90, "bottom": 90}
    size = {"columns": 9, "rows": 9}
    outside = box | size | {"left": 9000, "right": 9090}
    for frame in [{"left": 0}, box, size, box | size | {"columns": 51}, outside]:
        problem_of(send(http, SCREENSHOT, **frame), 400, "invalid-request")
    assert send(http, b"").json()["cause"] == "empty"


def test_pictures_count_as_costly_requests(server, http):
    server.start(rate_limit=5)
    assert [send(http, b"", left=0).status_code for _ in range(2)] == [400, 429]


def test_the_largest_file_passes_the_proxy_without_being_written_to_disk(server, http, tmp_path):
    largest = SCREENSHOT.ljust(MAX_BYTES, b"\0")
    with (
        proxying([server.url], tmp_path) as proxy,
        httpx.Client(base_url=proxy.url, timeout=60) as proxied,
    ):
        # nginx would answer 500 if it tried to write there.
        (tmp_path / "body").rmdir()
        in_chunks = (largest[at : at + 4096] for at in range(0, MAX_BYTES, 4096))
        for body in (largest, in_chunks):
            assert send(proxied, body).json()["grid"] == GRID
        for client in (http, proxied):
            assert "8 MiB" in problem_of(send(client, largest + b"\0"), 413, "too-large")["detail"]


def test_the_proxy_takes_only_so_many_pictures_at_once(server, tmp_path):
    with (
        proxying([server.url], tmp_path) as proxy,
        httpx.Client(base_url=proxy.url, timeout=60) as proxied,
    ):
        request = HEAD + b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n"
        stalled = [connect(proxy.url, request) for _ in range(16)]
        assert all(b"100 Continue" in connection.recv(100) for connection in stalled)
        refused = send(proxied, b"", left=0)
        problem_of(refused, 503, "busy")
        assert refused.headers["Retry-After"] == "2"
        for connection in stalled:
            connection.close()
        wait_until(lambda: send(proxied, b"", left=0).status_code == 400)


@pytest.mark.parametrize(
    "framing", [b"Content-Length: 2000\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n7d0\r\n"]
)
def test_all_addresses_share_one_bound_on_the_bytes_that_wait(server, http, monkeypatch, framing):
    monkeypatch.setattr(uploads, "MAX_HELD_BYTES", 2000)

    def send_from_elsewhere():
        # Half a frame is refused as soon as the body is in, so no worker is needed.
        return send(http, bytes(1001), BINARY | {"X-Forwarded-For": "192.0.2.1"}, left=0)

    with connect(server.url, HEAD + framing + bytes(1000)):
        wait_until(lambda: server.requests)
        wait_until(lambda: send_from_elsewhere().status_code == 503)
        refused = send_from_elsewhere()
        problem_of(refused, 503, "busy")
        assert refused.headers["Retry-After"] == "2"
        assert http.post("/v1/analysis", json={"grid": GRID}).is_success
    wait_until(lambda: not server.requests)
    assert [send_from_elsewhere().status_code for _ in range(3)] == [400] * 3


def test_one_picture_is_read_at_a_time_and_other_slow_jobs_go_on(tmp_path):
    async def scene():
        first = asyncio.create_task(jobs.run_picture("a", partial(once_there, tmp_path / "gate")))
        second = asyncio.create_task(jobs.run_picture("b", (tmp_path / "second").touch))
        await asyncio.sleep(0)
        await jobs.run("c", partial(slowly, int))
        assert not (tmp_path / "second").exists()
        (tmp_path / "gate").touch()
        await asyncio.gather(first, second)
        assert (tmp_path / "second").exists()

    with pytest.MonkeyPatch.context() as patch, closing(JobQueue()) as jobs:
        patch.setattr("fairmines.web.jobs.queue.MAX_WAIT_SECONDS", None)
        asyncio.run(scene())


def has_picture_libraries(process):
    loaded = Path(f"/proc/{process.pid}/maps").read_text()
    return "/numpy/" in loaded or "/PIL/" in loaded


def test_bad_pictures_are_refused_in_bounded_memory_by_a_worker_that_keeps_nothing(tmp_path):
    bad_pictures = [
        (SCREENSHOT[:2000], "damaged"),
        (blank("RGB", (900, 900), "JPEG")[:-2000], "damaged"),
        (blank("RGB", (9, 9), "GIF"), "unknown-format"),
        (blank("1", (5000, 4001), "PNG"), "picture-too-large"),
        (blank("1", (20_000, 10_000), "PNG"), "picture-too-large"),
        (blank("RGBA", (5000, 4000), "PNG"), "no-board"),
        (blank("RGB", (1, 1), "WEBP"), "no-board"),
    ]
    folder = tmp_path / "server"
    folder.mkdir()
    with (
        (tmp_path / "log").open("a") as log,
        serving(log=log, cwd=folder, TMPDIR=folder) as served,
        httpx.Client(base_url=served.url, timeout=60) as http,
    ):
        server = psutil.Process(served.pid)
        # The worker processes inherit this cap.
        server.rlimit(resource.RLIMIT_DATA, (512 * 2**20,) * 2)
        assert http.get("/openapi.yaml").is_success
        assert http.post("/v1/analysis", json=heavy_requests()[0]).is_success
        assert server.children()
        assert not any(map(has_picture_libraries, [server, *server.children()]))
        logged_before = (tmp_path / "log").read_text()

        for data, cause in bad_pictures:
            assert problem_of(send(http, data), 422, "bad-file")["cause"] == cause
        assert send(http, SCREENSHOT).json()["grid"] == GRID
        assert any(map(has_picture_libraries, server.children()))
        assert not has_picture_libraries(server)
        assert (tmp_path / "log").read_text() == logged_before
        assert list(folder.iterdir()) == []
