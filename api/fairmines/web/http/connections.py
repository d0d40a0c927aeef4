"""uvicorn's HTTP/1.1 connection, with what it has no setting for.

It has no time limit on a request that stalls. And where a client offers to switch protocols, as
`curl --http2` and Java do, its parser drops the body. Of its other parsers, h11 is too slow and
zttp is not yet meant for production.
"""

import asyncio

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fairmines.web.http import problems

MAX_HEAD_BYTES = 512 * 1024
_CHECKS = 6


class Connection(HttpToolsProtocol):
    # How long a client may take to send a request, or to take the next part of an answer.
    patience = 30.0
    patience_at_shutdown = 3.0
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self.client:
            # A socket for both IPv6 and IPv4 disguises the latter, so no proxy would be recognised.
            self.client = self.client[0].removeprefix("::ffff:"), self.client[1]
        self._note_progress()
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.cancel()
        super().connection_lost(exc)

    def on_response_complete(self) -> None:
        self._note_progress()
        super().on_response_complete()

    def resume_writing(self) -> None:
        self._note_progress()
        super().resume_writing()

    def shutdown(self) -> None:
        self.patience = self.patience_at_shutdown
        self._note_progress()
        self._watchdog.cancel()
        self._watch()
        super().shutdown()

    def _note_progress(self) -> None:
        self._waiting_since = self.loop.time()

    def _watch(self) -> None:
        cycle = self.cycle
        if cycle and not (cycle.more_body or cycle.response_complete or self.flow.write_paused):
            # The request is whole, so the wait is the server's own.
            self._note_progress()
        left = self._waiting_since + self.patience - self.loop.time()
        if left > 0:
            self._watchdog = self.loop.call_later(min(left, self.patience / _CHECKS), self._watch)
        else:
            # `close` would wait for the client to read what is unsent.
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            self._feed(data)
        except httptools.HttpParserError:
            self._refuse("This is not valid HTTP/1.1. Was it meant for an https:// address?")
            return
        if self.cycle is None or self.cycle.scope is not self.scope:
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self._refuse(f"The headers are over the limit of {MAX_HEAD_BYTES // 1024} KiB.")

    def _feed(self, data: bytes) -> None:
        """Declines an upgrade by reading the request again without that header."""
        while True:
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as upgrade:
                if self.parser.get_method() == b"CONNECT":
                    raise httptools.HttpParserError from None
                data = self._head_without_upgrade() + data[upgrade.args[0] :]
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _refuse(self, detail: str) -> None:
        body = msgspec.json.encode(problems.problem("invalid-request", detail))
        head = (
            f"HTTP/1.1 400 Bad Request\r\ncontent-type: {problems.MEDIA_TYPE}\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()
