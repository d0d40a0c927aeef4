"""The health check."""

from importlib.metadata import version

from msgspec import Struct

from fairmines.web.http.methods import get
from fairmines.web.state import AppState

_VERSION = version("fairmines")


class Health(Struct):
    """Replicas that share a secret have the same `key_id`."""

    version: str
    key_id: str


@get("/healthz", operation_id="getHealth", summary="Version and key id")
async def get_health(state: AppState) -> Health:
    """Never rate limited."""
    return Health(_VERSION, state.boards.sealer.key_id)
