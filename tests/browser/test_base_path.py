"""The whole game under FAIRMINES_BASE_PATH, behind nginx, beside another app on the same origin."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, LAYOUT
from tests.servers import proxying

BASE = "/games/mines"


@pytest.fixture
def proxy(server, tmp_path):
    server.start(base_path=BASE)
    with proxying([server.url], tmp_path) as running:
        yield running


def test_the_daily_a_challenge_the_docs_and_offline_play_under_a_path(new_player, proxy):
    home, asked = proxy.url + BASE, []

    def visitor(**options):
        player = new_player(DESKTOP | {"has_touch": True}, **options)
        player.page.context.on("request", lambda request: asked.append(request.url))
        return player

    player = visitor(service_workers="allow", permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.goto(f"{proxy.url}/healthz")
    page.evaluate("caches.open('0123456789ab').then(() => localStorage.setItem('other', 'app'))")
    asked.clear()

    player.visit(home).tap(4, 4)
    player.clear_board(LAYOUT)
    player.read("You won!")
    page.wait_for_function("() => navigator.serviceWorker.controller")

    page.get_by_role("link", name="Classic").click()
    player.choose_level("Intermediate").ready().tap(7, 9)
    player.see(7, 9, "empty")
    player.choose_more("Challenge a friend")
    player.read("Link to this board copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{home}/b#")
    friend = visitor().visit(link)
    friend.tap(7, 9)
    friend.see(7, 9, "empty")
    assert friend.settle() == player.rows()

    friend.page.goto(f"{home}/docs")
    friend.page.get_by_text("/v1/daily", exact=True).click()
    friend.page.get_by_role("button", name="Execute").click()
    expect(friend.page.locator(".live-responses-table")).to_contain_text('"next_at"')
    assert friend.page.goto(f"{home}/no/such/page").status == 404
    friend.read("This address leads nowhere")

    proxy.terminate()
    proxy.wait()
    player.visit(f"{home}/classic/beginner").tap(4, 4)
    player.see(4, 4, "empty")
    saved = page.evaluate(f"JSON.parse(localStorage['fairmines{BASE}:classic:beginner'])")
    player.clear_board(saved["data"]["layout"])
    player.read("You won")

    assert [url for url in asked if not url.startswith((home, "data:", "blob:"))] == []
    assert "0123456789ab" in page.evaluate("caches.keys()")
    keys = page.evaluate("Object.keys(localStorage)")
    assert [key for key in keys if BASE not in key] == ["other"]
