"""Part of a board, a board with no total, and the short answer."""

from typing import get_args

import pytest

from fairmines import Refusal, analyse
from fairmines.coach import analysis as coach
from fairmines.coach.conclusions import ConclusionKind
from fairmines.coach.cuts import SIDES
from fairmines.coach.proofs import BeyondCut, Reason
from fairmines.coach.wording import languages, say, say_conclusion
from fairmines.engine.budget import Budget
from fairmines.engine.grid import Grid
from tests.coach.crops import check_many
from tests.support import cases, cells_of


def test_crops_of_real_games_equal_a_brute_force():
    seen = check_many(1000)
    kinds = ["safe", "coin-flip", "needs-rest", "needs-total"]
    assert min(seen["safe", True], *(seen[kind, False] for kind in kinds)) >= 3


def test_a_cut_side_withholds_what_an_edge_would_prove():
    rows = ["11...", "....."]
    assert analyse(rows).safe == [(2, 0), (2, 1)]
    assert analyse(rows, cut=["right", "bottom"]).safe == [(2, 0), (2, 1)]
    part = analyse(rows, cut=["left"])
    assert (part.exact, part.safe, part.hint, part.odds) == (True, [], None, None)
    assert "The rest of the board or the total" in part.conclusion.text


def test_a_number_may_have_its_mines_beyond_a_cut():
    assert analyse(["3."], cut=["top"]).mines == [(1, 0)]
    with pytest.raises(Refusal, match=r"the 4 at \(1, 1\)") as refusal:
        analyse(["00.", "04.", "00."], cut=SIDES)
    assert (1, 1) in refusal.value.cells


def test_a_proof_says_when_it_needs_cells_beyond_a_cut():
    [step] = analyse(["3."], cut=["top"], about=(1, 0)).about.steps
    assert (step.mines, step.reason.beyond_cut) == ([(1, 0)], BeyondCut(safe=0, mines=2))
    assert step.text == (
        "This 3 touches only 3 closed cells, so they are all mines. "
        "Of the cells found in this step, 2 lie beyond the cut edge."
    )


def test_cells_that_a_caller_names_keep_their_places():
    rows = [".....", ".0.0.", "....."]
    assert analyse(rows, cut=SIDES, near=(4, 2)).hint.cell == (4, 2)
    assert analyse(["...", "..."], cut=SIDES, start=(2, 0)).safe == [(2, 0)]
    with pytest.raises(Refusal, match="off the board"):
        analyse(rows, cut=SIDES, about=(-1, 0))


@pytest.mark.parametrize(
    ("rows", "asked", "kind", "cells"),
    [
        (["0.."], {}, "safe", [(1, 0)]),
        (["..", "11"], {}, "coin-flip", [(0, 0), (1, 0)]),
        (["..", "11"], {"mine_count": 1}, "coin-flip", [(0, 0), (1, 0)]),
        ([".."], {"mine_count": 1}, "coin-flip", [(0, 0), (1, 0)]),
        (["..", "11"], {"cut": ["top"]}, "coin-flip", [(0, 0), (1, 0)]),
        (["..", "11"], {"cut": ["left"]}, "needs-rest", []),
        (["1..", "..."], {}, "needs-total", []),
        (["1..", "..."], {"mine_count": 2}, "coin-flip", [(2, 0), (2, 1)]),
        (["1..", "...", "..."], {"mine_count": 2}, "guess", []),
        (["1."], {}, "only-mines", []),
    ],
)
def test_the_conclusion(rows, asked, kind, cells):
    conclusion = analyse(rows, **asked).conclusion
    assert (conclusion.kind, conclusion.cells) == (kind, cells)


def test_past_the_work_limit_nothing_is_concluded_or_estimated():
    found = coach.analyse(Grid.parse(["..", "11"]), None, Budget(0))
    assert (found.exact, found.conclusion.kind) == (False, "unknown")
    case = cases("heavy")[0]
    found = coach.analyse(Grid.parse(case["grid"]), None, Budget(100_000), cut=SIDES)
    mines = set(cells_of(case["layout"], "*"))
    assert (found.exact, found.conclusion.kind) == (False, "safe")
    assert set(found.mines) <= mines and not mines.intersection(found.safe)


@pytest.mark.parametrize("language", [tag for tag in languages().values() if tag != "en"])
def test_every_language_has_these_sentences(language):
    for kind in get_args(ConclusionKind):
        assert say_conclusion(kind, language) != say_conclusion(kind, "en")
    plain = say(Reason("full", {"number": 7}), language)
    for count in (0, 1, 2, 5):
        said = say(Reason("full", {"number": 7}, beyond_cut=BeyondCut(0, count)), language)
        assert said.startswith(plain) and said != plain and "cut edge" not in said
