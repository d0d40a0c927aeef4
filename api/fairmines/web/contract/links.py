"""OpenAPI links: which operations can follow an answer, and what each is sent."""

from typing import Any


def links_on_board(board_id: str, grid: str | None = None) -> dict[str, dict[str, Any]]:
    """Links to all that can be done with a board, continuing from `grid` if there is one."""
    link: dict[str, Any] = {"parameters": {"id": board_id}}
    onward = link | {"requestBody": {"grid": grid}} if grid else link
    return {
        "getBoard": link,
        "playMoves": onward,
        "revealSafe": onward,
        "flagMine": onward,
        "reviewGame": link,
    }
