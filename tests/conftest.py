import httpx
import pytest
from hypothesis import settings

from fairmines.engine.budget import Budget
from fairmines.web.jobs import worker
from fairmines.web.routes import boards
from tests.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def server():
    running = Server().start()
    yield running
    running.stop()


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=30) as client:
        yield client


@pytest.fixture
def dealing_runs_out(monkeypatch):
    """No size always defeats the repairs, so this leaves the dealer no work to do them with."""

    def deal(*arguments, **options):
        return worker.deal_at_random(*arguments[:-1], Budget(0), **options)

    monkeypatch.setattr(boards, "deal_at_random", deal)
