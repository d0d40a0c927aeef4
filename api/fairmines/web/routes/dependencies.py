"""What a handler can ask for: the path's `board`, `jobs` and the `language`."""

from typing import Any, TypeAlias, TypeVar

from litestar import Request
from litestar.di import NamedDependency, Provide
from litestar.params import SkipValidation
from litestar.types import Scope

from fairmines.coach.wording import ENGLISH, find_language
from fairmines.engine.board import Board
from fairmines.web.board_lookup import Boards
from fairmines.web.jobs.requests import Jobs
from fairmines.web.routes.parameters import BoardId, LanguageQuery

Value = TypeVar("Value")
# The server made the value, so Litestar need not check it.
Injected: TypeAlias = NamedDependency[SkipValidation[Value]]


async def provide_board(request: Request[Any, Any, Any], id: BoardId) -> Board:
    boards: Boards = request.app.state.boards
    return boards.find(id)


async def provide_language(scope: Scope, lang: LanguageQuery = ENGLISH) -> str:
    # http/headers.py makes this the answer's Content-Language.
    scope["state"]["language"] = language = find_language(lang)
    return language


DEPENDENCIES = {
    "board": Provide(provide_board),
    "jobs": Provide(Jobs, sync_to_thread=False),
    "language": Provide(provide_language),
}
