"""Fair Mines: a Minesweeper that never forces a guess.

    game = fairmines.Game.deal("expert")
    for cell in game.analyse().safe:
        game.open(*cell)
    print(game)

Importing this loads the engine and the coach, and no server. docs/library.md is the guide.
"""

from fairmines.coach.analysis import About, Hint
from fairmines.coach.conclusions import Conclusion
from fairmines.coach.guessing import BestGuess
from fairmines.coach.puzzles import Puzzle
from fairmines.coach.wording import Step
from fairmines.engine.board import LEVELS, Size
from fairmines.engine.cell import Cell
from fairmines.engine.errors import Refusal
from fairmines.engine.rules import Move
from fairmines.library.analysis import Analysis, analyse
from fairmines.library.game import Game, Result, Review
from fairmines.library.puzzles import puzzles
from fairmines.pictures import Box, Reading, read_picture

__all__ = [
    "LEVELS",
    "About",
    "Analysis",
    "BestGuess",
    "Box",
    "Cell",
    "Conclusion",
    "Game",
    "Hint",
    "Move",
    "Puzzle",
    "Reading",
    "Refusal",
    "Result",
    "Review",
    "Size",
    "Step",
    "analyse",
    "puzzles",
    "read_picture",
]
