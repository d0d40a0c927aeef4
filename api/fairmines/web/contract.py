"""Generates openapi.yaml: `python -m fairmines.web.contract > openapi.yaml`.

Litestar's own generator drops constraints and error shapes; msgspec's keeps them.
"""

import sys
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec

from fairmines.web import problems, wire
from fairmines.web.bodies import BINARY, JSON
from fairmines.web.examples import example_answers
from fairmines.web.operations import EXAMPLE_DATE, OPERATIONS, Operation

_CONVENTIONS = """\
A board id names a fixed layout, the client holds the grid, and a move is a pure function of the \
two. There are no accounts or sessions, and every request is safe to retry.

Cells count from 0 at the top left. Until a game is over, no answer tells more about a closed cell \
than the player could prove.

Errors are `application/problem+json` with a stable `code`. A body may be 256 KiB at most. On 429 \
and 503, wait for `Retry-After` seconds. Later releases may add fields to answers."""

_BOARD_ID = {
    "name": "id",
    "in": "path",
    "required": True,
    "description": "A date, for a daily board, or the id of a dealt or imported board.",
    "schema": {"type": "string", "minLength": 1},
    "example": EXAMPLE_DATE,
}
_TIME_ZONE = {
    "name": "tz",
    "in": "query",
    "description": "An IANA time zone.",
    "schema": {"type": "string", "default": "UTC"},
    "example": "Europe/Berlin",
}
_RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}


def _reference(shape: type) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{shape.__name__}"}


def _error_responses(operation: Operation) -> dict[str, Any]:
    codes = [*operation.errors, "internal-error"]
    if operation.path.startswith("/v1/"):
        codes.append("rate-limited")
    if "{id}" in operation.path:
        codes += ["unknown-board", "not-found"]
    if operation.body:
        codes += ["invalid-request", "too-large", "unsupported-media-type"]
    responses = {}
    for status in sorted({problems.STATUSES[code] for code in codes}):
        names = [f"`{code}`" for code in codes if problems.STATUSES[code] == status]
        response: dict[str, Any] = {
            "description": ", ".join(names),
            "content": {problems.MEDIA_TYPE: {"schema": _reference(wire.Problem)}},
        }
        if status in (429, 503):
            response["headers"] = {"Retry-After": _RETRY_AFTER}
        responses[str(status)] = response
    return responses


def _describe(operation: Operation, answer_example: Any) -> dict[str, Any]:
    described: dict[str, Any] = {
        "operationId": operation.name,
        "summary": operation.summary,
        "description": operation.description,
    }
    if "{id}" in operation.path:
        described["parameters"] = [_BOARD_ID]
    if "unknown-time-zone" in operation.errors:
        described["parameters"] = [_TIME_ZONE]
    if operation.body is bytes:
        file = {"schema": {"type": "string", "format": "binary"}, "example": operation.body_example}
        described["requestBody"] = {"required": True, "content": {BINARY: file}}
    elif operation.body:
        body = {"schema": _reference(operation.body), "example": operation.body_example}
        required = operation.body is not wire.HelperRequest
        described["requestBody"] = {"required": required, "content": {JSON: body}}
    success: dict[str, Any] = {
        "description": operation.answer.__name__,
        "content": {JSON: {"schema": _reference(operation.answer), "example": answer_example}},
    }
    if operation.links:
        success["links"] = {
            name: {"operationId": name, **link} for name, link in operation.links.items()
        }
    described["responses"] = {str(operation.status): success, **_error_responses(operation)}
    return described


@cache
def contract_yaml() -> bytes:
    shapes = [shape for each in OPERATIONS for shape in (each.body, each.answer) if shape]
    _, schemas = msgspec.json.schema_components(
        [*shapes, wire.Problem], ref_template="#/components/schemas/{name}"
    )
    release = version("fairmines")
    answers = example_answers(release)
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Fair Mines", "version": release, "description": _CONVENTIONS},
        "paths": {
            each.path: {each.method: _describe(each, answers[each.name])} for each in OPERATIONS
        },
        "components": {"schemas": schemas},
    }
    return msgspec.yaml.encode(document)


if __name__ == "__main__":
    sys.stdout.buffer.write(contract_yaml())
