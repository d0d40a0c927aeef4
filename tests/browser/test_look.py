"""Accessibility, fit and weight, in every language."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.looks import barriers, misfits, under_insets
from tests.browser.player import DESKTOP, LAYOUT, SMALL, SMALL_PHONE
from tests.browser.tour import LANGUAGES, Tour


@dataclass(frozen=True)
class Window:
    width: int
    height: int
    font_size: int = 16
    side_insets: int = 0

    def faults_in(self, player, with_axe):
        self.show(player)
        found = misfits(player)
        if self.side_insets:
            found += under_insets(player, self.side_insets)
        return found + (barriers(player) if with_axe else [])

    def show(self, player):
        player.page.set_viewport_size({"width": self.width, "height": self.height})
        player.set_font_size(self.font_size)
        player.set_side_insets(self.side_insets)
        player.page.evaluate(TWO_FRAMES)


TWO_FRAMES = "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
SMALLEST = Window(320, 568)
SMALLEST_DESK = Window(1000, 640)
LARGE_TEXT = Window(390, 844, font_size=32)
NOTCHED = Window(852, 393, side_insets=59)
# A tour is costly, so each language stops in the smallest window and in one other. axe is slower
# still, and finds the same in every language, so it sees each look once.
OTHER_WINDOWS = {
    "en": LARGE_TEXT,
    "de": SMALLEST_DESK,
    "es": NOTCHED,
    "fr": Window(667, 340),
    "ja": Window(1920, 1080),
    "ru": LARGE_TEXT,
    "zh-Hans": Window(768, 1024),
}
LOOKS_FOR_AXE = {
    "en": ("light", SMALLEST),
    "de": ("dark", SMALLEST_DESK),
    "es": ("classic", NOTCHED),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_fits_every_window_and_axe_finds_nothing(new_player, server, language):
    other = OTHER_WINDOWS[language]
    theme, window_for_axe = LOOKS_FOR_AXE.get(language, (None, None))
    player = new_player(SMALL_PHONE, locale=language, reduced_motion="reduce").visit("/")
    tour = Tour(player, server, language)
    if theme:
        tour.dialog("settings")
        tour.press(f"theme-{theme}")
        tour.close()
    faults = {}
    for sight in tour:
        for window in [other, SMALLEST]:
            faults[sight, window] = window.faults_in(player, with_axe=window == window_for_axe)
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.parametrize("size", [{"width": 320, "height": 568}, {"width": 390, "height": 760}])
def test_the_daily_has_its_name_and_fits_a_phone_and_the_board_never_moves(new_player, size):
    player = new_player(viewport=size).visit("/")
    board = player.box_of(".board")
    assert board["width"] > 280
    for name in [".brand img", "text=Fair Mines", "text=Minesweeper"]:
        expect(player.page.locator("header").locator(name)).to_be_in_viewport(ratio=1)
    for act in [
        lambda: player.tap(4, 4),
        lambda: player.press("Reveal safe", exact=False),
        lambda: player.clear_board(LAYOUT),
    ]:
        act()
        player.settle()
        assert player.box_of(".board") == board
        assert player.page.evaluate("document.documentElement.scrollHeight") <= size["height"]
    player.read("You won!")


def luminance(colour):
    red, green, blue = ((int(part) / 255) ** 2.2 for part in re.findall(r"\d+", colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["Light", "Dark", "Classic"])
def test_cells_differ_in_greyscale_and_every_number_is_legible(player, theme):
    player.visit("/").press("Settings")
    player.press(theme)
    expect(player.reload().page.locator("html")).to_have_attribute("data-theme", theme.lower())

    def style(name):
        script = "(cell, name) => (cell.className = name, {...getComputedStyle(cell)})"
        return player.cell(0, 0).evaluate(script, name)

    ground = style("n0")["backgroundColor"]
    closed = style("closed")
    # The classic look tells a closed cell by its bevel.
    shades = [closed["backgroundColor"], *re.findall(r"rgb\(.*?\)", closed["boxShadow"])]
    assert max(contrast(shade, ground) for shade in shades[: 3 if theme == "Classic" else 1]) >= 3
    assert min(contrast(style(f"n{number}")["color"], ground) for number in range(1, 9)) >= 4.5
    assert barriers(player.reload()) == []


@pytest.mark.parametrize(("motion", "ripples"), [("no-preference", True), ("reduce", False)])
def test_a_cascade_ripples_unless_motion_is_reduced(new_player, motion, ripples):
    player = new_player(reduced_motion=motion).visit("/")
    player.page.evaluate("() => { Element.prototype.animate = () => { window.rippled = true } }")
    with player.holding_requests():
        player.tap(4, 4)
    player.see(4, 4, "empty")
    assert player.page.evaluate("'rippled' in window") == ripples


def test_forced_colours_show_which_button_is_on(new_player):
    player = new_player(forced_colors="active").visit("/classic/beginner")

    def fill(name):
        return player.button(name).evaluate("it => getComputedStyle(it).backgroundColor")

    on, off = fill("Open"), fill("Odds")
    assert on not in (off, fill("Flag"))
    player.press("Flag")
    player.press("Odds")
    assert fill("Flag") == fill("Odds") == on != fill("Open")
    assert barriers(player) == []


def test_a_note_that_overflows_by_a_rounding_error_has_no_line_under_it(player):
    note = player.visit("/learn/1-2-1").page.locator(".note-text")
    # A copy, alone on the page, because the page itself may still be changing.
    note.evaluate(
        """shown => {
            const it = shown.cloneNode(true);
            document.body.replaceChildren(it);
            it.firstChild.replaceChildren("One line");
            it.style.cssText = "position: fixed; top: 0; left: 0; width: 200px";
            it.style.height = `${it.firstChild.offsetHeight - 2}px`;
        }"""
    )
    shown = note.screenshot()
    note.evaluate("it => { it.style.background = 'none' }")
    assert note.screenshot() == shown


def test_odds_on_a_small_phone_are_legible_and_can_be_zoomed(new_player):
    player = new_player(SMALL_PHONE)
    player.start("Intermediate", (8, 8))
    player.press("Odds")
    figure = player.page.locator(".odds:not(.risk4) small").first
    drawn = "it => parseFloat(getComputedStyle(it).fontSize) * it.getBoundingClientRect().height"
    assert figure.evaluate(f"{drawn} / it.offsetHeight") >= 9
    whole = player.cell_size()
    player.zoom("Zoom in")
    assert player.cell_size() > whole
    assert misfits(player) == []


def test_turning_the_phone_keeps_the_place_on_expert(player):
    player.visit("/classic/expert").store("zoom:expert", 34)
    player.reload().pan_to(27, 13)
    player.pan_to(29, 15)
    for width, height in [(740, 360), (360, 740)]:
        player.page.set_viewport_size({"width": width, "height": height})
        expect(player.page.get_by_role("row")).to_have_count(16 if width > height else 30)
        expect(player.cell(24, 11)).to_be_in_viewport()


def test_on_its_side_a_phone_shows_the_result_beside_everything_else(new_player):
    player = new_player(viewport={"width": 667, "height": 340}).open_layout(SMALL)
    player.tap(1, 3)
    player.page.wait_for_selector(".result")
    parts = [".stage", ".result-body", ".bar", ".result-actions"]
    stage, card, bar, buttons = map(player.box_of, parts)
    assert stage["right"] <= card["left"] < card["right"] <= bar["left"]
    assert bar["bottom"] <= buttons["top"] < buttons["bottom"] <= 340
    assert misfits(player) == []


def test_each_press_of_hint_brings_its_cells_back_into_view(player):
    player.visit("/").store("zoom:expert", 34)
    player.start("Expert", (8, 8))
    # With no network a hint has one page, so the second press asks for the very same cell.
    player.page.route("**/v1/**", lambda route: route.abort())
    marked = player.page.locator("[data-mark=safe], [data-mark=mine]").first
    player.press("Hint")
    expect(marked).to_be_in_viewport()
    player.pan_to(29 if int(marked.get_attribute("data-x")) < 15 else 0, 8)
    expect(marked).not_to_be_in_viewport()
    player.press("Hint")
    expect(marked).to_be_in_viewport()


@pytest.mark.parametrize("language", ["de", "ru"])
def test_the_longest_dates_leave_the_header_its_two_lines(new_player, server, language):
    server.set_time(datetime(2026, 9, 27 if language == "ru" else 24, 12, tzinfo=UTC))
    player = new_player(SMALL_PHONE, locale=language).visit("/")
    assert player.box_of("h1")["height"] < 36
    assert misfits(player) == []


def test_the_helpers_counts_have_a_line_of_their_own_in_russian(new_player):
    player = new_player(SMALL_PHONE, locale="ru").visit("/")
    assert player.box_of(".helpers")["height"] == 44
    for count in player.page.locator(".helpers small").all():
        assert count.bounding_box()["height"] < 20


@pytest.mark.parametrize("font_size", [20, 24, 32])
def test_large_text_never_puts_the_counter_over_the_levels_name(player, font_size):
    player.visit("/classic/intermediate").press("Settings")
    player.press("Classic")
    player.close_dialog()
    Window(360, 740, font_size).show(player)
    name, counter = player.box_of(".heading button"), player.box_of(".counter")
    assert name["right"] <= counter["left"] or name["bottom"] <= counter["top"]
    assert misfits(player) == []


def test_a_dialog_traps_focus_and_gives_it_back(new_player):
    player = new_player(DESKTOP).visit("/")
    player.button("Settings").press("Enter")
    player.read("Your data")
    for key in ["Tab"] * 15 + ["Shift+Tab"] * 15:
        player.page.keyboard.press(key)
        assert player.page.evaluate("document.activeElement.closest('dialog') !== null")
    player.page.keyboard.press("Escape")
    expect(player.button("Settings")).to_be_focused()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_daily_page_weighs_64_kb_at_most_with_its_own_words_only(new_player, server, language):
    player = new_player(locale=language)
    fetched = []
    player.page.on("response", lambda answer: fetched.append(answer))
    player.visit("/").page.wait_for_load_state("networkidle")
    assert all(answer.url.startswith(server.url) for answer in fetched)
    files = [answer for answer in fetched if "/v1/" not in answer.url]
    assert re.findall(r"/words\.([\w-]+)\.", " ".join(file.url for file in files)) == [language]
    assert 10_000 < sum(int(file.headers["content-length"]) for file in files) <= 64_000


def test_the_api_docs_work_with_nothing_from_another_host(new_player, server):
    page = new_player(DESKTOP).page
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/docs")
    page.get_by_text("/v1/daily", exact=True).click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"next_at"')
    assert all(url.startswith((server.url, "data:")) for url in asked)
