"""Serves the built client in front of the API."""

import hashlib
import re
from pathlib import Path
from wsgiref.headers import Headers

from litestar.types import ASGIApp, Receive, Scope, Send
from servestatic import ServeStaticASGI

CLIENT = Path(__file__).parent.parent / "static"
_SCREEN = re.compile(r"/((classic|learn|b)(/.*)?)?")
_API_PREFIXES = ("/v1/", "/healthz")


def _tag_by_content(headers: Headers, path: str, url: str) -> None:
    """File times differ between replicas and may repeat between releases, so they cannot serve."""
    headers["ETag"] = f'W/"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:16]}"'
    if not url.startswith("/assets/"):
        headers["Cache-Control"] = "no-cache"


def with_client(api: ASGIApp, folder: Path) -> ASGIApp:
    files = ServeStaticASGI(
        api,
        root=folder,
        allow_all_origins=False,
        add_headers_function=_tag_by_content,
        immutable_file_test="^/assets/",
        mimetypes={".webmanifest": "application/manifest+json"},
    )

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path.startswith(_API_PREFIXES) or scope.get("method") not in ("GET", "HEAD"):
            await api(scope, receive, send)
            return
        if _SCREEN.fullmatch(path):
            scope["path"] = "/index.html"
        elif path.rstrip("/") == "/docs":
            scope["path"] = "/docs.html"
        await files(scope, receive, send)

    return serve
