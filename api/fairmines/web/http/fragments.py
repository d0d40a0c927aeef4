"""Links in which a chat app has turned `#` into `%23`.

A browser then sends the server what should have stayed in the page, such as a race with its
players' names. The page reads that part from its own address, so the server drops it unread.
"""

from litestar.types import ASGIApp, Receive, Scope, Send


def without_fragments(app: ASGIApp, base_path: str) -> ASGIApp:
    """Serves `/b%23…` as `/b`. The API's paths are left as they are."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if "#" in path and not path.startswith(f"{base_path}/v1/"):
            scope["path"] = path.partition("#")[0]
            scope["raw_path"] = scope["raw_path"].partition(b"%23")[0]
            scope["query_string"] = b""
        await app(scope, receive, send)

    return serve
