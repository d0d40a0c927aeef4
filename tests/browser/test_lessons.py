from playwright.sync_api import expect

from tests.support import LESSONS, cells_of


def follow(player, name):
    player.page.get_by_role("link", name=name).click()


def test_every_lesson_explains_a_wrong_tap_can_be_finished_and_has_a_drill(player):
    follow(player.visit("/learn"), "Start the lessons")
    for number, lesson in enumerate(LESSONS.values(), 1):
        player.read(f"Lesson {number} of 9")
        right = cells_of(lesson["answer"], "o")
        tappable = {"chord": "12", "flag": "F"}.get(lesson["goal"], ".")
        wrong = next(cell for cell in cells_of(lesson["grid"], tappable) if cell not in right)
        player.cell(*wrong).tap()
        if lesson["goal"] == "chord":
            player.read("Nothing would happen")
        elif lesson["goal"] == "flag":
            player.read("so that cell is a mine")
        else:
            expect(player.cell(*wrong).locator(".mine")).to_be_visible()
            expect(player.cell(*wrong)).to_contain_class("asked")
            player.read(
                "That is a mine" if wrong in cells_of(lesson["answer"], "x") else "fits every"
            )
        for cell in right:
            player.cell(*cell).tap()
        player.read("Well done!")
        drill = player.page.get_by_role("link", name="Practise this")
        expect(drill).to_have_attribute("href", f"/train/{lesson['drill']}")
        player.page.locator(".actions .primary").click()
    player.read("Reveal safe")


def test_a_right_flag_never_looks_wrong(player):
    for slug, flag in ("wrong-flag", (4, 0)), ("chording", (2, 2)):
        player.visit(f"/learn/{slug}").cell(*flag).tap()
        player.read("That flag is right")
        expect(player.note).not_to_contain_text("Thinking")
        expect(player.cell(*flag)).to_have_attribute("data-mark", "move")
        expect(player.page.locator(".cross")).to_have_count(0)


def test_a_lesson_takes_flags_and_is_ticked_in_the_list(player):
    player.visit("/learn/chording").hold(2, 3)
    player.cell(1, 4).tap()
    player.read("not on a certain mine")
    player.cell(2, 3).tap()
    player.hold(2, 4)
    player.see(2, 4, "flag")
    expect(player.page.locator(".counter b")).to_have_text("3")
    expect(player.note).to_have_text("")
    player.cell(1, 4).tap()
    player.read("Well done!")

    follow(player, "All lessons")
    expect(player.page.get_by_role("heading", name="Lessons")).to_be_in_viewport()
    expect(player.page.get_by_role("link", name="Chording Done")).to_be_in_viewport()
    expect(player.reload().page.get_by_role("img", name="Done")).to_have_count(1)


def test_offline_a_wrong_tap_gets_the_lessons_own_nudge(player):
    player.visit("/learn/walls").page.context.set_offline(True)
    player.cell(0, 2).tap()
    player.read("Which cell does only the next 1 touch?")


def test_a_wrong_tap_keeps_the_ticks_found(player):
    answer = LESSONS["1-2-1"]["answer"]
    right, mine = cells_of(answer, "o")[-1], cells_of(answer, "x")[0]
    player.visit("/learn/1-2-1").cell(*right).tap()
    for wrong, words in (mine, "That is a mine"), ((0, 0), "already open"):
        player.cell(*wrong).tap()
        player.read(words)
        assert right in player.marked("safe")
