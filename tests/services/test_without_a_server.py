"""The services run on plain objects, as they must where there is no web server."""

import json
from types import SimpleNamespace
from unittest.mock import Mock

from aliasgame.hosts import host
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.runtime.registry import RoomRegistry
from aliasgame.services.context import Context
from aliasgame.services.device_session import DeviceSession
from aliasgame.services.routes.all import all_routes
from aliasgame.storage.opening import open_store
from tests.support.inline import Inline


async def post(context, path, body):
    async def read(*_limits):
        return body

    request = SimpleNamespace(address="", headers={}, query={}, content_length=len(body), body=read)
    request.check_still_wanted = lambda: None
    [route] = [each for each in all_routes(context) if each[:2] == ("POST", path)]
    return json.loads((await route.handler(request)).body)


async def test_a_list_is_read_and_a_room_is_opened_and_played(db):
    store = await open_store(db)
    await host.begin(store.hosts, "")
    registry = RoomRegistry(Dependencies(store, Inline()), lambda _: None)
    await registry.start()
    context, channel = Context(registry, Mock(), Mock(), "build"), Mock()

    assert len((await post(context, "/api/lists", b"cat\ndog"))["words"]) == 2
    opening = b'{"players": ["Ann", "Bo"], "settings": {"game": "together"}, "start": true}'
    room = await post(context, "/api/rooms", opening)
    session = DeviceSession(context, await registry.find(room["code"]), channel)
    await session.receive(json.dumps({"type": "hello", "token": room["token"]}).encode())
    welcome, update = map(json.loads, session.news())
    ready = {"about": update["moment"], "do": "ready", "fields": {"by": "p1"}}
    await session.receive(json.dumps({"type": "play", "id": "1", **ready}).encode())
    [update] = map(json.loads, session.news())

    assert (welcome["token"], list(update["you"]["secrets"])) == (room["token"], ["p1"])
    channel.send.assert_called_once_with(b'{"type":"done","id":"1"}')
    session.end()
    await registry.close()
