"""Which paths get the page, at the root and under a base path."""

import json

import httpx
import msgspec
import pytest

from tests.web.calls import MOVES, problem_of

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture(params=["", "/games/mines"])
def base(request, server, tmp_path):
    (tmp_path / "index.html").write_text('game <script src="./assets/a.js"></script>')
    (tmp_path / "docs.html").write_text('docs <link href="./icon.svg">')
    (tmp_path / "icon.svg").write_text("<svg/>")
    (tmp_path / "sections.json").write_text(json.dumps(["", "learn"]))
    (tmp_path / "previews.json").write_text(json.dumps({"": {}}))
    server.start(client=tmp_path, base_path=request.param)
    return request.param


def test_a_screen_is_the_page_for_anyone_and_an_unknown_path_only_for_a_browser(base, http):
    page = f'game <script src="{base}/assets/a.js"></script>'
    for path in ["/", "/index.html", "/learn", "/learn/", "/learn/walls/2"]:
        answer = http.get(base + path)
        assert (answer.status_code, answer.text) == (200, page)
    for path in ["/learning", "/no/such/thing"]:
        answer = http.get(base + path, headers=BROWSER)
        assert (answer.status_code, answer.text) == (404, page)
        assert "default-src 'self'" in answer.headers["Content-Security-Policy"]
        problem_of(http.get(base + path), 404, "not-found")
    assert http.get(f"{base}/", headers={"Accept-Encoding": "identity"}).content == page.encode()


def test_files_docs_and_the_api_are_themselves_in_a_browser_too(base, server):
    with httpx.Client(base_url=server.url + base, headers=BROWSER) as http:
        assert http.get("/icon.svg").text == "<svg/>"
        assert http.get("/docs").text == http.get("/docs/").text
        assert http.get("/docs").text == f'docs <link href="{base}/icon.svg">'
        assert http.post(MOVES, json={"moves": []}).json()["status"] == "playing"
        assert "key_id" in http.get("/healthz").json()
        problem_of(http.get("/v1/nothing"), 404, "not-found")
        contract = msgspec.yaml.decode(http.get("/openapi.yaml").content)
        assert contract.get("servers") == ([{"url": base}] if base else None)


def test_only_the_health_check_is_outside_the_base_path(server, http):
    server.start(base_path="/mines", metrics=True)
    assert http.get("/healthz").json() == http.get("/mines/healthz").json()
    assert 'operation="getHealth"' in http.get("/mines/metrics").text
    for path in ["/", "/v1/daily", "/sw.js", "/metrics", "/minesweeper"]:
        assert "/mines/" in problem_of(http.get(path), 404, "not-found")["detail"]
    assert http.get("/mines?a=1").headers["Location"] == "/mines/?a=1"
