"""What a player can know from the grid alone.

    analysis.py   the way in: odds, a hint, one cell explained, and the best guess
    daily_helpers.py  Reveal safe and Flag mine
    review/       a verdict on each move of a finished game, and its wasted clicks
    puzzles/      positions to train on

Those four answer in the language asked for. They build on these:

    cuts.py       part of a board, as a grid with a margin of closed cells
    conclusions.py  the short answer: a safe move, a coin flip, or what is missing
    knowledge.py  the cells that a grid proves
    odds/         the exact chance of a mine in each cell
    proofs/       why a cell is certain, as typed reasons with no sentences
    wording/      a proof put into sentences
    guessing/     the guess most likely to win
    par/          the fewest clicks that we can find, for a review
"""
