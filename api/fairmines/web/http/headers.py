"""The security and caching headers of the API's answers, and of the client's pages and files."""

from litestar.types import Message, Scope

_API_HEADERS = [
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    # Today's date is in some answers, and a player's grid in the rest.
    (b"cache-control", b"no-store"),
]
CLIENT_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}


async def add_api_headers(message: Message, scope: Scope) -> None:
    """For every answer but a page, which brings a policy of its own. Errors have no language."""
    if message["type"] == "http.response.start":
        headers = message["headers"] = list(message["headers"])
        if b"content-security-policy" not in dict(headers):
            headers += _API_HEADERS
        if (language := scope["state"].get("language")) and message["status"] < 400:
            headers.append((b"content-language", language.encode()))
