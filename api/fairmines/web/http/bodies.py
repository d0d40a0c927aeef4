"""Request bodies, read strictly: Litestar would take "3" for 3, and any media type for JSON."""

import json
from codecs import BOM_UTF8
from typing import Any

import msgspec
from litestar import Request
from litestar.exceptions import InternalServerException
from litestar.handlers import HTTPRouteHandler

from fairmines.web.http.problems import HttpRefusal
from fairmines.web.http.rate_limits import address_of

# Litestar enforces it, as `request_max_body_size`.
MAX_BODY_BYTES = 256 * 1024
JSON = "application/json"
BINARY = "application/octet-stream"
_GZIP_MAGIC = b"\x1f\x8b"
_COMPRESSIONS = ("br", "deflate", "gzip", "zstd")
# Long lists of moves are read and played on the event loop, at about 12 ms for the longest.
_PACED_ABOVE_BYTES = 16 * 1024
_SECONDS_A_BYTE = 70e-9


def _whole_if_possible(text: str) -> float:
    """JSON Schema counts 3.0 as an integer."""
    number = float(text)
    return int(number) if number.is_integer() else number


_decode = msgspec.json.Decoder(float_hook=_whole_if_possible).decode


def media_type_taken_by(handler: HTTPRouteHandler) -> str | None:
    """In a Litestar handler, `data` is the parsed body and `body` the raw one."""
    parameters = handler.parsed_fn_signature.parameters
    if "data" in parameters:
        return JSON
    return BINARY if "body" in parameters else None


async def admit_body(request: Request[Any, Any, Any]) -> None:
    """Refuses a body of the wrong type, and makes long JSON wait for its address's turn."""
    if not (media_type := media_type_taken_by(request.route_handler)):
        return
    try:
        body = await request.body()
    except InternalServerException:
        raise HttpRefusal(
            "invalid-request", "The connection closed before the body's end."
        ) from None
    sent_type = request.headers.get("Content-Type", "").partition(";")[0]
    accepted = [media_type, *request.route_handler.opt.get("other_media_types", [])]
    if body and sent_type.strip().lower() not in accepted:
        raise HttpRefusal("unsupported-media-type", f"Send this with Content-Type: {media_type}.")
    if body and (coding := request.headers.get("Content-Encoding", "").lower()) in _COMPRESSIONS:
        detail = f"The body is compressed with {coding}. Send it uncompressed."
        raise HttpRefusal("unsupported-media-type", detail)
    if media_type == JSON and len(body) > _PACED_ABOVE_BYTES:
        await request.app.state.jobs.pace(address_of(request), len(body) * _SECONDS_A_BYTE)


class StrictRequest(Request[Any, Any, Any]):
    async def json(self) -> Any:
        """The body, as the type of the handler's `data`."""
        body = await self.body()
        shape = self.route_handler.parsed_fn_signature.parameters["data"].annotation
        try:
            return msgspec.convert(_decode(body.removeprefix(BOM_UTF8)), shape)
        except msgspec.ValidationError as error:
            detail = f"The body is against the schema: {error}"
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            detail = f"The body is not usable JSON: {_wrong_encoding(body) or error}"
        raise HttpRefusal("invalid-request", detail)


def _wrong_encoding(body: bytes) -> str | None:
    if body.startswith(_GZIP_MAGIC):
        return "it is gzipped. Send it uncompressed."
    encoding = json.detect_encoding(body).upper()
    return None if encoding.startswith("UTF-8") else f"it is in {encoding}. Send it in UTF-8."
