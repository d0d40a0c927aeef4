"""Opening and restoring a long history in Chromium at phone size, beside a floor."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from bench.report import table
from tests.browser.past import backup_of_one_win, career, with_games
from tests.browser.player import PHONE, Player, launch
from tests.servers import serving

_COUNTS = [5000, 50_000]
_REPLACE = ["Replace everything instead", "Replace my data"]
_ROUNDS = 7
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
_WRITE_BARE = """async (text) => {
  const began = performance.now();
  const opening = indexedDB.open("floor");
  opening.onupgradeneeded = () => opening.result.createObjectStore("games");
  await new Promise((done) => { opening.onsuccess = done });
  const transaction = opening.result.transaction("games", "readwrite");
  const table = transaction.objectStore("games");
  for (const entry of JSON.parse(text).history) table.put(JSON.stringify(entry), entry.summary.id);
  await new Promise((done) => { transaction.oncomplete = done });
  return performance.now() - began;
}"""


def _open(player: Any) -> list[float]:
    """Each way starts on a fresh page, which has read none of the history."""
    player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.page.goto("/history")
    loaded = player.page.evaluate("historyDrawn")
    control = player.visit("/").page.get_by_label("Statistics").element_handle()
    player.page.wait_for_timeout(_GLANCE_MS)
    opened = control.evaluate(_TIME_CLICK, ".history")
    player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    # The screen goes on reviewing games, which would slow the next one to be timed.
    player.page.goto("/robots.txt")
    return [opened, loaded]


def _openings(players: dict[str, Any]) -> Iterator[list[object]]:
    # In turns, so that all meet the same machine.
    rounds = [{name: _open(player) for name, player in players.items()} for _ in range(_ROUNDS)]
    for name in players:
        columns = zip(*(each[name] for each in rounds), strict=True)
        yield [name, *(f"{median(times):.0f}" for times in columns)]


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


def _write_bare(player: Any, backup: bytes) -> list[str]:
    """The least that a restore can do: parse the file, and put each of its games in a database."""
    player.page.goto("/robots.txt")
    seconds = player.page.evaluate(_WRITE_BARE, backup.decode()) / 1000
    return [f"{len(backup) / 1e6:.0f}", f"{seconds:.1f}"]


def run() -> None:
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)

        def new_player() -> Any:
            context = browser.new_context(base_url=server.url, **PHONE)
            context.add_init_script(_WHEN_DRAWN)
            context.set_default_timeout(300_000)
            return Player(context.new_page()).visit("/")

        floor = new_player()
        model = backup_of_one_win(floor, "Expert")
        players = {"1 (the floor)": floor}
        restores = []
        for count in _COUNTS:
            player = players[f"{count:,}"] = new_player()
            backup = with_games(model, career(count), "phone")
            restores += [
                [f"{count:,}, bare IndexedDB (the floor)", *_write_bare(new_player(), backup)],
                [f"{count:,}, replacing everything", *_restore(player, backup, *_REPLACE)],
            ]
        head = ["Games", "Opening it", "Loading the whole page"]
        table("Statistics of Expert games, CPU slowed 4×, median ms", head, _openings(players))
        for count in _COUNTS:
            backup = with_games(model, career(count), "laptop")
            merged = _restore(players[f"{count:,}"], backup, "Merge")
            restores.append([f"{count:,}, merging into as many others", *merged])
        table("Restoring them, at full speed", ["Games", "MB", "Seconds"], restores)
