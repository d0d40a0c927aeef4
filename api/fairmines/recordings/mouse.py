"""From presses and releases of the mouse's buttons to clicks, as Windows' Minesweeper does it."""

from typing import Literal, NamedTuple, TypeAlias

# `left`, `right` and `middle` are a press or a release, whichever is due. `early-flag` is a flag
# from before the clock started, whose press the program did not keep.
EventKind: TypeAlias = Literal[
    "left-down",
    "left-up",
    "left",
    "right-down",
    "right-up",
    "right",
    "middle-down",
    "middle-up",
    "middle",
    "both-down",
    "shift-left-down",
    "early-flag",
]


class MouseEvent(NamedTuple):
    """`x` and `y` count cells, and may be off the board."""

    kind: EventKind
    x: int
    y: int
    ms: int


class Click(NamedTuple):
    """A mark `begins_chord` if its press went on to chord: one click, unless it did mark."""

    action: Literal["open", "chord", "mark"]
    x: int
    y: int
    ms: int
    begins_chord: bool = False


def clicks_of(events: list[MouseEvent]) -> list[Click]:
    clicks: list[Click] = []
    # Some programs start to record with the clock, which is after the first press.
    first_kind = next((event.kind for event in events if event.kind != "early-flag"), None)
    left = first_kind == "left-up"
    right = middle = shift = has_chorded = False
    # The mark that the right button made, for as long as it stays down.
    held_mark = None
    for kind, x, y, ms in events:
        if left and right and held_mark is not None:
            clicks[held_mark] = clicks[held_mark]._replace(begins_chord=True)
        match kind:
            case "left-up" | "left" if left:
                if right or shift:
                    clicks.append(Click("chord", x, y, ms))
                elif not has_chorded:
                    clicks.append(Click("open", x, y, ms))
                left = shift = has_chorded = False
            case "left-down" | "left" | "shift-left-down":
                left, shift = True, kind == "shift-left-down"
            case "right-up" | "right" if right:
                if left:
                    clicks.append(Click("chord", x, y, ms))
                right, has_chorded, held_mark = False, left, None
            case "right-down" | "right":
                if not (left or right):
                    held_mark = len(clicks)
                    clicks.append(Click("mark", x, y, ms))
                right = True
            case "middle-down" | "middle" if not middle:
                middle = True
            case "middle-up" | "middle":
                clicks.append(Click("chord", x, y, ms))
                middle = False
            case "both-down":
                left = right = True
            case "early-flag":
                clicks.append(Click("mark", x, y, ms))
    return clicks
