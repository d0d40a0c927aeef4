"""Shorthands for declaring a route."""

from functools import partial
from typing import Any, get_args

from litestar import route
from litestar.openapi.spec import Example
from litestar.params import QueryParameter

# Litestar's own `get` does not answer HEAD.
get = partial(route, http_method=["GET", "HEAD"])


def query(description: str, example: object, **limits: Any) -> QueryParameter:
    return QueryParameter(description=description, examples=[Example(value=example)], **limits)


def one_of(literal: Any, description: str, example: str) -> QueryParameter:
    """For a `str | None`. As a `Literal[...] | None`, Litestar would read "null" as none given."""
    choices = sorted(get_args(literal))
    return query(description, example, enum=choices, pattern=rf"^({'|'.join(choices)})\Z")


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
