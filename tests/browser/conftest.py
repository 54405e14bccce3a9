from contextlib import closing

import pytest

from tests.support.chromium import HOW_TO_GET, chromium, find_chromium
from tests.support.party import Party
from tests.support.relay import Relay
from tests.support.servers import ServerThread


# Playwright keeps an event loop running, so it must be gone before any asyncio test starts.
@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        pytest.skip(HOW_TO_GET)
    with chromium(is_light=True) as browser:
        yield browser


@pytest.fixture
def server(db):
    with ServerThread(db) as server:
        yield server


@pytest.fixture
def party(browser, server):
    with closing(Party(browser, server.port)) as party:
        yield party
    assert party.problems == []


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay


@pytest.fixture
def far_party(browser, relay):
    """Its phones reach the server through the relay."""
    with closing(Party(browser, relay.port)) as party:
        yield party
    assert party.problems == []
