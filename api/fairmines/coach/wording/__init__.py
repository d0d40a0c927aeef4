"""Puts proofs into sentences, which are in locales/*/reasons.ftl."""

from fairmines.coach.wording.catalogues import ENGLISH, find_language, languages
from fairmines.coach.wording.steps import Step, proof_to_steps, say, say_conclusion

__all__ = [
    "ENGLISH",
    "Step",
    "find_language",
    "languages",
    "proof_to_steps",
    "say",
    "say_conclusion",
]
