"""The review of a finished game."""

from fairmines.coach.review.verdicts import Review, review

__all__ = ["Review", "review"]
