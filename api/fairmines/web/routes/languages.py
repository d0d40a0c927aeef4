"""`?lang=`, for the routes whose answers hold a proof."""

from typing import Annotated, TypeVar

from litestar import Response
from litestar.datastructures import ResponseHeader
from litestar.openapi.spec import Example
from litestar.params import QueryParameter

from fairmines.coach.wording import ENGLISH, find_language

Answer = TypeVar("Answer")

LanguageQuery = Annotated[
    str,
    QueryParameter(
        description="The language of the sentences: `en`, `de`, `es`, `fr`, `ru`, `ja` or "
        "`zh-Hans`. `de-AT` and `zh-TW` find theirs, and an unknown one gives English. "
        "`Accept-Language` is never used.",
        examples=[Example(value=ENGLISH)],
    ),
]
CONTENT_LANGUAGE = [
    ResponseHeader(
        name="Content-Language",
        description="The language of the sentences.",
        documentation_only=True,
    )
]


async def provide_language(lang: LanguageQuery = ENGLISH) -> str:
    return find_language(lang)


def with_content_language(answer: Answer, language: str) -> Response[Answer]:
    return Response(answer, headers={"Content-Language": language})
