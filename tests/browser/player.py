"""Drives the game in Chromium as a person does, with real touch events."""

import json
import re
import shutil
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect

from tests.servers import DAY, layout_of, wait_until
from tests.support import ROOT, cells_of, mbf

LAYOUT = layout_of(DAY)
MINES = cells_of(LAYOUT, "*")
# Its start opens all but the last two rows, and shows 1 1 2 1 1 above them.
SMALL = [".....", ".....", ".....", ".*.*.", "..*.."]
LINKS = {
    each["name"]: "/b#" + each["text"]
    for each in json.loads((ROOT / "tests/promises/v3/links.json").read_text())["links"]
}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# Not localhost, to see the game as a phone on the same network does: over plain HTTP.
PLAIN_HOST = "mines.test"
# The first has no windows of its own to draw, which makes the tests a fifth quicker.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
SYMBOLS = {
    "closed": ".",
    "question mark": "?",
    "empty": "0",
    "flag": "F",
    "wrong flag": "W",
    "opening": "P",
    "exploded mine": "X",
    "mine": "*",
}
IN_A_PHONES_MENU = ["How to play", "Statistics", "Settings"]
GAME_VERSION = 4
LETTERS = {"open": "o", "chord": "c", "flag": "f", "question": "q", "clear": "x"}
SUMMARIES = """async () => {
    const NAME = "fairmines-history";
    if (!(await indexedDB.databases()).some(({name}) => name === NAME)) return [];
    const answer = (asked) => new Promise((done) => { asked.onsuccess = () => done(asked.result) });
    const database = await answer(indexedDB.open(NAME));
    const texts = await answer(database.transaction("summaries").objectStore("summaries").getAll());
    database.close();
    return texts.map((text) => JSON.parse(text).data).filter((it) => it.origin !== "recording");
}"""


def launch(playwright):
    found = map(shutil.which, BROWSERS)
    return playwright.chromium.launch(
        executable_path=next(filter(None, found), None),
        args=[
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        ],
    )


class Player:
    def __init__(self, page):
        self.page = page
        self.cdp = page.context.new_cdp_session(page)
        self.note = page.locator(".note")

    def visit(self, path):
        self.page.goto(path)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(".board:not([inert]), .learn, .history, .obstacle")
        return self

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def press(self, name, exact=True):
        if name in IN_A_PHONES_MENU and self.page.locator(".slim").count():
            self.open_menu()
        button = self.button(name, exact).first
        self.click_alone(button)

    def open_menu(self):
        """A classic game's More, in any language."""
        if not self.page.get_by_role("dialog").count():
            self.click_alone(self.page.locator(".bar-end button"))

    def zoom(self, way):
        """Presses "Zoom in" or "Zoom out". Only a desk shows them beside a classic game."""
        if self.button(way).count():
            return self.press(way)
        self.open_menu()
        self.press(way)
        return self.close_dialog()

    def click_alone(self, control):
        """Two presses in one place in quick succession would be a double tap."""
        elsewhere = "dispatchEvent(new MouseEvent('click', {clientX: -99}))"
        self.page.evaluate(elsewhere)
        control.click()
        # The click may have reloaded the page.
        with suppress(Error):
            self.page.evaluate(elsewhere)

    def cell(self, x, y):
        return self.page.locator(f'[data-x="{x}"][data-y="{y}"]')

    def marked(self, mark):
        script = "cells => cells.map(cell => [+cell.dataset.x, +cell.dataset.y])"
        found = self.page.locator(f"[data-mark={mark}]").evaluate_all(script)
        return sorted(map(tuple, found))

    def centre_of(self, x, y):
        box = self.box_of(f'[data-x="{x}"][data-y="{y}"]')
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def box_of(self, selector):
        script = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
        return self.page.evaluate(script, selector)

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.centre_of(x, y))

    def hold(self, x, y):
        self.touch("Start", self.centre_of(x, y))
        self.page.wait_for_timeout(480)
        self.touch("End")

    def drag(self, start, end, steps=6):
        """Pauses before lifting, so that the board does not glide on."""
        self.touch("Start", start)
        for step in range(1, steps + 1):
            self.touch(
                "Move", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            )
        self.page.wait_for_timeout(120)
        self.touch("End")
        self.page.wait_for_timeout(120)

    def pinch(self, start, end, steps=8):
        """Moves two fingers from one distance apart to another. Returns the cell sizes seen."""
        box = self.box_of(".viewport")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        sizes = []
        for step in range(steps + 1):
            half = (start + (end - start) * step / steps) / 2
            self.touch("Move" if step else "Start", (x - half, y), (x + half, y))
            sizes.append(self.cell_size())
        self.touch("End")
        return sizes

    def cell_size(self):
        return self.page.evaluate(
            """() => new Promise(requestAnimationFrame).then(
                () => document.querySelector("[role=gridcell]").getBoundingClientRect().width)"""
        )

    def pan_to(self, x, y):
        """Drags the board until the cell is in view."""
        box = self.box_of(".viewport")
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        reach = box["width"] / 2 - 12, box["height"] / 2 - 12
        for _ in range(20):
            away = [a - b for a, b in zip(self.centre_of(x, y), middle, strict=True)]
            if all(abs(offset) < limit for offset, limit in zip(away, reach, strict=True)):
                return
            half = [
                max(-limit, min(limit, off / 2)) for off, limit in zip(away, reach, strict=True)
            ]
            self.drag(
                *([m + sign * h for m, h in zip(middle, half, strict=True)] for sign in (1, -1))
            )
        raise AssertionError(f"cannot reach ({x}, {y})")

    def rows(self):
        """The board as a screen reader finds it, in the API's notation."""
        cells = self.page.evaluate(
            """[...document.querySelectorAll("[role=grid] button")]
                .map(cell => [+cell.dataset.y, +cell.dataset.x, cell.ariaLabel.split(",")[0]])"""
        )
        rows = [""] * (1 + max(y for y, _, _ in cells))
        for y, _, name in sorted(cells):
            rows[y] += SYMBOLS.get(name, name)
        return rows

    def settle(self):
        self.settle_moves()
        return self.rows()

    def settle_moves(self):
        """Waits until the referee has answered every move."""
        self.page.wait_for_selector(".board .pending", state="detached")

    def see(self, x, y, name):
        expect(self.cell(x, y)).to_have_attribute("aria-label", name)

    def read(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def stored(self, key):
        text = self.page.evaluate("key => localStorage.getItem('fairmines:' + key)", key)
        return text and json.loads(text)["data"]

    def store(self, key, data, version=1):
        record = json.dumps({"version": version, "data": data})
        self.page.evaluate("([k, v]) => localStorage.setItem('fairmines:' + k, v)", [key, record])

    def log(self, key):
        """A saved game's log, such as ["o4,4", "hint", "F4,4"]. A dead click has a capital."""
        text = (self.stored(key) or {"log": ""})["log"]
        return [entry.rpartition(",")[0] for entry in text.split()]

    def queue(self, key, moves):
        """Adds (action, x, y, ms) to a saved game, to be played on the next load."""
        game = self.stored(key)
        entries = [f"{LETTERS[action]}{x},{y},{ms}" for action, x, y, ms in moves]
        self.store(key, game | {"log": " ".join([*game["log"].split(), *entries])}, GAME_VERSION)

    def history(self, count=0):
        """The summaries in the database, oldest first, once there are at least `count`."""
        wait_until(lambda: len(self.page.evaluate(SUMMARIES)) >= count)
        return sorted(self.page.evaluate(SUMMARIES), key=lambda summary: summary["at"])

    def layout(self, key):
        self.settle()
        game = self.stored(key)
        return game["layout"] or layout_of(game["board"]["id"])

    def clear_board(self, layout, leave=()):
        """Taps every safe cell that is still closed."""
        while closed := [cell for cell in self.closed_safe_cells(layout) if cell not in leave]:
            self.tap(*closed[0])

    def clear_round(self, date, leave=(), ms=83_000):
        """Much quicker than tapping: queues a begun round's other safe cells, and reloads."""
        self.settle_moves()
        closed = set(cells_of(self.stored(f"round:{date}")["grid"], ".")) - set(leave)
        cells = [cell for cell in cells_of(layout_of(date), ".") if cell in closed]
        self.queue(f"round:{date}", [("open", x, y, ms) for x, y in cells])
        self.reload().settle_moves()

    def closed_safe_cells(self, layout):
        return [(x, y) for x, y in cells_of(self.settle(), ".") if layout[y][x] == "."]

    def start(self, level, cell):
        """Deals a classic game, and returns its layout."""
        self.visit("/classic").choose_level(level)
        self.cell(*cell).click()
        return self.layout(f"classic:{level.lower()}")

    def choose_level(self, level):
        self.press("Level:", exact=False)
        self.click_alone(self.page.get_by_role("dialog").get_by_role("button", name=level))
        if level != "Custom":
            expect(self.page).to_have_url(re.compile(f"/classic/{level.lower()}$"))
            expect(self.button(f"Level: {level}")).to_be_visible()
        return self

    def choose_more(self, entry):
        self.press("More")
        self.press(entry)

    def choose_custom(self, width, height, mines):
        for name, value in {"Width": width, "Height": height, "Mines": mines}.items():
            self.page.get_by_role("spinbutton", name=name).fill(str(value))

    def open_layout(self, rows):
        """Opens a board of the test's own making, as a file."""
        file = mbf(len(rows[0]), len(rows), cells_of(rows, "*"))
        self.open_file(file).read("Imported board")
        return self.ready()

    def open_file(self, content, name="file"):
        self.visit("/analyse").press("More")
        self.choose_file("Open a file", content, name)
        return self

    def choose_file(self, button, content, name="file"):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        file = {"name": name, "mimeType": "", "buffer": content}
        chooser.value.set_files(file if isinstance(content, bytes) else content)

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()

    def change_settings(self, switch):
        self.press("Settings")
        self.page.get_by_label(switch).click()
        self.close_dialog()

    def close_dialog(self):
        self.press("Close")
        # Its history entry goes a moment later, and would cut a navigation short.
        wait_until(lambda: self.page.evaluate("history.state") != "dialog")

    def daily_statistics(self):
        """Played, won, streak and best streak."""
        self.press("Statistics")
        shown = self.totals("Daily")
        self.press("Back")
        self.page.wait_for_selector(".history", state="detached")
        return [int(shown.get(name, 0)) for name in ["Played", "Won", "Streak", "Best streak"]]

    def totals(self, level):
        """What the open Statistics show for a level, by name. Empty if it was never played."""
        self.page.wait_for_selector(".history")
        if self.button(level).count():
            self.press(level)
            expect(self.button(level)).to_have_attribute("aria-pressed", "true")
        card = self.page.locator(".history-totals", has=self.page.get_by_text(level, exact=True))
        figures = card.locator(".figure, .history-rate").all_text_contents()
        return {name: value for value, name in (each.split(" ", 1) for each in figures)}

    @contextmanager
    def holding_requests(self, path="**/moves"):
        """A link so slow that no move is answered until the block ends."""
        held = []
        self.page.route(path, lambda route: held.append(route), times=1)
        yield
        wait_until(lambda: self.page.wait_for_timeout(1) or held)
        held[0].continue_()

    @contextmanager
    def hanging_network(self, path="**/v1/**"):
        """No request is answered or refused until the block ends, and then all of them fail."""
        held = []
        self.page.route(path, lambda route: held.append(route))
        yield held
        for route in held:
            with suppress(Error):
                route.abort()
        self.page.unroute(path)

    def open_replay(self):
        """At its first move and standing still, where the Replay button would play it."""
        game = self.page.url.partition("#")[0]
        # An open review keeps writing its own place into the address, so it is left first.
        self.page.goto("about:blank")
        self.page.goto(f"{game}#review-0")

    def set_font_size(self, pixels):
        """As the browser's own setting does."""
        self.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def set_side_insets(self, pixels):
        """As a notch does, on a phone on its side."""
        insets = {"left": pixels, "right": pixels}
        self.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab by itself."""
        self.page.evaluate(
            """hidden => {
                const as = value => ({value, configurable: true});
                Object.defineProperties(document, {
                    hidden: as(hidden), visibilityState: as(hidden ? "hidden" : "visible")});
                document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
            }""",
            hidden,
        )
