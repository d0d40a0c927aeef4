"""Classic in Chromium at phone size, with the CPU slowed four times and a 150 ms link.

The floor is a copy of the page with no game behind it.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from statistics import median
from typing import Any

from playwright.sync_api import expect, sync_playwright

from bench.report import percentile, table
from tests.browser.player import PHONE, Player, launch
from tests.servers import serving

SLOWDOWN = 4
LINK = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
ROUNDS = 3
DEALS = 10
TAPS = 40
# Good players click this often.
TAP_EVERY_MS = 300
TOUCH_MS = 60

# From lifting the finger to just after the frame in which its cell is open.
_TIME_NEXT_TAP = """() => { window.delay = new Promise((done, fail) => {
  setTimeout(fail, 20_000, new Error("The tap opened nothing"));
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const look = () => {
      if (target.closest("button").matches(".closed, .pending")) return requestAnimationFrame(look);
      const drawn = new MessageChannel();
      drawn.port1.onmessage = () => done(performance.now() - timeStamp);
      drawn.port2.postMessage(0);
    };
    requestAnimationFrame(look);
  }, { once: true });
})}"""
# Chromium slows only the page's own thread, so the dealer is made to spin for the difference.
_SLOW_WORKER = """(slowdown) => {
  const deal = self.onmessage;
  self.onmessage = ({ data, ports: [port] }) => {
    const began = performance.now();
    const postMessage = (dealt) => {
      const until = began + slowdown * (performance.now() - began);
      while (performance.now() < until);
      port.postMessage(dealt);
    };
    deal({ data, ports: [{ postMessage }] });
  };
}"""
_COPY_WITHOUT_GAME = """() => {
  const copy = document.querySelector(".app").cloneNode(true);
  document.querySelector(".app").replaceWith(copy);
  copy.addEventListener("touchend", (end) => end.preventDefault());
  copy.addEventListener("pointerup", ({ target }) => {
    Object.assign(target.closest("button"), { className: "n1", textContent: "1", ariaLabel: "1" });
  });
}"""
_WATCH_FRAMES = """() => {
  window.frameTimes = [];
  const tick = (now) => { frameTimes.push(now); window.watching = requestAnimationFrame(tick); };
  requestAnimationFrame(tick);
}"""


class Phone:
    def __init__(self, page: Any) -> None:
        self.page = page
        self.player: Any = Player(page).visit("/classic")
        worker = page.workers[0] if page.workers else page.wait_for_event("worker")
        page.wait_for_load_state("networkidle")
        worker.evaluate(_SLOW_WORKER, SLOWDOWN)
        self.player.cdp.send("Network.enable")
        self.player.cdp.send("Network.emulateNetworkConditions", LINK)
        self.player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    def choose(self, level: str, cells: int) -> None:
        self.player.choose_level(level)
        if level == "Custom":
            self.player.choose_custom(50, 30, 309)
            self.player.press("Start")
        expect(self.page.locator(".board .closed")).to_have_count(cells, timeout=30_000)

    def layout(self, level: str) -> list[str]:
        return list(self.player.stored(f"classic:{level}")["layout"])

    def timed_tap(self, x: int, y: int) -> float:
        self.player.cell(x, y).evaluate("cell => cell.scrollIntoView({block: 'nearest'})")
        self.page.evaluate(_TIME_NEXT_TAP)
        place = self.player.centre_of(x, y)
        self.page.wait_for_timeout(TAP_EVERY_MS - TOUCH_MS)
        self.player.touch("Start", place)
        self.page.wait_for_timeout(TOUCH_MS)
        self.player.touch("End")
        return float(self.page.evaluate("delay"))

    def openings(self) -> Iterator[float]:
        for _ in range(DEALS):
            self.player.press("New game")
            yield self.timed_tap(15, 8)

    def reveals(self, level: str) -> Iterator[float]:
        """Safe cells from the top of the screen down, whether they open one cell or an area."""
        layout = self.layout(level)
        for _ in range(TAPS):
            yield self.timed_tap(*min(self.player.closed_safe_cells(layout)))

    def frames(self) -> list[float]:
        """The time between frames while a finger drags the board back and forth."""
        self.player.pan_to(25, 15)
        self.page.evaluate(_WATCH_FRAMES)
        for way in (1, -1) * 3:
            before = self.player.centre_of(25, 15)
            ends = [(180 + side * way * 80, 350 + side * way * 150) for side in (-1, 1)]
            self.player.drag(*ends, steps=40)
            assert self.player.centre_of(25, 15) != before
        times = self.page.evaluate("cancelAnimationFrame(watching), frameTimes")
        return [after - before for before, after in pairwise(times)]

    def measure(self) -> dict[str, list[float]]:
        self.choose("Expert", 30 * 16)
        times = {
            "Expert: first click to opening": list(self.openings()),
            "Expert: lift to number": list(self.reveals("expert")),
        }
        self.choose("Custom", 50 * 30)
        self.timed_tap(25, 15)
        times["50×30: lift to number"] = list(self.reveals("custom"))
        times["50×30: a frame while panning"] = self.frames()
        return times

    def floor(self) -> list[float]:
        self.choose("Expert", 30 * 16)
        self.timed_tap(15, 8)
        self.page.evaluate(_COPY_WITHOUT_GAME)
        return list(self.reveals("expert"))


@contextmanager
def _phone(browser: Any, server: Any) -> Iterator[Phone]:
    page = browser.new_context(base_url=server.url, service_workers="block", **PHONE).new_page()
    faults: list[object] = []
    page.on("pageerror", lambda fault: faults.append(fault))
    yield Phone(page)
    assert not faults, faults
    page.context.close()


def run() -> None:
    samples: dict[str, list[float]] = defaultdict(list)
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        # The game and the floor take turns, so that a noisy minute does not fall on one alone.
        for _ in range(ROUNDS):
            with _phone(browser, server) as phone:
                for name, times in phone.measure().items():
                    samples[name] += times
            with _phone(browser, server) as phone:
                samples["Expert: the floor"] += phone.floor()
    table(
        f"Classic on a phone: CPU slowed {SLOWDOWN}×, {LINK['latency']} ms link",
        ["What", "Samples", "Median ms", "p95 ms"],
        (
            [name, len(times), f"{median(times):.1f}", f"{percentile(times, 95):.1f}"]
            for name, times in samples.items()
        ),
    )
