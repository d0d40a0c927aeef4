"""The contract's example answers: what an example server really says to the example requests."""

from datetime import UTC, datetime
from typing import Any

import httpx
from litestar import Litestar

from fairmines.engine.budget import Budget
from fairmines.settings import Settings
from fairmines.web.http.bodies import BINARY
from fairmines.web.jobs.queue import Job, JobQueue, Outcome
from fairmines.web.state import AppState

_SECRET = "example-secret-for-tests-only-0123456789"
_NOW = datetime(2026, 3, 4, 9, 30, tzinfo=UTC)


class _InlineJobs(JobQueue):
    """Starts no worker processes."""

    async def run(self, address: str, job: Job[Outcome], is_abandoned: object = None) -> Outcome:
        return job(Budget())


def example_state() -> AppState:
    state = AppState.of(Settings(_SECRET), lambda: _NOW)
    state.jobs = _InlineJobs()
    return state


async def add_example_answers(api: Litestar, paths: dict[str, Any]) -> None:
    transport = httpx.ASGITransport(api)  # type: ignore[arg-type]
    async with httpx.AsyncClient(transport=transport, base_url="http://example") as http:
        # The example requests must work on any server, so they lack what some answers need.
        opened: dict[str, Any] = {}
        additions = {"dealBoard": {"seed": "example"}, "revealSafe": opened, "flagMine": opened}
        for path, methods in paths.items():
            for method, operation in methods.items():
                if not _has_example(operation):
                    continue
                request = _request(path, operation, additions.get(operation["operationId"], {}))
                answer = (await http.request(method, **request)).raise_for_status()
                [content] = operation["responses"][str(answer.status_code)]["content"].values()
                content["example"] = answer.json()
                if operation["operationId"] == "playMoves":
                    opened["grid"] = answer.json()["grid"]


def _has_example(operation: dict[str, Any]) -> bool:
    """A picture has none: its bytes are not text, and only a worker process should read one."""
    bodies = operation.get("requestBody", {}).get("content", {}).values()
    return all("example" in body for body in bodies)


def _request(path: str, operation: dict[str, Any], addition: dict[str, Any]) -> dict[str, Any]:
    query = {each["name"]: each["example"] for each in operation.get("parameters", [])}
    request: dict[str, Any] = {"url": path.format(id=query.pop("id", "")), "params": query}
    for media_type, body in operation.get("requestBody", {}).get("content", {}).items():
        if media_type == BINARY:
            request |= {"content": body["example"], "headers": {"Content-Type": BINARY}}
        else:
            request["json"] = body["example"] | addition
    return request
