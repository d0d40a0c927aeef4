"""The card that a chat app shows for a link."""

import json
import struct
from itertools import product
from urllib.robotparser import RobotFileParser

import httpx
import pytest

from fairmines.web.http.frontend import CLIENT
from tests.servers import DAY, proxying, serving
from tests.web.calls import preview_of


def test_each_section_has_a_title_and_a_sentence_of_its_own(http):
    sections = json.loads((CLIENT / "sections.json").read_text())
    paths = [*sections, "docs", f"b/{DAY}"]
    cards = [preview_of(http.get(f"/{path}")) for path in paths]
    for name in ["og:title", "og:description"]:
        assert len({card[name] for card in cards}) == len(paths), "see client/public/previews.json"
    assert preview_of(http.get("/learn/walls")) == cards[paths.index("learn")]
    assert (
        preview_of(http.get("/nowhere", headers={"Accept": "text/html"})) == cards[paths.index("")]
    )


def test_a_boards_link_may_be_previewed_but_not_indexed(http):
    robots = RobotFileParser()
    robots.parse(http.get("/robots.txt").text.splitlines())
    assert robots.can_fetch("Twitterbot", f"/b/{DAY}")
    assert preview_of(http.get(f"/b/{DAY}"))["robots"] == "noindex"
    assert "robots" not in preview_of(http.get("/"))


def test_the_picture_is_a_small_png_that_no_player_downloads(http):
    picture = http.get(preview_of(http.get("/"))["og:image"])
    assert picture.headers["Content-Type"] == "image/png"
    assert struct.unpack_from(">II", picture.content, 16) == (1200, 630)
    assert len(picture.content) < 60_000
    assert "preview.png" not in http.get("/sw.js").text


@pytest.mark.parametrize("base", ["", "/games/mines"])
def test_the_pictures_address_is_the_one_that_the_player_used_at_the_proxy(server, base, tmp_path):
    server.start(base_path=base)
    with proxying([server.url], tmp_path) as proxy:

        def picture(headers):
            return preview_of(httpx.get(f"{proxy.url}{base}/b", headers=headers))["og:image"]

        assert picture({}) == f"{proxy.url}{base}/preview.png"
        assert httpx.get(picture({})).is_success
        behind_tls = {"Host": "mines.example", "X-Forwarded-Proto": "https"}
        assert picture(behind_tls) == f"https://mines.example{base}/preview.png"


def test_what_comes_from_the_request_stays_text(http):
    markup = '"><script>alert(1)</script>'
    for answer in [
        http.get(f"/b/{markup}?{markup}", headers={"X-Forwarded-Proto": markup}),
        http.get("/", headers={"Host": markup, "Accept": "text/html"}),
    ]:
        assert "alert" not in answer.text
    # Of what may stand in a Host header, only a character reference could be misread.
    card = preview_of(http.get("/", headers={"Host": "a&quot;b"}))
    assert card["og:image"] == "http://a&quot;b/preview.png"


@pytest.mark.parametrize("base", ["", "/games/mines"])
def test_a_link_whose_hash_a_chat_escaped_gets_its_page_and_is_kept_nowhere(base, tmp_path):
    with (
        (tmp_path / "log").open("a") as log,
        serving(log=log, FAIRMINES_BASE_PATH=base, FAIRMINES_METRICS=1) as server,
        proxying([server.url], tmp_path, log) as proxy,
        httpx.Client(timeout=30) as http,
    ):
        for url, path in product([server.url, proxy.url], ["", "b", "analyse", f"b/{DAY}"]):
            plain = http.get(f"{url}{base}/{path}")
            for fragment in ["2Annabel-x%5Fy", "4:Annabel/..x?Annabel"]:
                escaped = http.get(f"{url}{base}/{path}%23{fragment}")
                assert (escaped.status_code, escaped.text) == (200, plain.text)
                assert "Annabel" not in str(escaped.headers)
        for path in ["nowhere", "v1/boards/c1"]:
            refused = http.get(f"{proxy.url}{base}/{path}%23Annabel")
            assert refused.status_code == 404
            assert "Annabel" not in refused.text
        assert "Annabel" not in http.get(f"{server.url}{base}/metrics").text
    logged = (tmp_path / "log").read_text()
    assert " GET 200 " in logged
    assert "Annabel" not in logged
