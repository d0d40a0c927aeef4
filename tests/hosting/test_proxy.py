"""deploy/nginx.conf as it ships, in front of two real servers. Only its addresses differ."""

import shutil
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from tests.servers import free_port, is_up, serving, wait_until
from tests.support import ROOT, SECRET
from tests.web.calls import EXPERT, MOVES, play, problem_of, winning_moves


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        log = stack.enter_context((tmp_path / "log").open("a"))
        settings = {"FAIRMINES_RATE_LIMIT": 600, "FAIRMINES_METRICS": 1}
        replicas = [stack.enter_context(serving(log=log, **settings)) for _ in range(2)]
        addresses = [replica.url.removeprefix("http://") for replica in replicas]
        address = f"127.0.0.1:{free_port()}"
        shutil.copy(ROOT / "deploy/nginx.conf", tmp_path)
        (tmp_path / "listen.conf").write_text(f"listen {address};")
        servers = "".join(f"server {each};" for each in addresses)
        (tmp_path / "replicas.conf").write_text(f"zone replicas 64k; {servers}")
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        command = [nginx, "-p", tmp_path, "-e", "stderr", "-c", tmp_path / "nginx.conf"]
        proxy = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
        stack.callback(proxy.terminate)
        wait_until(lambda: is_up(f"http://{address}"))
        http = stack.enter_context(httpx.Client(base_url=f"http://{address}", timeout=30))
        yield SimpleNamespace(
            http=http, replicas=replicas, addresses=addresses, log=(tmp_path / "log").read_text
        )


def test_a_game_alternates_between_replicas_and_outlives_one(site):
    deal = site.http.post("/v1/boards", json=EXPERT).json()
    board_id, position = deal["board"]["id"], deal["position"]
    for number, move in enumerate(winning_moves(board_id)):
        if number == 40:
            served = [line.split()[-1] for line in site.log().splitlines() if " POST 200 " in line]
            assert set(served[:2]) == set(site.addresses)
            assert served[2:30] == served[:28]
            site.replicas[0].kill()
        if position["status"] == "playing":
            position = play(site.http, board_id, [move], position["grid"])
            assert position["grid"][move["y"]][move["x"]].isdigit()
    assert position["status"] == "won"

    site.replicas[1].kill()
    outage = site.http.get(f"/v1/boards/{board_id}")
    problem_of(outage, 503, "busy")
    assert outage.headers["Retry-After"] == "2"
    assert not [text for text in [SECRET, board_id, *position["grid"]] if text in site.log()]


def test_the_proxy_keeps_the_limits_and_tells_who_is_asking(site):
    problem_of(site.http.post(MOVES, content=b" " * (256 * 1024 + 1)), 413, "too-large")
    for path in ["/metrics", "/metrics/", "//metrics"]:
        problem_of(site.http.get(f"{site.http.base_url}{path}"), 404, "not-found")

    def analyse(http, **headers):
        return http.post("/v1/analysis", json={"grid": ["."], "mine_count": 0}, headers=headers)

    # Each replica allows 120, whatever address the client claims to have.
    statuses = [analyse(site.http, **{"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(244)]
    assert [answer.status_code for answer in statuses] == [200] * 240 + [429] * 4
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(base_url=site.http.base_url, transport=transport) as neighbour:
        assert analyse(neighbour).is_success
