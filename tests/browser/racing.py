"""Playing races, and passing their links on as a chat does."""

import json
import re

from playwright.sync_api import expect

from tests.oracle import neighbours
from tests.servers import wait_until
from tests.support import ROOT, cells_of

PROMISED = ROOT / "tests/promises/v4"
RACE_LINKS = {
    each["name"]: "/b#" + each["text"]
    for each in json.loads((PROMISED / "links.json").read_text("utf-8"))["links"]
}
RACE_DAYS = {
    each["date"]: each for each in json.loads((PROMISED / "race-days.json").read_text())["days"]
}
# Headless Chromium has no share sheet. The standard's rejects with AbortError when it is closed.
SHARE_SHEET = """window.shared = [];
    navigator.share = async (data) => {
        if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
        shared.push(data.text);
        if (window.closesSheet) throw new DOMException("", "AbortError");
    }"""
# The keys begin with the game's base path, if it has one.
_SAVED_GAME = """(id) => {
    const key = Object.keys(localStorage).find((key) => key.endsWith(`:game:${id}`));
    return [key, JSON.parse(localStorage[key])];
}"""


def shared_text(player):
    """What the share sheet got last."""
    wait_until(lambda: player.page.evaluate("shared.length"))
    return player.page.evaluate("shared.pop()")


def send(player, button="Send to friends", name=None):
    """Presses the button, gives the name if one is given, and returns the message."""
    player.press(button)
    if name is not None:
        player.page.get_by_role("dialog").get_by_role("textbox").fill(name)
        player.page.keyboard.press("Enter")
    message = shared_text(player)
    wait_until(lambda: player.page.evaluate("history.state") != "dialog")
    return message


def link_in(message):
    return message.splitlines()[-1]


def open_link(player, link):
    """As a tap in a chat does: it loads the page anew, even if only the fragment differs."""
    player.page.goto("about:blank")
    player.page.goto(link)
    player.page.wait_for_selector(".board:not([inert]), .race-screen, .obstacle")
    return player


def see_table(player, rows):
    """Each row is its whole text, or a pattern for it."""
    expect(player.page.locator(".race-table tr")).to_have_text(rows, use_inner_text=True)


def see_names(player, names):
    expect(player.page.locator(".race-table bdi")).to_have_text(names)


def game_id(player):
    expect(player.page).to_have_url(re.compile("/game/"))
    return re.search(r"/game/([\w-]+)", player.page.url)[1]


def start(player):
    """Presses the invitation's Start, in any language."""
    player.click_alone(player.page.locator(".result .primary"))
    player.page.wait_for_selector(".result", state="detached")


def cells_to_click(layout, grid):
    """The closed safe cells in reading order, less those that an earlier one's opening reveals."""
    closed = {(x, y) for x, y in cells_of(grid, ".") if layout[y][x] == "."}

    def reveal(cell):
        closed.discard(cell)
        around = neighbours(layout, *cell)
        if all(layout[y][x] == "." for x, y in around):
            for other in closed.intersection(around):
                reveal(other)

    clicks = []
    for cell in cells_of(layout, "."):
        if cell in closed:
            clicks.append(cell)
            reveal(cell)
    return clicks


def finish(player, layout, ms, lose_after=None):
    """Ends the begun game at an even pace: a win, or a loss after this many more cells.

    Tapping an Expert board clear would take minutes, so the moves are put in the saved game.
    """
    game = game_id(player)
    address = player.page.url
    # A page that is left saves its game, so the moves are added from another.
    player.visit(address.partition("/game/")[0] + "/learn")
    key, record = player.page.evaluate(_SAVED_GAME, game)
    closed = cells_to_click(layout, record["data"]["grid"])
    cells = closed if lose_after is None else [*closed[:lose_after], cells_of(layout, "*")[0]]
    for count, (x, y) in enumerate(cells, 1):
        record["data"]["log"] += f" o{x},{y},{ms * count // len(cells)}"
    player.page.evaluate("([key, text]) => { localStorage[key] = text }", [key, json.dumps(record)])
    player.page.goto(address)
    player.page.wait_for_selector(".race-table [aria-current]")
