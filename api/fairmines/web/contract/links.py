"""The contract's links, which lead from one answer to the next request."""

from typing import Any


def links_on_board(board_id: str, grid: str | None = None) -> dict[str, dict[str, Any]]:
    """OpenAPI links to all that can be done with a board, continuing from `grid` if given."""
    link: dict[str, Any] = {"parameters": {"id": board_id}}
    onward = link | {"requestBody": {"grid": grid}} if grid else link
    return {
        "getBoard": link,
        "playMoves": onward,
        "revealSafe": onward,
        "flagMine": onward,
        "reviewGame": link,
    }
