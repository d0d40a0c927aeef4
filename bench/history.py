"""Opening and restoring a long history in Chromium at phone size, beside release 1.1."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from bench.release import serving_release
from bench.report import table
from tests.browser.past import backup_of_one_win, career, with_games
from tests.browser.player import PHONE, Player, launch
from tests.servers import serving

_GAMES = 5000
_RELEASE = "Release 1.1"
_NEW_FIELDS = {"standing", "hasAllClicks", "usedFlags", "boardKeys", "isInOldTotals"}
_ROUNDS = 21
_GLANCE_MS = 500
# A promise of the time just after the frame that first has `shown`.
_WHEN_DRAWN = """window.whenDrawn = (shown) => new Promise((done) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(shown)) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const drawn = new MessageChannel();
      drawn.port1.onmessage = () => done(performance.now());
      drawn.port2.postMessage(0);
    });
  }).observe(document, { childList: true, subtree: true });
});
window.historyDrawn = whenDrawn(".history");"""
_TIME_CLICK = """async (control, shown) => {
  const [drawn, began] = [whenDrawn(shown), performance.now()];
  control.click();
  return (await drawn) - began;
}"""


def _open(player: Any, is_release: bool) -> list[float]:
    """Each way starts on a fresh page, which has read none of the history."""
    player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.page.goto("/history")
    loaded = player.page.evaluate("historyDrawn")
    way_in = player.visit("/").page.get_by_label("Statistics")
    # Release 1.1 had a dialog on the way, which prepared the history.
    if is_release:
        way_in.click()
        way_in = player.page.get_by_role("link", name="History")
    control = way_in.element_handle()
    player.page.wait_for_timeout(_GLANCE_MS)
    opened = control.evaluate(_TIME_CLICK, ".history")
    player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    # The screen goes on reviewing games, which would slow the next one to be timed.
    player.page.goto("/robots.txt")
    return [opened, loaded]


def _openings(players: dict[str, Any]) -> Iterator[list[object]]:
    # In turns, so that all meet the same machine.
    rounds = [
        {name: _open(player, name == _RELEASE) for name, player in players.items()}
        for _ in range(_ROUNDS)
    ]
    for name in players:
        columns = zip(*(each[name] for each in rounds), strict=True)
        yield [name, *(f"{median(times):.0f}" for times in columns)]


def _as_release_wrote_it(backup: bytes) -> bytes:
    whole = json.loads(backup)
    history = {}
    for key, record in whole["history"].items():
        data = record["data"]
        if key.startswith("record:"):
            data = {name: data[name] for name in ["board", "grid", "layout"]} | {
                "moves": data["log"]
            }
        else:
            data = [
                {name: its[name] for name in its.keys() - _NEW_FIELDS} | {"ranked": True}
                for its in data
            ]
        history[key.replace("record:", "replay:")] = {"version": 1, "data": data}
    return json.dumps(whole | {"version": 2, "history": history}).encode()


def _restore(player: Any, backup: bytes, *buttons: str) -> list[str]:
    """From choosing the file until it is in."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        file.write_bytes(backup)
        player.visit("/").press("Settings")
        began = time.perf_counter()
        player.choose_file("Restore", file)
        for button in buttons:
            player.press(button)
        player.page.get_by_text("Your backup is restored.").wait_for()
        return [f"{len(backup) / 1e6:.0f}", f"{time.perf_counter() - began:.1f}"]


def run() -> None:
    with serving() as server, serving_release() as release, sync_playwright() as playwright:
        browser = launch(playwright)

        def new_player(its_server: Any = server) -> Any:
            context = browser.new_context(base_url=its_server.url, **PHONE)
            context.add_init_script(_WHEN_DRAWN)
            context.set_default_timeout(120_000)
            return Player(context.new_page()).visit("/")

        model = backup_of_one_win(new_player(), "Expert")
        phone, laptop = (with_games(model, career(_GAMES), name) for name in ["phone", "laptop"])
        ours, peer = new_player(), new_player(release)
        replace = ["Replace everything instead", "Replace my data"]
        restores = [
            ["Replacing everything", *_restore(ours, phone, *replace)],
            [_RELEASE, *_restore(peer, _as_release_wrote_it(phone), "Replace my data")],
        ]
        head = ["", "Opening it", "Loading the whole page"]
        title = f"A history of {_GAMES:,} Expert games, CPU slowed 4×, median ms"
        table(title, head, _openings({"Now": ours, _RELEASE: peer}))
        restores.append([f"Merging into {_GAMES:,} others", *_restore(ours, laptop, "Merge")])
        table("Restoring them, at full speed", ["", "MB", "Seconds"], restores)
