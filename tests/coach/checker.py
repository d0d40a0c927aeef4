"""Verifies proofs with the oracle, which shares no code with the coach."""

import re

from tests import oracle


def follows(rows, mine_count, steps):
    """The cells that the steps decide, or None if a step does not follow from those before."""
    known = {}
    for step in steps:
        clues = [tuple(clue) for clue in step.clues]
        claimed = {tuple(cell): 0 for cell in step.safe} | {tuple(cell): 1 for cell in step.mines}
        proven = oracle.deduce(rows, clues, known, step.technique, mine_count)
        if not claimed or not claimed.items() <= proven.items():
            return None
        known |= claimed
    return known


def check_proof(rows, mine_count, cell, steps, is_mine=False):
    known = follows(rows, mine_count, steps)
    assert known is not None, (rows, steps)
    assert known[tuple(cell)] == is_mine
    assert cell in steps[-1].safe + steps[-1].mines
    for step in steps:
        assert len(step.clues) == {"single": 1, "pair": 2}.get(step.technique, len(step.clues))
        assert 1 <= len(re.findall(r"\.( |$)", step.text)) <= 2, step.text
    for left_out in range(len(steps) - 1):
        shorter = steps[:left_out] + steps[left_out + 1 :]
        assert follows(rows, mine_count, shorter) is None, f"step {left_out} is not needed: {rows}"


def check_hint(rows, mine_count, hint):
    easiest = oracle.easiest_technique(rows, mine_count)
    assert hint.proven == (easiest is not None)
    if hint.proven:
        check_proof(rows, mine_count, hint.cell, hint.steps)
        assert max((step.technique for step in hint.steps), key=oracle.TECHNIQUES.index) == easiest
