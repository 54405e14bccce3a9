from contextlib import AsyncExitStack

import pytest

from tests.support.devices import begin, open_room
from tests.support.servers import LocalServer


@pytest.fixture
async def server(place):
    """On PostgreSQL it is two servers, and each room's devices take them by turns."""
    async with LocalServer(place).running() as server, AsyncExitStack() as stack:
        if server.store.is_shared:
            await stack.enter_async_context(server.twin().running())
        yield server


@pytest.fixture
async def lobby(server, session):
    """Ann, the host, and Cy are Red. Bo and Di are Blue."""
    return await open_room(session, server, ["Ann", "Bo", "Cy", "Di"])


@pytest.fixture
async def playing(lobby):
    """Ann has her first card."""
    await begin(*lobby[:2])
    return [await device.catch_up() for device in lobby]
