"""The queue for slow work."""

import asyncio
import time
from ipaddress import ip_network

import psutil
import pytest

from aliasgame.server.http.adapter import HttpRequest
from aliasgame.server.process import worker_main
from aliasgame.server.process.worker import Workers
from tests.support.list_files import workbook
from tests.support.marks import one_server

LARGE = b"word\n" * 40_000


@pytest.fixture
def reader(monkeypatch):
    """Holds each large list until it is let go, and counts them."""

    class Reader:
        go, begun = asyncio.Event(), 0

    async def run(*arguments, real=Workers.run_stoppable):
        Reader.begun += 1
        await Reader.go.wait()
        return await real(*arguments)

    monkeypatch.setattr(Workers, "run_stoppable", run)
    yield Reader
    Reader.go.set()


def send(session, server, address, data=LARGE):
    async def status():
        headers = {"X-Forwarded-For": address}
        async with session.post(f"{server.url}/api/lists", data=data, headers=headers) as response:
            return response.status

    server.network_config.proxies = [ip_network("127.0.0.1")]
    return asyncio.create_task(status())


async def refused(sent, count):
    while sum(each.done() for each in sent) < count:
        await asyncio.sleep(0.01)
    return [each.result() for each in sent if each.done()]


@one_server
async def test_a_flood_is_refused_and_leaves_room_for_others(server, session, reader):
    flood = [send(session, server, "192.0.2.1") for _ in range(20)]
    assert await refused(flood, 18) == [429] * 18
    others = [send(session, server, f"192.0.2.{n}") for n in range(2, 7)]
    assert await refused(others, 3) == [429] * 3
    assert await send(session, server, "192.0.2.1", b"cat\ndog\nowl") == 200
    reader.go.set()
    assert sorted(await asyncio.gather(*flood, *others)) == [200] * 4 + [429] * 21
    assert await send(session, server, "192.0.2.1") == 200


@one_server
async def test_work_whose_sender_has_left_is_dropped(server, session, reader, monkeypatch):
    read = []

    async def body(*arguments, real=HttpRequest.body):
        read.append(await real(*arguments))
        return read[-1]

    monkeypatch.setattr(HttpRequest, "body", body)
    abandoned = [send(session, server, "192.0.2.1") for _ in range(2)]
    while len(read) < 2 or not reader.begun:
        await asyncio.sleep(0.01)
    for upload in abandoned:
        upload.cancel()
    await asyncio.wait(abandoned)
    # The server has seen those sockets close by the time that it has answered a later one.
    await send(session, server, "192.0.2.2", b"cat")
    reader.go.set()
    assert (await send(session, server, "192.0.2.2"), reader.begun) == (200, 2)


@one_server
async def test_a_small_file_that_unzips_takes_the_large_ones_way(server, session, reader):
    reader.go.set()
    assert await send(session, server, "192.0.2.1", workbook([["cat"], ["dog"]])) == 200
    assert await send(session, server, "192.0.2.1", b"PK\x03\x04 torn") == 400
    assert reader.begun == 2


async def test_work_that_has_begun_is_stopped_with_its_process():
    processes = []

    def check():
        processes.extend(
            c for c in psutil.Process().children() if worker_main.__name__ in c.cmdline()
        )
        if processes:
            raise ConnectionError

    with pytest.raises(ConnectionError):
        await Workers().run_stoppable(check, time.sleep, 600)
    assert not processes[0].is_running()
