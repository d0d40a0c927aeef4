"""Serves the built client: its pages from Litestar, and its other files from ServeStatic."""

import gzip
import hashlib
import json
from html import escape
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from litestar import MediaType, Request, Response, Router, route
from litestar.response import Redirect
from litestar.types import ASGIApp
from servestatic import ServeStaticASGI

from fairmines.web.http import problems
from fairmines.web.http.headers import CLIENT_HEADERS

CLIENT = Path(__file__).parents[2] / "static"


def _etag(content: bytes) -> str:
    """File times differ between replicas and may repeat between releases, so they cannot serve."""
    return f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'


def with_files(app: ASGIApp, folder: Path, base_path: str) -> ASGIApp:
    assets = f"{base_path}/assets/"

    def add_headers(headers: Headers, path: str, url: str) -> None:
        caching = {} if url.startswith(assets) else {"Cache-Control": "no-cache"}
        for name, value in (CLIENT_HEADERS | caching).items():
            headers[name] = value
        headers["ETag"] = _etag(Path(path).read_bytes())

    files = ServeStaticASGI(
        app,
        root=folder,
        prefix=base_path,
        allow_all_origins=False,
        add_headers_function=add_headers,
        immutable_file_test=lambda _, url: url.startswith(assets),
        mimetypes={".webmanifest": "application/manifest+json"},
    )
    # `Pages` serves these.
    files.files = {url: file for url, file in files.files.items() if not url.endswith(".html")}
    return files  # type: ignore[no-any-return]


class Pages:
    """index.html at the path of every screen, and docs.html at /docs."""

    def __init__(self, folder: Path, base_path: str) -> None:
        self._base_path = base_path
        # Where the client has not been built, there are no pages and the API serves alone.
        self._html: dict[str, str] = {}
        # The first segment of each screen's path, and each one's preview card.
        self._sections: list[str] = []
        self._previews: dict[str, dict[str, str]] = {}
        if (folder / "index.html").exists():
            for name in ("index", "docs"):
                html = (folder / f"{name}.html").read_text("utf-8")
                # The build's URLs are relative, but a page is served at any depth.
                self._html[name] = html.replace('="./', f'="{base_path}/')
            self._sections = json.loads((folder / "sections.json").read_bytes())
            self._previews = json.loads((folder / "previews.json").read_bytes())

    def router(self) -> Router:
        screens = []
        for section in filter(None, self._sections):
            screens += [f"/{section}", f"/{section}/{{rest:path}}"]

        @route(["/", "/index.html", *screens], http_method=["GET", "HEAD"])
        async def index(request: Request[Any, Any, Any]) -> Response[Any]:
            if request.scope["raw_path"] == self._base_path.encode():
                # Without the slash, the page would lie outside its service worker's scope.
                query = f"?{request.url.query}" if request.url.query else ""
                return Redirect(f"{self._base_path}/{query}", status_code=307)
            return self._respond(request, "index")

        @route(["/docs", "/docs.html"], http_method=["GET", "HEAD"])
        async def docs(request: Request[Any, Any, Any]) -> Response[bytes]:
            return self._respond(request, "docs")

        pages = [index, docs] if self._html else []
        return Router(self._base_path, route_handlers=pages, include_in_schema=False)

    def respond_not_found(self, request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
        """A browser that strays outside the API gets the game's own "not found" screen."""
        path, home = request.scope["path"], f"{self._base_path}/"
        is_screen = path.startswith(home) and not path.startswith(f"{home}v1/")
        if is_screen and self._html and "text/html" in request.headers.get("Accept", ""):
            return self._respond(request, "index", 404)
        return problems.respond(request, error)

    def _respond(
        self, request: Request[Any, Any, Any], name: str, status: int = 200
    ) -> Response[bytes]:
        tags = self._preview_tags(request)
        html = self._html[name].replace("</head>", f"{tags}</head>", 1).encode()
        headers = CLIENT_HEADERS | {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if status == 200:
            headers["ETag"] = _etag(html)
            if headers["ETag"] in request.headers.get("If-None-Match", ""):
                return Response(b"", status_code=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            html, headers["Content-Encoding"] = gzip.compress(html, mtime=0), "gzip"
        return Response(html, status_code=status, headers=headers, media_type=MediaType.HTML)

    def _preview_tags(self, request: Request[Any, Any, Any]) -> str:
        """Open Graph tags, for the card that a chat app shows for a link.

        There is no `og:url`: a card would open that in place of the link, and lose its fragment.
        """
        path = request.scope["path"].removeprefix(self._base_path).removeprefix("/")
        section, slash, _ = path.partition("/")
        # "b/" is the card of the paths below /b, and "" that of any path with none of its own.
        key = next(key for key in (section + slash, section, "") if key in self._previews)
        origin = f"{request.scope['scheme']}://{request.headers.get('Host', '')}"
        tags = self._previews[key] | {
            "og:type": "website",
            "og:image": f"{origin}{self._base_path}/preview.png",
            "twitter:card": "summary_large_image",
        }
        return "".join(
            f'<meta {"property" if name.startswith("og:") else "name"}="{name}" '
            f'content="{escape(content)}">'
            for name, content in tags.items()
        )
