"""The main round, with a mouse, in the engines other than Chromium; and older browsers."""

import json
import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys

from fairmines.web.http.frontend import CLIENT
from tests.browser import drivers
from tests.browser.player import LAYOUT, MINES
from tests.browser.racing import RACE_DAYS
from tests.servers import WEDNESDAY, wait_until
from tests.support import cells_of

LEFT, RIGHT = 0, 2
MARKED = 'document.querySelectorAll("[data-mark]").length'
START = 'document.querySelector(".result .primary")'
CARD_LISTENS = 'document.querySelector(".result-actions").style.pointerEvents !== "none"'
SHOWN_GAME = 'localStorage.getItem("fairmines" + location.pathname.replaceAll("/", ":"))'

DROP_AN_EMPTY_BACKUP = """((dataTransfer) => {
    const backup = '{"format": "fairmines-backup", "version": 1, "records": {}}';
    dataTransfer.items.add(new File([backup], "backup.json"));
    dispatchEvent(new DragEvent("drop", {dataTransfer}));
})(new DataTransfer())"""


def cell(x, y):
    return f"""document.querySelector('.board:not([inert]) [data-x="{x}"][data-y="{y}"]')"""


def button(name):
    return f"""[...document.querySelectorAll("button:enabled")]
        .filter(each => each.checkVisibility())
        .find(each => (each.ariaLabel ?? each.innerText).startsWith("{name}"))"""


@pytest.mark.parametrize("engine", [drivers.firefox, drivers.webkit])
def test_a_round_and_a_classic_hint(engine, server, tmp_path):
    def click(element, mouse_button=LEFT):
        browser.evaluate(f'{element}?.scrollIntoView({{block: "nearest", inline: "nearest"}})')
        box = wait_until(lambda: browser.evaluate(f"{element}?.getBoundingClientRect().toJSON()"))
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": mouse_button} for kind in ["pointerDown", "pointerUp"]]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        browser.perform([mouse | {"actions": steps}])

    def flag(element):
        if engine is not drivers.webkit:
            click(element, RIGHT)
            return
        # Its driver never lets go of the right button, so it gets a Mac's Ctrl and click.
        keys = {"type": "key", "id": "keys"}
        browser.perform([keys | {"actions": [{"type": "keyDown", "value": Keys.CONTROL}]}])
        click(element)
        browser.perform([keys | {"actions": [{"type": "keyUp", "value": Keys.CONTROL}]}])

    def name_of(place):
        return wait_until(lambda: browser.evaluate(f"{cell(*place)}?.ariaLabel"))

    def read(text):
        wait_until(lambda: text in browser.evaluate("document.body.innerText"))

    with engine(tmp_path) as browser:
        browser.visit(server.url)
        flag(cell(*MINES[0]))
        click(button("Reveal safe"))
        read("The centre and its eight neighbours")
        browser.visit(server.url)
        assert (name_of(MINES[0]), name_of((4, 4))) == ("flag", "empty")
        for place in cells_of(LAYOUT, "."):
            if name_of(place) == "closed":
                click(cell(*place))
                wait_until(lambda place=place: name_of(place) not in ("closed", "opening"))
        read("You won!")
        # A new card ignores presses for half a second.
        wait_until(lambda: browser.evaluate(CARD_LISTENS))
        click(button("Review"))
        read("Efficiency")

        browser.visit(f"{server.url}/classic/expert")
        click(cell(15, 8))
        read("No guessing needed")
        assert not browser.evaluate(MARKED)
        click(button("Hint"))
        wait_until(lambda: browser.evaluate(MARKED))

        # The round has gone into the database, and a restore replaces that.
        browser.visit(f"{server.url}/history")
        read("4 Mar")
        assert "outbox:" not in browser.evaluate("Object.keys(localStorage).join()")
        browser.evaluate(DROP_AN_EMPTY_BACKUP)
        click(button("Replace everything instead"))
        click(button("Replace my data"))
        read("Every game that you finish will be here")


@pytest.mark.parametrize("engine", [drivers.firefox, drivers.webkit])
def test_todays_race_is_the_pinned_board_that_chromium_deals(engine, player, server, tmp_path):
    def dealt_by(visit, evaluate, date):
        # The daily tells the device the server's date.
        visit(server.url)
        wait_until(lambda: date in evaluate("localStorage['fairmines:today'] ?? ''"))
        visit(f"{server.url}/race")
        wait_until(lambda: evaluate(f"!!{START}"))
        evaluate(f"{START}.click()")
        return json.loads(wait_until(lambda: evaluate(SHOWN_GAME)))["data"]["layout"]

    with engine(tmp_path) as browser:
        for days, date in [(0, "2026-03-04"), (3, "2026-03-07")]:
            server.set_time(WEDNESDAY + timedelta(days=days))
            in_chromium = dealt_by(player.page.goto, player.page.evaluate, date)
            in_other = dealt_by(browser.visit, browser.evaluate, date)
            assert in_other == in_chromium == RACE_DAYS[date]["layout"]


def test_no_underline_needs_safari_26():
    """Before 26.2, Safari drops a text-decoration that gives more than the kind of line."""
    styles = [file for file in CLIENT.glob("assets/*.css") if not file.name.startswith("docs-")]
    assert styles
    shorthand = r"(?<![\w-])text-decoration:[^;} ]+ [^;}]+"
    assert [found for file in styles for found in re.findall(shorthand, file.read_text())] == []


@pytest.mark.parametrize("lack", ["delete AbortSignal.timeout", "CSS.supports = () => false"])
def test_an_old_browser_is_told_and_plays_what_it_can(player, lack):
    player.page.add_init_script(lack)
    player.page.goto("/")
    expect(player.page.get_by_role("alert")).to_contain_text("This browser is too old")
    player.page.wait_for_selector(".note >> text=/\\w/")
    expect(player.note).not_to_contain_text("AbortSignal")
    player.visit("/classic/beginner").tap(4, 4)
    player.see(4, 4, "empty")


def test_a_browser_too_old_to_start_the_script_is_told_by_the_page(player):
    def without_lh(route):
        route.fulfill(body=route.fetch().text().replace("1lh", "1unknown"), content_type="text/css")

    notice = player.page.get_by_text("This browser is too old")
    player.page.route("**/*.js", lambda route: route.abort())
    player.page.goto("/")
    expect(notice).to_be_hidden()
    player.page.route("**/*.css", without_lh)
    player.page.reload()
    expect(notice).to_be_visible()


def test_sharing_copies_with_no_share_sheet_and_no_clipboard_item(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script("delete window.ClipboardItem; delete Navigator.prototype.share")
    player.visit("/").tap(*MINES[0])
    player.press("Share")
    expect(player.page.locator(".toast")).to_contain_text("copied")
    assert "Fair Mines" in player.page.evaluate("navigator.clipboard.readText()")
