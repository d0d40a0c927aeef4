"""Parameters of the path and the query, as the contract describes them."""

from typing import Annotated, Any, get_args

from litestar.openapi.spec import Example
from litestar.params import PathParameter, QueryParameter

from fairmines.coach.wording import ENGLISH


def query(description: str, example: object, **limits: Any) -> QueryParameter:
    return QueryParameter(description=description, examples=[Example(value=example)], **limits)


def one_of(literal: Any, description: str, example: str) -> QueryParameter:
    """For a `str | None`. As a `Literal[...] | None`, Litestar would read "null" as none given."""
    choices = sorted(get_args(literal))
    return query(description, example, enum=choices, pattern=rf"^({'|'.join(choices)})\Z")


BoardId = Annotated[
    str,
    PathParameter(
        min_length=1,
        description="A date, for a daily board, or the id of a dealt or imported board.",
        examples=[Example(value="2026-03-04")],
    ),
]
LanguageQuery = Annotated[
    str,
    query(
        "The language of the sentences: `en`, `de`, `es`, `fr`, `ru`, `ja` or `zh-Hans`. `de-AT` "
        "and `zh-TW` find theirs, and an unknown one gives English. `Accept-Language` is never "
        "used.",
        ENGLISH,
    ),
]
