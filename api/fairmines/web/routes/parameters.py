"""Declaring a handler's query parameters, each with its description and example."""

from typing import Any, get_args

from litestar.openapi.spec import Example
from litestar.params import QueryParameter


def query(description: str, example: object, **limits: Any) -> QueryParameter:
    return QueryParameter(description=description, examples=[Example(value=example)], **limits)


def one_of(literal: Any, description: str, example: str) -> QueryParameter:
    """For a `str | None`. As a `Literal[...] | None`, Litestar would read "null" as none given."""
    choices = sorted(get_args(literal))
    return query(description, example, enum=choices, pattern=rf"^({'|'.join(choices)})\Z")
