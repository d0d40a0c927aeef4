"""Why a cell is safe or a mine. A proof holds typed reasons, and `wording` has the sentences."""

from fairmines.coach.proofs.deductions import Technique
from fairmines.coach.proofs.proving import Proof, prove
from fairmines.coach.proofs.reasons import BeyondCut, Reason

__all__ = ["BeyondCut", "Proof", "Reason", "Technique", "prove"]
