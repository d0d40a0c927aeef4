"""The guess most likely to win the game, which is often not the least risky one."""

from fairmines.coach.guessing.choice import BestGuess, GuessReason, best_guess

__all__ = ["BestGuess", "GuessReason", "best_guess"]
