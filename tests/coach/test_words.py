"""Every kind of sentence, from a position that calls for it. `@` is the cell asked about."""

import re
from functools import cache
from typing import get_args

import pytest

from fairmines.coach.analysis import analyse
from fairmines.coach.proofs.reasons import Kind, Reason
from fairmines.coach.wording import catalogues, say, steps
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.grid import Grid
from tests.coach.checker import check_proof
from tests.support import ROOT, cells_of

SUPPOSE_MINE = (
    "If this cell were a mine, the 1 beside it would have all its mines, making its other cells "
    "safe. Then a highlighted "
)
SUPPOSE_SAFE = (
    "If this cell were safe, the 2 beside it would need mines in all its other cells. "
    "Then a highlighted "
)
TWO_BY_ONE = (
    "The 2 needs 2 mines, but the cells it shares with the 1 can hold only one, so the cell that "
    "only the 2 touches is a mine."
)
TWO_BY_TWO = (
    "One 2 needs 2 mines, but the cells it shares with the second 2 can hold only one, so the "
    "cell that only the first touches is a mine."
)
COUNT = "Count the mines: the counter shows "
FAR_SAFE = "so the undecided cells that touch no highlighted number are safe."

# fmt: off
SENTENCES = [
    ("empty", "0@.", 1, "An empty cell touches no mines, so the closed cell next to it is safe."),
    ("empty", "@0..", 1,
     "An empty cell touches no mines, so the closed cells next to it are safe."),
    ("satisfied", "1F1@", 1,
     "This 1 already touches a known mine, so its other closed neighbour is safe."),
    ("satisfied", "2.. .2@", 2,
     "This 2 already touches 2 known mines, so its other closed neighbours are safe."),
    ("full", "1@", 1, "This 1 touches only one closed cell, so that cell is a mine."),
    ("full", ".2@", 2, "This 2 touches only two closed cells, so both are mines."),
    ("full", "3. .@", 3, "This 3 touches only 3 closed cells, so they are all mines."),
    ("full-after-safe", "0.1@", 1,
     "Leaving out the cell shown to be safe, this 1 touches only one closed cell, so that cell is "
     "a mine."),
    ("pair-safe", "@.. .21 .2. .1.", 3,
     "1-1 pattern in disguise: The 1 and the 2 each still need one mine, and the 1 can get it only "
     "from the cells they share. That gives the 2 all its mines too, so its other closed "
     "neighbours are safe."),
    ("pair-mines", "1.@ 1.2", 2, TWO_BY_ONE),
    ("pair-mines", "@1 .2 .1", 2, f"1-2-1 pattern: {TWO_BY_ONE}"),
    ("pair-mines", "F10.2. .212F. 01F3@3 01.2..", 5,
     "1-2-1 pattern in disguise: The 3 still needs 2 mines, but the cells it shares with the 2 "
     "can hold only one, so the cell that only the 3 touches is a mine."),
    ("pair-both", "@12. 1..1", 2,
     f"1-2 pattern: {TWO_BY_ONE} The shared mine is all that the 1 needs, so its other closed "
     "neighbour is safe."),
    ("twins-safe", ".1 .1 1@", 1,
     "1-1 pattern: Both 1s need one mine, and one of them can get it only from the cells "
     "they share. That gives the second 1 all its mines too, so its other closed neighbour is "
     "safe."),
    ("twins-safe", "@2.F2 ..2FF 1.222", 4,
     "1-1 pattern in disguise: Both 2s still need one mine, and one of them can get it only from "
     "the cells they share. That gives the second 2 all its mines too, so its other closed "
     "neighbours are safe."),
    ("twins-mines", "@2 .. 2. 11", 3, TWO_BY_TWO),
    ("twins-both", "1F 2@ 2F .F F2", 4,
     f"{TWO_BY_TWO} The shared mine is all that the second 2 needs, so its other closed neighbour "
     "is safe."),
    ("run", "1.11.11.11.11.11.@", 6,
     "Taken one or two at a time, the highlighted numbers show where 6 mines are."),
    ("run", "F.22 F3.. 12.@", 4,
     "Taken one or two at a time, the highlighted numbers show 4 mines and 2 safe cells."),
    ("run-of-flags", "1.@ F.F F31 22. F10", 4,
     "Taken one or two at a time, the highlighted numbers show that these 3 flags are right."),
    ("hub", "2.@.2 ..2..", 4,
     "The 2 beside this cell still needs 2 mines. The other highlighted numbers show that they lie "
     "elsewhere around the 2, so this cell is safe."),
    ("chain-clash", "F@1 F.. F3. .10", 4,
     f"{SUPPOSE_MINE}3 would need more mines than the 1 near it allows, so this cell is safe."),
    ("chain-clash", "...@ 24.3 ...2 .3..", 6,
     "If this cell were safe, the 3 beside it would need mines in all its other cells. Then a "
     "highlighted 2 would need more mines than the 4 near it allows, so this cell is a mine."),
    ("chain-too-many", "1... @.21", 2,
     f"{SUPPOSE_MINE}1 would get too many mines, so this cell is safe."),
    ("chain-too-many", "@.2..1 2..2..", 4,
     f"{SUPPOSE_SAFE}1 would get too many mines, so this cell is a mine."),
    ("chain-too-few", ".1. 121 .@.", 2,
     f"{SUPPOSE_MINE}2 would have too few cells left for its mines, so this cell is safe."),
    ("chain-too-few", ".2.@ 1..2", 3,
     f"{SUPPOSE_SAFE}1 would have too few cells left for its mines, so this cell is a mine."),
    ("no-fit", ".21 .4. ... @21", 4,
     "If this cell were a mine, no way of placing the other mines would fit all 3 highlighted "
     "numbers at once. So this cell is safe."),
    ("no-fit", "11 .. 3@ .. 11", 3,
     "If this cell were safe, no way of placing the mines would fit all 3 highlighted numbers at "
     "once. So this cell is a mine."),
    ("count-all-found", "1F@", 1,
     f"{COUNT}0 left. Every mine has been found, so all the other closed cells are safe."),
    ("count-all-mines", "0.@", 1,
     f"{COUNT}1 left. Only one closed cell is left for it, so that cell is a mine."),
    ("count-all-mines", "@..", 3,
     f"{COUNT}3 left. Only 3 closed cells are left for them, so every one is a mine."),
    ("count-used-up", ".1.@", 1,
     f"{COUNT}1 left. The highlighted number needs that mine, {FAR_SAFE}"),
    ("count-used-up", ".1..1.@", 2,
     f"{COUNT}2 left. The highlighted numbers need both, {FAR_SAFE}"),
    ("count-used-up", "@.1..1", 2,
     f"{COUNT}2, and one has just been found, which leaves 1. The highlighted number needs that "
     f"mine, {FAR_SAFE}"),
    ("count-used-up", "@F1F", 1,
     f"{COUNT}-1, but 2 flags are not proven, which leaves 1 to place. The highlighted number "
     f"needs that mine, {FAR_SAFE}"),
    ("count-used-up", "1.@F1..", 2,
     f"{COUNT}1, but one flag is not proven and one mine has just been found, which leaves 1. The "
     f"highlighted number needs that mine, {FAR_SAFE}"),
    ("count-overflow", ".1.@.", 3,
     f"{COUNT}3 left. The highlighted number can take only 1 of them, and the rest need every "
     "undecided cell that touches no highlighted number, so those cells are mines."),
    ("count-too-many", ".1.2. ..1@.", 2,
     f"{COUNT}2 left. If this cell were a mine, the highlighted numbers would need more mines than "
     "that, so it is safe."),
    ("count-too-many", ".1@1.", 1,
     f"{COUNT}1 left. If this cell were safe, the highlighted numbers would need more mines than "
     "that, so it is a mine."),
    ("count-too-few", "1. @. 1.", 2,
     f"{COUNT}2 left. If this cell were a mine, the highlighted numbers would make so many cells "
     "safe that those mines could not all fit, so it is safe."),
    ("count-too-few", ".2. ..1 @1.", 3,
     f"{COUNT}3 left. If this cell were safe, the highlighted numbers would make so many cells "
     "safe that those mines could not all fit, so it is a mine."),
    ("count-no-fit", ".@. 2.2 1.. .11", 3,
     f"{COUNT}3 left. If this cell were a mine, no way of placing exactly that many mines would "
     "fit the highlighted numbers, so it is safe."),
]
# fmt: on


@cache
def step_of(kind, picture, mine_count):
    (cell,) = cells_of(picture.split(), "@")
    rows = picture.replace("@", ".").split()
    about = analyse(Grid.parse(rows), mine_count, Budget(), about=Cell(*cell)).about
    check_proof(rows, mine_count, about.cell, about.steps, about.verdict == "mine")
    return {step.reason.kind: step for step in about.steps}[kind]


@pytest.mark.parametrize(("kind", "picture", "mine_count", "text"), SENTENCES)
def test_a_sentence_has_its_words(kind, picture, mine_count, text):
    step = step_of(kind, picture, mine_count)
    assert step.text == say(step.reason) == text


def test_one_of_two_equal_numbers_still_needs_mines_once_some_are_found():
    counts = {"number": 3, "found": 1, "needs": 2, "other_needs": 1, "mines": 1}
    assert say(Reason("twins-mines", counts)).startswith("One 3 still needs 2 mines, but the")


def test_a_count_that_fits_no_other_way_may_show_a_mine():
    counts = {"counter": 3, "found": 0, "unproven": 0, "left": 3, "clues": 4, "mines": 1}
    assert say(Reason("count-no-fit", counts)) == (
        f"{COUNT}3 left. If this cell were safe, no way of placing exactly that many mines would "
        "fit the highlighted numbers, so it is a mine."
    )


def test_every_kind_has_a_case_and_its_counts_are_documented():
    table = re.findall(r"^\| (`.+?`) \|.+\| (.+) \|$", (ROOT / "docs/coach.md").read_text(), re.M)
    documented = {
        kind: set(re.findall("`(.+?)`", counts))
        for kinds, counts in table
        for kind in re.findall("`(.+?)`", kinds)
    }
    found = {case[0]: set(step_of(*case[:3]).reason.counts) for case in SENTENCES}
    assert found.keys() == set(get_args(Kind))
    assert found == documented


@pytest.mark.parametrize("language", catalogues.languages().values())
def test_every_language_says_every_reason_from_its_counts_alone(language):
    for case in SENTENCES:
        reason = step_of(*case[:3]).reason
        bundle = next(catalogues.catalogue(language)._bundles())
        text, errors = bundle.format_pattern(bundle.get_message(reason.kind).value, reason.counts)
        assert errors == []
        assert text in say(reason, language)
        assert not re.search("[\u2068\u2069\n]", say(reason, language))


@pytest.fixture
def more_languages(tmp_path, monkeypatch):
    english = (catalogues.LOCALES / "en/reasons.ftl").read_text(encoding="utf-8")
    russian = (
        "full = { $number ->\n [one] клетка\n [few] клетки\n *[many] клеток\n } ({ $number })\n"
    )
    for tag, text in {"en": english, "ru": russian, "de": "", "zh-Hans": "", "pt-BR": ""}.items():
        (tmp_path / tag).mkdir()
        (tmp_path / tag / "reasons.ftl").write_text(text, encoding="utf-8")
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    caches = catalogues.languages, catalogues.catalogue, steps._say
    for each in caches:
        each.cache_clear()
    yield
    for each in caches:
        each.cache_clear()


@pytest.mark.usefixtures("more_languages")
def test_a_tag_finds_its_folder():
    found = {
        "de": ["de", "de-AT", "DE_ch", "de-DE-u-co-phonebk"],
        "zh-Hans": ["zh", "zh-CN", "zh-hans", "zh-Hans-HK", "zh-SG", "zh-TW", "zh-Hant", "zh_HK"],
        "pt-BR": ["pt-br"],
        "en": ["en-GB", "", "-", "xx", "deu", "zhx", "../de", "{locale}"],
    }
    for language, tags in found.items():
        assert {tag: catalogues.find_language(tag) for tag in tags} == dict.fromkeys(tags, language)


@pytest.mark.usefixtures("more_languages")
def test_a_language_has_its_own_plurals_and_falls_back_on_english():
    said = [say(Reason("full", {"number": number}), "ru-RU") for number in (1, 3, 5)]
    assert said == ["клетка (1)", "клетки (3)", "клеток (5)"]
    assert say(Reason("empty", {"safe": 1}), "ru").startswith("An empty cell")
