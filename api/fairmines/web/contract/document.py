"""Describes a Litestar app's handlers in OpenAPI.

Litestar's own generator drops constraints and renames schemas, so the schemas are msgspec's. Beside
its signature and docstring, a handler gives three options: its own `errors`, its `links` and an
`example` body.
"""

import asyncio
from collections.abc import Iterator
from importlib.metadata import version
from typing import Annotated, Any

import msgspec
from litestar import Litestar
from litestar.handlers import HTTPRouteHandler
from litestar.params import ParameterKwarg
from litestar.routes import HTTPRoute
from litestar.typing import FieldDefinition
from litestar.utils.signature import ParsedSignature

from fairmines.web.contract.examples import add_example_answers
from fairmines.web.http import problems
from fairmines.web.http.bodies import BINARY, JSON, media_type_taken_by
from fairmines.web.http.rate_limits import limit_requests

_CONVENTIONS = """\
A board id names a fixed layout, the client holds the grid, and a move is a pure function of the \
two. There are no accounts or sessions, and every request is safe to retry.

Cells count from 0 at the top left. Until a game is over, no answer tells more about a closed cell \
than the player could prove.

Errors are `application/problem+json` with a stable `code`. A body may be 256 KiB at most, \
a recording 1 MiB and a picture 8 MiB. On 429 and 503, wait for `Retry-After` seconds. Later \
releases may add fields to answers."""

_LANGUAGE = {"description": "The language of the sentences.", "schema": {"type": "string"}}
_RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}


def describe_api(api: Litestar, base_path: str) -> bytes:
    paths: dict[str, dict[str, Any]] = {}
    shapes: list[type] = []
    for route in api.routes:
        assert isinstance(route, HTTPRoute)
        for method, (handler, _) in route.route_handler_map.items():
            if method != "HEAD" and handler.resolve_include_in_schema():
                operations = paths.setdefault(route.path_format, {})
                operations[method.lower()] = _operation(handler, shapes)
    asyncio.run(add_example_answers(api, paths))
    _, schemas = msgspec.json.schema_components(
        [*shapes, problems.Problem], ref_template="#/components/schemas/{name}"
    )
    for shape in shapes:
        schemas[shape.__name__] |= getattr(shape, "extra_schema", {})
    release = version("fairmines")
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Fair Mines", "version": release, "description": _CONVENTIONS},
        **({"servers": [{"url": base_path}]} if base_path else {}),
        "paths": paths,
        "components": {"schemas": schemas},
    }
    return msgspec.yaml.encode(document)


def _reference(shape: type) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{shape.__name__}"}


def _operation(handler: HTTPRouteHandler, shapes: list[type]) -> dict[str, Any]:
    """Adds the types that it refers to to `shapes`."""
    signature, example = handler.parsed_fn_signature, handler.opt.get("example")
    operation: dict[str, Any] = {
        "operationId": handler.operation_id,
        "summary": handler.summary,
        "description": " ".join(str(handler.fn.__doc__).split()),
    }
    if parameters := list(dict(_parameters(handler, signature)).values()):
        operation["parameters"] = parameters
    if data := signature.parameters.get("data"):
        shapes.append(data.annotation)
        body = {"schema": _reference(data.annotation), "example": example}
        operation["requestBody"] = {"required": not data.has_default, "content": {JSON: body}}
    elif media_type_taken_by(handler) == BINARY:
        file: dict[str, Any] = {"schema": {"type": "string", "format": "binary"}}
        if example:
            file["example"] = example.decode()
        operation["requestBody"] = {"required": True, "content": {BINARY: file}}

    answer = signature.return_type.annotation
    shapes.append(answer)
    success = {"description": answer.__name__, "content": {JSON: {"schema": _reference(answer)}}}
    if "language" in signature.parameters:
        success["headers"] = {"Content-Language": _LANGUAGE}
    if links := handler.opt.get("links"):
        success["links"] = {name: {"operationId": name, **link} for name, link in links.items()}
    errors = _error_responses(_error_codes(handler, parameters))
    return operation | {"responses": {str(handler.status_code): success, **errors}}


def _parameters(
    handler: HTTPRouteHandler, signature: ParsedSignature
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Those of the path and the query, including the ones that a dependency takes."""
    for name, field in signature.parameters.items():
        if dependency := handler.resolve_dependencies().get(name):
            yield from _parameters(handler, dependency.parsed_fn_signature)
        elif isinstance(field.kwarg_definition, ParameterKwarg):
            yield name, _parameter(field, field.kwarg_definition)


def _parameter(field: FieldDefinition, declared: ParameterKwarg) -> dict[str, Any]:
    shape = field.args[0] if field.is_optional else field.annotation
    limits = ("ge", "le", "min_length", "max_length", "pattern")
    meta = msgspec.Meta(**{limit: getattr(declared, limit) for limit in limits})
    limited: Any = Annotated[shape, meta]
    schema = {"enum": declared.enum} if declared.enum else msgspec.json.schema(limited)
    if field.has_default and field.default is not None:
        schema["default"] = field.default
    return {
        "name": field.name,
        "in": declared.param_type.value,
        "description": declared.description,
        **({} if field.has_default else {"required": True}),
        "schema": schema,
        **({"example": declared.examples[0].value} if declared.examples else {}),
    }


def _error_codes(handler: HTTPRouteHandler, parameters: list[dict[str, Any]]) -> list[str]:
    takes = handler.parsed_fn_signature.parameters
    codes = [*handler.opt.get("errors", []), "internal-error"]
    if limit_requests in handler.resolve_guards():
        codes.append("rate-limited")
    if "board" in takes:
        codes += ["unknown-board", "not-found"]
    if "jobs" in takes:
        codes.append("busy")
    if media_type_taken_by(handler):
        codes += ["invalid-request", "too-large", "unsupported-media-type", "busy"]
    queries = [each["schema"] for each in parameters if each["in"] == "query"]
    has_limited_query = any(schema.keys() - {"type", "default"} for schema in queries)
    if has_limited_query:
        codes.append("invalid-request")
    return list(dict.fromkeys(codes))


def _error_responses(codes: list[str]) -> dict[str, Any]:
    responses: dict[str, Any] = {}
    for status in sorted({problems.STATUSES[code] for code in codes}):
        names = [f"`{code}`" for code in codes if problems.STATUSES[code] == status]
        responses[str(status)] = {
            "description": ", ".join(names),
            "content": {problems.MEDIA_TYPE: {"schema": _reference(problems.Problem)}},
            **({"headers": {"Retry-After": _RETRY_AFTER}} if status in (429, 503) else {}),
        }
    return responses
