"""A walk through every screen and dialog, in any language."""

import re
from datetime import timedelta

from fluent.syntax import ast, parse
from playwright.sync_api import expect

from tests.advice.players import Player, Style
from tests.browser.pictures import StandInReader, png, reading_of
from tests.browser.player import GAME_VERSION, LAYOUT, LINKS, MINES, SMALL
from tests.browser.racing import RACE_DAYS, RACE_LINKS, finish, open_link, start
from tests.browser.simulated import backup_of_games
from tests.servers import WEDNESDAY, wait_until
from tests.support import ROOT, cells_of

WORDS = ROOT / "client/src/platform/words"
LANGUAGES = sorted(folder.name for folder in WORDS.iterdir() if folder.is_dir())


class Tour:
    """Iterating over it stops at each sight, and names it."""

    def __init__(self, player, server, language="en"):
        self.player, self.page, self.server = player, player.page, server
        files = (WORDS / language).glob("*.ftl")
        entries = [each for file in files for each in parse(file.read_text("utf-8")).body]
        self.messages = {each.id.name: each.value for each in entries if type(each) is ast.Message}

    def __iter__(self):
        yield from self.daily()
        yield from self.classic()
        yield from self.races()
        yield from self.learning()
        yield from self.advice()
        yield from self.analysis()
        yield from self.picture()
        yield from self.troubles()

    def words(self, message):
        """A pattern for the message, with anything in place of its values."""
        return "".join(
            re.escape(part.value).replace("/", r"\/") if type(part) is ast.TextElement else ".*"
            for part in self.messages[message].elements
        )

    def read(self, message):
        self.player.read(re.compile(self.words(message)))

    def press(self, message):
        self.player.press(re.compile(f"^{self.words(message)}"))

    def dialog(self, opener):
        self.press(opener)
        expect(self.page.get_by_role("dialog")).to_be_visible()

    def close(self):
        self.page.go_back()
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def review(self, name):
        self.press("review")
        self.read("key-moments")
        yield f"the summary of {name}"
        self.page.locator(".review-summary button").first.click()
        self.read("analyse-moment")
        yield f"a key moment of {name}"
        self.press("replay")
        self.read("verdict-mine")
        yield f"a move of {name}"
        self.press("summary")
        self.press("speed")
        self.read("par-about")
        yield f"the speed of {name}"

    def daily(self):
        player = self.player.visit("/")
        yield "a new daily board"
        player.tap(4, 4)
        self.read("teach-another")
        player.tap(6, 3)
        self.press("tap-flags")
        self.read("flag-mode-by-mouse")
        yield "the longest lesson of a first round"
        self.press("tap-opens")
        self.press("helper-flag-mine")
        self.page.wait_for_selector("[data-mark=mine]")
        yield "a helper's reason"
        player.tap(*MINES[-1])
        self.read("was-mine")
        yield "a lost round"
        for dialog in ["how-to-play", "past-boards"]:
            self.dialog(dialog)
            yield dialog
            self.close()
        self.dialog("settings")
        yield "settings"
        with self.page.expect_download() as backup:
            self.press("back-up")
        player.choose_file(re.compile(f"^{self.words('restore')}$"), backup.value.path())
        self.read("restore-merge")
        yield "a restore"
        self.close()
        yield from self.review("a round")

    def play_on(self, layout, *cells):
        """Gives Beginner this layout and these moves, more than an hour into the game."""
        game = self.player.stored("classic:beginner")
        log = " ".join(f"o{x},{y},3700000" for x, y in cells)
        game |= {"grid": ["." * 9] * 9, "answered": 0, "layout": list(layout), "log": log}
        self.player.store("classic:beginner", game | {"id": f"tour-{len(cells)}"}, GAME_VERSION)
        self.player.reload()

    def classic(self):
        player = self.player.visit("/classic/intermediate")
        yield "a new classic board"
        self.dialog("level")
        yield "the levels"
        self.press("level-custom")
        self.read("density")
        yield "a custom board"
        player.visit("/classic/beginner").tap(4, 4)
        player.settle_moves()
        self.play_on(LAYOUT, (4, 4))
        self.page.wait_for_selector(".board .n1")
        yield "a clock past an hour"
        self.dialog("more")
        yield "more"
        self.close()
        self.press("pause")
        self.read("resume")
        yield "a paused game"
        self.press("resume")
        player.tap(*MINES[0])
        self.read("uncertain-avoidable")
        yield "a lost game"
        self.press("new-game-short")
        player.tap(4, 4)
        player.settle_moves()
        # Only a board that has not been seen can set a time.
        unseen = LAYOUT[::-1]
        self.play_on(unseen, (4, 4), *cells_of(unseen, "."))
        self.read("first-time")
        yield "a won game"
        if self.page.locator(".slim").count():
            player.open_menu()
        self.press("statistics")
        self.page.wait_for_selector(".history-guesses")
        yield "the statistics"
        self.page.locator(".history-games a").first.click()
        self.read("close-review")
        yield "a past game"

    def races(self):
        player = self.player.visit(RACE_LINKS["a win with every kind of click"])
        self.read("race-invitation")
        yield "a race's invitation"
        player.tap(0, 0)
        self.page.wait_for_selector(".pace")
        yield "the friend's pace"
        self.dialog("odds")
        yield "the question before help in a race"
        player.click_alone(self.page.locator("dialog .actions .button").last)
        self.page.wait_for_selector(".odds")
        yield "the odds"
        self.press("hint")
        self.page.wait_for_selector("[data-mark=clue]")
        yield "a hint"
        self.press("hint")
        self.page.wait_for_selector("[data-mark=safe], [data-mark=mine]")
        yield "a proof"
        for cell in cells_of(SMALL, ".")[15:]:
            player.tap(*cell)
        self.page.wait_for_selector(".race-table [aria-current]")
        yield "a race won with help"
        self.dialog("race-send")
        yield "the question for a name"
        self.close()
        open_link(player, LINKS["a loss after a long wait"])
        self.press("race-watch")
        self.read("race-watch-whom")
        yield "the games to watch"
        player.visit("/race")
        self.read("race-today-about")
        yield "today's race"
        of_five = RACE_LINKS["a day's race of five"]
        player.visit(of_five)
        self.read("race-to-beat")
        yield "a race of five"
        start(player)
        self.page.wait_for_selector(".pace")
        yield "the pace on an Expert board"
        finish(player, RACE_DAYS["2026-03-07"]["layout"], 3_700_000)
        yield "a place in a race"
        open_link(player, of_five)
        yield "a race's table"
        player.visit("/history")
        self.read("race-place")
        yield "races in the statistics"

    def learning(self):
        self.player.visit("/learn")
        yield "learn"
        self.player.visit("/learn/1-2-1")
        yield "a lesson"
        self.player.visit("/train/today")
        self.read("puzzle-task")
        yield "a puzzle"
        self.press("puzzle-hint")
        yield "a puzzle's hint"
        done = {"results": [True, False, True, True, True], "finished": 5}
        self.player.store("training:five", self.player.stored("training:five") | done)
        self.page.reload()
        self.read("five-tomorrow")
        yield "the end of today's five"
        self.player.visit("/train/1-2?seed=7b")
        yield "a class's puzzle"
        self.player.visit("/train/1-2")
        done = {"results": [True, False, True, True, True], "finished": 5}
        self.player.store("training:round:1-2", self.player.stored("training:round:1-2") | done)
        self.page.reload()
        self.read("round-share-about")
        yield "the end of a round"

    def advice(self):
        self.player.visit("/learn")
        self.dialog("settings")
        games = backup_of_games(Player(Style(chords=False, slips=0)), range(6))
        self.player.choose_file(re.compile(f"^{self.words('restore')}$"), games)
        self.press("restore-merge")
        self.read("advice-tip-chords")
        # The advice is final once no game is waiting for its review.
        expect(self.page.locator(".advice-card small")).to_have_text(
            re.compile(f"^{self.words('advice-basis')}$")
        )
        yield "advice on Learn"
        self.player.visit("/history#level=intermediate")
        self.read("advice-costs")
        yield "advice in the statistics"
        self.player.visit("/classic/intermediate")
        yield "advice beside the board"

    def analysis(self):
        self.player.visit("/analyse")
        yield "a blank analysis board"
        self.press("analyse-example")
        self.page.wait_for_selector(".odds")
        yield "an analysis"
        self.dialog("more")
        yield "the analysis board's menu"
        self.press("paste-position")
        self.page.get_by_role("textbox").fill("..1xx\n112__")
        self.read("paste-mixed")
        yield "a paste that leaves a doubt"

    def picture(self):
        player = self.player.visit("/picture")
        yield "asking for a screenshot"
        misread = reading_of(["77277", ".F...", "....."], doubtful=[(1, 1), (0, 0)])
        reader = StandInReader(player, "hanging")
        player.choose_file(re.compile(self.words("picture-choose")), png())
        self.read("picture-wait-reading")
        yield "a picture that is being read"
        reader.answer = misread
        wait_until(lambda: self.page.wait_for_timeout(1) or reader.held)
        reader.held.pop().fulfill(json=misread)
        self.read("picture-clash")
        yield "a reading that cannot be right"
        self.press("frame-title")
        self.read("frame-help")
        yield "moving the frame"
        self.page.go_back()
        self.read("picture-clash")
        player.tap(0, 0)
        self.read("picture-which")
        yield "mending a cell"
        player.click_alone(self.page.locator(".palette").get_by_label("1", exact=True))
        self.read("picture-mend-all")
        yield "cells that look the same"
        self.press("picture-mend-all")
        self.read("picture-check")
        yield "a doubtful cell"
        player.visit("/analyse#lb:11211-.....-....H")
        self.read("analyse-safe-move")
        yield "the answer for part of a board"

    def troubles(self):
        player = self.player
        player.visit("/b/nothing")
        yield "a bad link"
        self.server.set_time(WEDNESDAY + timedelta(days=6))
        player.visit("/")
        self.read("daily-begin")
        player.tap(4, 4)
        player.clear_round("2026-03-10")
        self.read("won")
        yield "a won round"
        self.server.set_time(WEDNESDAY + timedelta(days=7))
        player.set_hidden(False)
        self.read("daily-new-board")
        yield "a won round on the next day"
        self.press("daily-new-board")
        self.read("daily-begin")
        player.tap(4, 4)
        player.settle_moves()
        self.server.set_time(WEDNESDAY + timedelta(days=8))
        player.set_hidden(False)
        self.read("daily-new-board")
        yield "a round held past midnight"
        player.store("record:expert", "damaged", version=3)
        self.page.route("**/moves", lambda route: route.abort())
        self.press("statistics")
        self.page.wait_for_selector(".history")
        self.page.go_back()
        self.read("storage-damaged")
        self.page.locator(".note .link").click()
        self.read("daily-still-counts")
        self.page.locator(".board .closed").first.tap()
        self.read("waiting")
        yield "the storage banner, with no network"
