import shutil
from contextlib import closing

import pytest

from tests.support.chromium import HOW_TO_GET, chromium, find_chromium
from tests.support.party import Party
from tests.support.pocket import HOW_TO_BUILD, SITE, Phone, StaticHost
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


@pytest.fixture(scope="package")
def site():
    if not SITE.exists():
        pytest.skip(HOW_TO_BUILD)
    return SITE


@pytest.fixture(scope="package")
def installed(browser, site, tmp_path_factory):
    """A static host, and the profile of a browser that has got the game in English from it."""
    profile = tmp_path_factory.mktemp("installed")
    with StaticHost() as host, closing(Phone(browser.browser_type, profile, host.url)) as phone:
        phone.open().wait_until_ready()
    return host, profile


@pytest.fixture
def static_host(installed):
    """It has stopped."""
    host = StaticHost()
    host.port = installed[0].port
    yield host
    host.stop()
    assert host.strays == []


@pytest.fixture
def pocket(browser, installed, static_host, tmp_path):
    """A phone with the game on it, and no signal."""
    profile = shutil.copytree(installed[1], tmp_path / "profile", symlinks=True)
    with closing(Phone(browser.browser_type, profile, static_host.url)) as phone:
        yield phone.open()
    assert phone.problems == []
