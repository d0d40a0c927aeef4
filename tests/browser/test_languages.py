"""Choosing a language. test_look.py tours each of them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import MINES, SMALL
from tests.browser.test_app import CONTROLLED
from tests.browser.tour import Tour


@pytest.mark.parametrize(
    ("locale", "language", "date"),
    [("de-AT", "de", "Mittwoch"), ("zh-CN", "zh-Hans", "3月4日"), ("sv", "en", "Wednesday")],
)
def test_the_browsers_language_is_the_default(new_player, locale, language, date):
    player = new_player(locale=locale).visit("/")
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    expect(player.page.get_by_role("heading", level=1)).to_contain_text(date)


def test_settings_override_it_for_proofs_too_and_the_choice_works_offline(new_player, server, http):
    player = new_player(service_workers="allow").visit("/")
    player.page.evaluate(CONTROLLED)
    player.tap(4, 4)
    grid = player.settle()
    player.press("Settings")
    player.page.get_by_label("Language").select_option(label="Русский")
    russian = Tour(player, server, "ru")
    russian.read("data-title")
    russian.close()
    russian.press("helper-flag-mine")
    proof = http.post("/v1/boards/2026-03-04/helpers/flag-mine?lang=ru", json={"grid": grid})
    text = proof.json()["steps"][0]["text"]
    assert "мин" in text
    player.read(text)
    player.tap(*MINES[0])
    russian.read("lost")

    player.page.evaluate(
        """async () => {
            const worker = await navigator.serviceWorker.ready;
            while (!(worker.waiting ?? worker.active).scriptURL.endsWith("?ru"))
                await new Promise(done => setTimeout(done, 20));
        }"""
    )
    server.stop()
    player.visit("/classic")
    russian.read("tap-anywhere")


# As Chrome does it: each text node gives way to <font> elements, and so does each new one.
# Chrome swaps each text node for <font> elements, and Safari swaps it for another text node.
TRANSLATOR = """(wrapsInFont) => setInterval(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
        if (!text.data.trim() || text.isTranslation) continue;
        if (text.parentElement.closest("[translate=no]")) continue;
        const translation = Object.assign(new Text(`«${text.data}»`), {isTranslation: true});
        const font = document.createElement("font");
        if (wrapsInFont) font.appendChild(document.createElement("font")).append(translation);
        text.before(wrapsInFont ? font : translation);
        text.remove();
    }
}, 20)"""


@pytest.mark.parametrize("translator", ["Chrome", "Safari"])
def test_a_page_that_the_browser_translates_goes_on_changing(player, translator):
    player.open_layout(SMALL).page.evaluate(TRANSLATOR, translator == "Chrome")
    player.read("«Imported board»")
    player.tap(0, 0)
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^«0:0[1-9]»$"))
    before = player.note.inner_text()
    player.press("«Hint»")
    player.page.wait_for_selector("[data-mark=clue]")
    expect(player.note).to_contain_text(re.compile("«[^»]*highlighted"))
    expect(player.note).not_to_contain_text(before)
    player.hold(3, 3)
    expect(player.page.locator(".counter b")).to_have_text("«2»")
    player.tap(1, 3)
    player.read(re.compile("«[^»]*was a mine"))
    expect(player.cell(2, 2)).to_have_text("2")


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("unknown-time-zone", "お使いのタイムゾーンをサーバーが認識できません。"),
        ("invalid-request", re.compile("^サーバーが受け付けませんでした。.*The cause.$")),
    ],
)
def test_a_refusal_is_in_the_pages_language_and_keeps_its_cause(new_player, code, text):
    player = new_player(locale="ja")
    problem = {"json": {"code": code, "detail": "The cause."}, "status": 422}
    player.page.route(
        "**/v1/daily*",
        lambda route: route.fulfill(**problem, content_type="application/problem+json"),
    )
    player.page.goto("/")
    expect(player.note).to_have_text(text)


@pytest.mark.parametrize(("locale", "first", "column"), [("en-US", "S", 0), ("en-GB", "M", 6)])
def test_the_calendars_week_starts_as_the_region_has_it(new_player, locale, first, column):
    player = new_player(locale=locale).visit("/")
    player.press("Past boards")
    days = player.page.locator(".calendar > *")
    expect(days.first).to_have_text(first)
    # The first of March 2026 is a Sunday.
    expect(days.nth(7 + column)).to_have_text("1")
