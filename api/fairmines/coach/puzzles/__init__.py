"""Endless puzzles: positions from real play in which one theme is the easiest way forward."""

from fairmines.coach.puzzles.making import MAX_PUZZLES, Puzzle, make_puzzles
from fairmines.coach.puzzles.themes import THEMES, Theme

__all__ = ["MAX_PUZZLES", "THEMES", "Puzzle", "Theme", "make_puzzles"]
