"""Playing races, and passing their links on as a chat does."""

import json
import re

from playwright.sync_api import expect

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
# Tapping an Expert board clear would take minutes, so the moves are put in the saved game.
_QUEUE_MOVES = """([id, moves]) => {
    const key = Object.keys(localStorage).find((key) => key.endsWith(`:game:${id}`));
    const record = JSON.parse(localStorage[key]);
    record.data.log += ` ${moves}`;
    localStorage[key] = JSON.stringify(record);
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


def finish(player, layout, ms, lose_after=None):
    """Ends the begun game at an even pace: a win, or a loss after this many more cells."""
    player.settle_moves()
    closed = player.closed_safe_cells(layout)
    cells = closed if lose_after is None else [*closed[:lose_after], cells_of(layout, "*")[0]]
    moves = [f"o{x},{y},{ms * count // len(cells)}" for count, (x, y) in enumerate(cells, 1)]
    address, game = player.page.url, game_id(player)
    # A page that is left saves its game, so the moves are added from another.
    player.page.goto(address.partition("/game/")[0] + "/learn")
    player.page.evaluate(_QUEUE_MOVES, [game, " ".join(moves)])
    player.page.goto(address)
    player.page.wait_for_selector(".race-table [aria-current]")
