"""The exact chance of a mine in every undecided cell, by counting arrangements."""

from fairmines.coach.odds.board_count import (
    Chance,
    chance_of_any,
    chances,
    count_arrangements,
    example_arrangement,
    odds_table,
)

__all__ = [
    "Chance",
    "chance_of_any",
    "chances",
    "count_arrangements",
    "example_arrangement",
    "odds_table",
]
