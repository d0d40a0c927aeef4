"""Opt-in Prometheus metrics. Labels name the operation, never a path or an address."""

import os
import time
from typing import Any

from litestar import get
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

_BUCKETS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)
_TEXT_FORMAT = "text/plain; version=0.0.4"


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        own: CollectorRegistry | None = self._registry
        # `fairmines serve` sets this: each worker writes there, and any of them reports the sum.
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            multiprocess.MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
            own = None
        self._requests = Counter(
            "fairmines_requests", "Requests answered", ["operation", "status"], registry=own
        )
        self._seconds = Histogram(
            "fairmines_request_seconds",
            "Time to answer",
            ["operation"],
            buckets=_BUCKETS,
            registry=own,
        )

    def handler(self, path: str) -> HTTPRouteHandler:
        @get(path, operation_id="getMetrics", media_type=_TEXT_FORMAT)
        async def get_metrics() -> bytes:
            return generate_latest(self._registry)

        return get_metrics

    def watch(self, app: ASGIApp) -> ASGIApp:
        async def serve(scope: Scope, receive: Receive, send: Send) -> None:
            began = time.perf_counter()

            async def send_and_count(message: Any) -> None:
                if message["type"] == "http.response.start":
                    operation = getattr(scope.get("route_handler"), "operation_id", None) or "other"
                    self._requests.labels(operation, message["status"]).inc()
                    self._seconds.labels(operation).observe(time.perf_counter() - began)
                await send(message)

            await app(scope, receive, send_and_count)

        return serve
