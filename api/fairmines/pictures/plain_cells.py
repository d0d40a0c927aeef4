"""Decides which of the cells without a number are closed, and which are open and blank.

Grey is closed in one program and open in the next, so looks alone cannot tell. Every way of
deciding gets a cost for what speaks against it, and the cheapest is taken. Costs are log-odds.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fairmines.pictures.arrays import Floats, Integers, Mask
from fairmines.pictures.looks import distances, group_alike
from fairmines.pictures.neighbours import count_around, patches

# For each blank cell that touches a closed one. It is not a law, since a few games break it.
_BLANK_BESIDE_CLOSED = 1.0
# A flag that was lifted leaves one closed cell among many blanks. Only this many of them count.
_MOST_BLANKS = 3
# For each mine that a number has no room for.
_MISSING_ROOM = 8.0
# For each cell that is decided otherwise than most cells with the same face.
_ODD_ONE_OUT = 2.0
# Faces closer than this many grey levels are the same.
_SAME_FACE = 5
# A cell that is e times as far from every number's face as from a closed face has these log-odds
# of being closed. Both distances first get the noise added, in grey levels.
_LIKENESS_WEIGHT = 2.0
_NOISE = 1.5
# How many times more the open faces differ among themselves than the closed ones.
_OPEN_SPREAD = 6
# A few examples of a face may be misread cells, so the very nearest ones are passed over.
_EXAMPLES_FOR_A_STRAY = 10
_MOST_STRAYS = 2
# These two bound the time on a board where no two cells look alike.
_MOST_GROUPS = 250
_MOST_PASSES = 3


class Decision(NamedTuple):
    is_closed: Mask
    # For each cell, the least extra cost of deciding it the other way.
    margin: Floats


@dataclass(frozen=True)
class Evidence:
    """Each array has a value for every cell."""

    is_number: Mask
    # The cells to decide. Any other cell that is no number is closed.
    is_plain: Mask
    # Those of them that seem to hold something, which may be a mine or only a texture.
    is_marked: Mask
    # How many closed neighbours the cell's number needs within the grid.
    room_needed: Integers
    # The log-odds of being closed that the networks give.
    closed_odds: Floats
    faces: Floats


def decide_plain_cells(evidence: Evidence) -> Decision:
    is_plain = evidence.is_plain
    # A mine is often drawn on an open face, and must not draw the blanks along with it.
    is_marked = evidence.is_marked
    patch = patches(is_plain & ~is_marked) + patches(is_marked)
    same_face = group_alike(evidence.faces, is_plain.astype(int) + is_marked, _SAME_FACE)
    face_counts = np.bincount(same_face[is_plain], minlength=is_plain.size)
    likeness_odds = _likeness_odds(evidence)
    odds = (evidence.closed_odds + likeness_odds) * is_plain

    def cost_of(is_closed: Mask) -> float:
        closed_around = count_around(is_closed)
        blanks_around = count_around(is_plain & ~is_closed)
        closed_counts = np.bincount(same_face[is_plain & is_closed], minlength=is_plain.size)
        return float(
            -odds[is_closed].sum()
            + _BLANK_BESIDE_CLOSED * blanks_around[is_closed].clip(0, _MOST_BLANKS).sum()
            + _MISSING_ROOM * (evidence.room_needed - closed_around).clip(0).sum()
            + _ODD_ONE_OUT * np.minimum(closed_counts, face_counts - closed_counts).sum()
        )

    groups = _groups(is_plain, patch, same_face)
    is_closed = np.where(is_plain, odds > 0, ~evidence.is_number)
    cost = cost_of(is_closed)
    for _ in range(_MOST_PASSES):
        margin, cost_before = np.full(is_plain.shape, np.inf), cost
        for group in groups:
            for trial in (is_closed | group, is_closed & ~group):
                if (changed := trial != is_closed).any():
                    extra = cost_of(trial) - cost
                    margin[changed] = np.minimum(margin[changed], abs(extra))
                    if extra < 0:
                        is_closed, cost = trial, cost + extra
        if cost == cost_before:
            break
    # In a large patch, weak odds for each cell add up to a wide margin, and can still be wrong.
    is_closed_but_looks_open = is_closed & (likeness_odds < 0)
    return Decision(is_closed, np.where(is_closed_but_looks_open, 0, margin))


def _likeness_odds(evidence: Evidence) -> Floats:
    """The log-odds of closed, from comparing a cell's face with open and with closed ones."""
    is_bare = evidence.is_plain & ~evidence.is_marked
    if not (evidence.is_number.any() and is_bare.any()):
        return np.zeros(is_bare.shape)

    def distance_to(examples: Mask) -> Floats:
        to_each = distances(evidence.faces.reshape(is_bare.size, -1), evidence.faces[examples])
        strays = min(_MOST_STRAYS, int(examples.sum()) // _EXAMPLES_FOR_A_STRAY)
        return np.asarray(np.partition(to_each, strays)[:, strays].reshape(is_bare.shape) + _NOISE)

    to_open = distance_to(evidence.is_number)
    is_needed = is_bare & _needed_for_mines(evidence, np.where(is_bare, to_open, np.inf))
    if not is_needed.any():
        # With no example of a closed cell, those that are least like the numbers are closed.
        halfway = np.sqrt(to_open[is_bare].min() * to_open[is_bare].max())
        return np.asarray(_LIKENESS_WEIGHT * np.log(to_open / max(halfway, _SAME_FACE))) * is_bare
    # A number that was misread may seem to need a blank.
    to_closed = distance_to(is_needed & (to_open >= np.median(to_open[is_needed]) / 2))
    odds = _LIKENESS_WEIGHT * np.log(to_open / to_closed)
    # A face that is like neither kind says little. Digits and tints change the faces of numbers,
    # so a blank may be further from those.
    strangeness = np.where(odds > 0, to_closed - _NOISE, (to_open - _NOISE) / _OPEN_SPREAD)
    return np.asarray(odds * np.exp(-strangeness / _SAME_FACE) * is_bare)


def _needed_for_mines(evidence: Evidence, unlikeness: Floats) -> Mask:
    """A 3 has at least three closed neighbours. These are the three that look least open."""
    is_needed = np.zeros_like(evidence.is_number)
    for y, x in np.argwhere(evidence.room_needed > 0):
        near = np.s_[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2]
        is_room = ~evidence.is_number[near]
        if chosen := sorted(unlikeness[near][is_room])[-evidence.room_needed[y, x] :]:
            is_needed[near] |= is_room & (unlikeness[near] >= chosen[0])
    return is_needed


def _groups(is_plain: Mask, patch: Integers, same_face: Integers) -> list[Mask]:
    """Sets of cells that are probably all closed or all blank, the largest first."""
    groups = {}
    for labels in (patch, same_face, patch * patch.size + same_face):
        for label in np.unique(labels[is_plain]):
            group = is_plain & (labels == label)
            groups[group.tobytes()] = group
    return sorted(groups.values(), key=np.count_nonzero, reverse=True)[:_MOST_GROUPS]
