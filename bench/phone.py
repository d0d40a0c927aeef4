"""A 50×30 game in Chromium at phone size, with the CPU slowed four times."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from bench.report import percentile, table
from tests.browser.player import PHONE, Player, launch
from tests.servers import serving

# From each event to just after the frame that shows it.
_WATCH_PRESSES = """() => {
  window.delays = { pointerdown: [], pointerup: [] };
  const shown = { pointerdown: "[data-pressed]", pointerup: ":not(.closed)" };
  for (const type in delays) addEventListener(type, (event) => requestAnimationFrame(() => {
    if (!window.measuring) return;
    if (!event.target.matches(shown[type])) throw new Error(`${type} is not in this frame`);
    const drawn = new MessageChannel();
    drawn.port1.onmessage = () => delays[type].push(performance.now() - event.timeStamp);
    drawn.port2.postMessage(0);
  }));
}"""
_WATCH_FRAMES = """() => {
  window.frameTimes = [];
  const tick = (now) => { frameTimes.push(now); window.watching = requestAnimationFrame(tick); };
  requestAnimationFrame(tick);
}"""
_CELLS_IN_VIEW = """() => {
  const view = document.querySelector(".viewport").getBoundingClientRect();
  return [...document.querySelectorAll(".board .closed")].filter((cell) => {
    const { top, bottom, left, right } = cell.getBoundingClientRect();
    return top > view.top && bottom < view.bottom && left > view.left && right < view.right;
  }).map((cell) => [+cell.dataset.x, +cell.dataset.y]);
}"""


def _deal(player: Any) -> list[str]:
    player.visit("/classic").press("Custom")
    player.choose_custom(50, 30, 309)
    player.press("Start")
    player.tap(25, 15)
    return list(player.layout("classic:custom"))


def _presses(player: Any, layout: list[str]) -> dict[str, list[float]]:
    player.page.evaluate(_WATCH_PRESSES)
    for area in [(5, 5), (5, 24), (44, 5), (44, 24)]:
        player.pan_to(*area)
        player.page.evaluate("measuring = true")
        for x, y in player.page.evaluate(_CELLS_IN_VIEW)[:60]:
            if layout[y][x] == "." and player.cell(x, y).get_attribute("aria-label") == "closed":
                player.touch("Start", player.centre_of(x, y))
                player.page.wait_for_timeout(60)
                player.touch("End")
                player.page.wait_for_timeout(400)
        player.page.evaluate("measuring = false")
    return dict(player.page.evaluate("delays"))


def _frames(player: Any) -> list[float]:
    """The time between frames while a finger drags the board back and forth."""
    player.pan_to(25, 15)
    player.page.evaluate(_WATCH_FRAMES)
    for way in (1, -1) * 3:
        before = player.centre_of(25, 15)
        ends = [(180 + side * way * 80, 380 + side * way * 150) for side in (-1, 1)]
        player.drag(*ends, steps=40)
        assert player.centre_of(25, 15) != before
    times = player.page.evaluate("cancelAnimationFrame(watching), frameTimes")
    return [after - before for before, after in pairwise(times)]


def _measures(player: Any) -> Iterator[list[object]]:
    layout = _deal(player)
    player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    delays = _presses(player, layout)
    for name, times in [
        ("From a touch until the cell looks pressed", delays["pointerdown"]),
        ("From lifting until it is pending or open", delays["pointerup"]),
        ("A frame while panning (60 a second is 16.7)", _frames(player)),
    ]:
        yield [name, len(times), f"{median(times):.1f}", f"{percentile(times, 95):.1f}"]


def run() -> None:
    with serving() as server, sync_playwright() as playwright:
        page = launch(playwright).new_context(base_url=server.url, **PHONE).new_page()
        faults: list[object] = []
        page.on("pageerror", faults.append)
        head = ["What", "Samples", "Median ms", "p95 ms"]
        table("50×30 on a phone, CPU slowed 4×", head, _measures(Player(page)))
        assert not faults, faults
