"""One bound on the memory of all the pictures that are arriving, waiting or being read."""

from litestar.types import ASGIApp, Receive, ReceiveMessage, Scope, Send

from fairmines.web.http.problems import busy

# Eight of the largest pictures, or about sixty screenshots of a phone.
MAX_HELD_BYTES = 64 * 1024 * 1024


def bound_picture_bytes(app: ASGIApp) -> ASGIApp:
    """Counts a body's bytes as they arrive, since its stated length may be missing or untrue."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        state = scope["litestar_app"].state
        own_bytes = 0

        async def receive_within_bound() -> ReceiveMessage:
            nonlocal own_bytes
            message = await receive()
            if message["type"] == "http.request":
                length = len(message["body"])
                if state.picture_bytes + length > MAX_HELD_BYTES:
                    raise busy("Too many pictures are waiting to be read.")
                state.picture_bytes += length
                own_bytes += length
            return message

        try:
            await app(scope, receive_within_bound, send)
        finally:
            state.picture_bytes -= own_bytes

    return serve
