"""Says a deduction in a sentence or two.

The words never say left or above, because a client may show the board turned. They speak of
"this" number and cell, which the client highlights.
"""

from fairmines.coach.deductions import Deduction
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.patterns import pattern_of
from fairmines.coach.supposing import Fault, follow, hub_of, total_fault

_NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def explain(deduction: Deduction, known: Knowledge) -> str:
    """`known` is what the earlier steps of the proof have shown."""
    say = {"single": _single, "pair": _pair, "frontier": _frontier, "count": _count}
    return say[deduction.technique](deduction, known)


def _some(count: int, noun: str) -> str:
    word = _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else str(count)
    return f"{word} {noun}" if count == 1 else f"{word} {noun}s"


def _by_count(count: int, one: str, two: str, more: str | None = None) -> str:
    return one if count == 1 else two if count == 2 or more is None else more


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _rest_is_safe(owner: str, count: int) -> str:
    return f"{owner} other closed {_by_count(count, 'neighbour is', 'neighbours are')} safe"


def _single(deduction: Deduction, known: Knowledge) -> str:
    (index,) = deduction.clues
    number = known.grid.number_at(index)
    if deduction.mines:
        verdict = _by_count(number, "that cell is a mine", "both are mines", "they are all mines")
        text = f"this {number} touches only {_some(number, 'closed cell')}, so {verdict}."
        if ruled_out := deduction.needs.bit_count():
            return (
                f"Leaving out the {_by_count(ruled_out, 'cell', 'cells')} shown to be safe, {text}"
            )
        return _capital(text)
    count = deduction.safe.bit_count()
    if number == 0:
        cells = _by_count(count, "the closed cell next to it is", "the closed cells next to it are")
        return f"An empty cell touches no mines, so {cells} safe."
    mines = _some(number, "known mine")
    return f"This {number} already touches {mines}, so {_rest_is_safe('its', count)}."


def _pair(deduction: Deduction, known: Knowledge) -> str:
    more, fewer = deduction.clues
    shown_more, shown_fewer = (known.grid.number_at(index) for index in deduction.clues)
    missing_more, missing_fewer = known.clue_at(more)[1], known.clue_at(fewer)[1]
    reduced_more, reduced_fewer = missing_more < shown_more, missing_fewer < shown_fewer
    alike = shown_more == shown_fewer
    safe_count, mine_count = deduction.safe.bit_count(), deduction.mines.bit_count()
    first = f"one {shown_more}" if alike else f"the {shown_more}"
    second = f"the other {shown_fewer}" if alike else f"the {shown_fewer}"
    completes = f"{second}, so {_rest_is_safe('its', safe_count)}."

    if not mine_count:
        mines = _by_count(missing_more, "mine", _some(missing_more, "mine"))
        touch = _by_count(missing_more, "that mine touches", "they touch")
        text = (
            f"wherever {first} has its {'last ' if reduced_more else ''}{mines}, {touch} {second} "
            f"too. That completes {completes}"
        )
    else:
        needs = _some(missing_more, "more mine" if reduced_more else "mine")
        owner = f"the first {shown_more}" if alike else first
        cells = _by_count(mine_count, "cell is a mine", "cells are mines")
        text = (
            f"{first} needs {needs} and {second} allows only {_NUMBER_WORDS[missing_fewer]}"
            f"{' more' if reduced_fewer else ''} in the cells they share, so {owner}’s "
            f"unshared {cells}."
        )
        if safe_count:
            shared = _by_count(missing_fewer, "mine completes", "mines complete")
            text += f" The shared {shared} {completes}"

    if not (pattern := pattern_of(deduction, known)):
        return _capital(text)
    lead = "Part of a" if len(pattern) > len("1-2") else "A"
    disguise = " in disguise" if reduced_more or reduced_fewer else ""
    return f"{lead} {pattern} pattern{disguise}: {text}"


def _supposition(deduction: Deduction) -> tuple[str, str]:
    if deduction.safe:
        return "If this cell were a mine", "So it is safe."
    return "If this cell were safe", "So it is a mine."


def _frontier(deduction: Deduction, known: Knowledge) -> str:
    if (hub := hub_of(deduction, known)) is not None:
        number, missing = known.grid.number_at(hub), known.clue_at(hub)[1]
        mines = _some(missing, "more mine" if missing < number else "mine")
        return (
            f"Between them, the other highlighted numbers must put {mines} next to the {number} "
            f"beside this cell. That is all the {number} can have, so this cell is safe."
        )
    suppose, verdict = _supposition(deduction)
    if fault := follow(deduction, known):
        return f"{suppose}, {_chain(fault, known)}. {verdict}"
    numbers = _some(len(deduction.clues), "highlighted number")
    return (
        f"{suppose}, no way of placing the other mines would fit all {numbers} at once. {verdict}"
    )


def _chain(fault: Fault, known: Knowledge) -> str:
    told: list[int] = []

    def name(index: int) -> str:
        number = known.grid.number_at(index)
        told.append(number)
        return f"another {number}" if told.count(number) > 1 else f"the {number}"

    if len(fault.path) > 2:
        cause = "that would force the cells around one highlighted number after another, until "
    elif fault.path:
        path = " and then ".join(map(name, fault.path))
        cause = f"that would force the cells around {path}, after which "
    else:
        cause = ""
    victim = name(fault.victim)
    if fault.rival is not None:
        return f"{cause}{victim} would need more mines than {name(fault.rival)} near it allows"
    trouble = "have too many mines" if fault.too_many else "have no room for its mines"
    return f"{cause}{victim} would {trouble}"


def _count(deduction: Deduction, known: Knowledge) -> str:
    left = known.mines_left
    found = known.mines.bit_count()
    if not deduction.clues:
        if deduction.mines:
            return (
                f"The board still hides {_some(left, 'mine')} and has just "
                f"{_some(left, 'closed cell')} left for them, so every one is a mine."
            )
        return "Every mine on the board has been found, so all the other closed cells are safe."

    if found:
        stock = f"{_some(left, 'mine')} {_by_count(left, 'is', 'are')} left to find"
    else:
        stock = f"the board has {_some(left, 'mine')}"
    stock = f"count the mines: {stock}"
    several = len(deduction.clues) > 1
    numbers = "the highlighted numbers" if several else "the highlighted number"
    in_sight = known.grid.geometry.spread(sum(1 << index for index in deduction.clues))
    if not deduction.gives & in_sight:
        others = f"every closed cell that {'they do' if several else 'it does'} not touch"
        if deduction.safe:
            need = f"{'need' if several else 'needs'} {_by_count(left, 'it', 'both', 'them all')}"
            return _capital(f"{stock}, and {numbers} {need}. So {others} is safe.")
        room = left - deduction.mines.bit_count()
        return _capital(f"{stock}, and {numbers} can take only {room}. So {others} is a mine.")

    suppose, verdict = _supposition(deduction)
    fault = total_fault(deduction, known)
    if fault == "too few":
        # This needs few of the mines found, so `left` would not match the player's counter.
        stock = f"count the closed cells: they must hold {_some(known.mine_count, 'mine')} in all"
    trouble = {
        "too many": f"{numbers} would need more than that",
        "too few": f"{numbers} would make so many cells safe that too few are left",
        None: f"{numbers} could not be met with exactly that many",
    }[fault]
    return _capital(f"{stock}. {suppose}, {trouble}, {verdict.lower()}")
