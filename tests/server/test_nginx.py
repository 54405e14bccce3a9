"""The example of docs/hosting, in a real nginx, before a server that only echoes."""

import asyncio
import resource

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.support.nginx import nginx

pytestmark = pytest.mark.full

PLAYERS, AT_ONCE = 1500, 50
# One worker, so that the cores don't decide the result. The sockets here never ping.
CHANGES = {"worker_processes auto": "worker_processes 1", "timeout 30s": "timeout 600s"}


@pytest.fixture
def many_files():
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(before[0], 4096), before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


async def echo(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    async for message in socket:
        await socket.send_str(message.data)
    return socket


async def test_one_worker_holds_1500_players(tmp_path, many_files):
    connector = aiohttp.TCPConnector(ssl=False, limit=0)
    async with RawTestServer(echo) as server, aiohttp.ClientSession(connector=connector) as session:
        with nginx(tmp_path, [server.port], CHANGES) as port:
            url, sockets = f"https://127.0.0.1:{port}/alias/", []
            while len(sockets) < PLAYERS:
                sockets += await asyncio.gather(*(session.ws_connect(url) for _ in range(AT_ONCE)))
            for socket in sockets:
                await socket.send_str("still here")
            assert {await socket.receive_str() for socket in sockets} == {"still here"}
