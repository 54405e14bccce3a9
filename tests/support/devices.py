"""Devices that speak the protocol over real sockets."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager

from aiohttp import WSMsgType
from jsonpatch import apply_patch

from tests.support.relay import Relay

PATIENCE = 20


class Device:
    def __init__(self, session, server, code, token=None):
        self._session, self._server = session, server
        self.code, self.token = code, token
        self.view = {}
        self.frames = []

    async def connect(self, **hello):
        url = f"{self._server.url}/api/rooms/{self.code}/socket"
        self.socket = await self._session.ws_connect(url)
        await self.socket.send_json({"type": "hello", "token": self.token, **hello})
        self.token = (await self.receive("welcome"))["token"]
        await self.receive("update")
        return self

    async def close(self):
        await self.socket.close()

    async def receive(self, *types):
        while True:
            self.frames.append(await self.socket.receive_str(timeout=PATIENCE))
            message = json.loads(self.frames[-1])
            if message["type"] == "update":
                self.view = apply_patch(self.view | message, message.get("patch", []))
            if message["type"] in types:
                return message

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.receive("update")

    async def catch_up(self):
        """Reads all that the server has for it: an answer is sent after any newer view."""
        await self._server.agreed(self.code)
        await self.socket.send_json({"type": "ping"})
        await self.receive("pong")
        return self

    async def ask(self, type_, **fields):
        """The refusal's code, or None if it was done."""
        await self.socket.send_json({"type": type_, "id": f"#{secrets.token_hex(6)}", **fields})
        return (await self.receive("done", "refusal")).get("code")

    async def do(self, type_, **fields):
        refusal = await self.ask(type_, **fields)
        assert refusal is None, self.frames[-1]

    def action(self, do, **fields):
        return {"about": self.view["moment"], "do": do, "fields": {"by": self.player, **fields}}

    async def put(self, what, body):
        """The status of an upload."""
        url = f"{self._server.url}/api/rooms/{self.code}/{what}"
        headers = {"Authorization": f"Bearer {self.token}"}
        async with self._session.put(url, json=body, headers=headers) as response:
            return response.status

    async def says(self, do, text, **fields):
        """Types a clue or a guess. Returns the refusal's code, or None."""
        await self.catch_up()
        return await self.ask("play", **self.action(do, text=text, **fields))

    async def play(self, do, **fields):
        await self.catch_up()
        await self.do("play", **self.action(do, **fields))

    @property
    def player(self):
        return next(iter(self.view["you"]["players"]), None)

    @property
    def game(self):
        return self.view["game"]

    @property
    def word(self):
        return next(iter(self.view["you"]["secrets"].values()), None)

    @property
    def seconds_left(self):
        return self.game["turn"]["timer"]["ends"] - self.view["now"]


async def open_room(session, server, names, **settings):
    """A device for each name; the first is the host. They fill Red and Blue by turns."""
    async with session.post(f"{server.url}/api/rooms", json={"settings": settings}) as response:
        room = await response.json()
    devices = []
    for name in names:
        token = None if devices else room["token"]
        devices.append(
            await Device(session, server.instance(len(devices)), room["code"], token).connect()
        )
        await devices[-1].do("join", name=name)
    return devices


async def closing_of(device):
    """The code and the reason with which its socket is closed."""
    while (message := await device.socket.receive(PATIENCE)).type is not WSMsgType.CLOSE:
        assert message.type is WSMsgType.TEXT, message
    return message.data, message.extra


async def begin(host, rival):
    """Starts the game, and the host's own turn in it."""
    await host.do("start")
    await rival.play("choose", number=3)
    await host.play("ready")


@asynccontextmanager
async def behind_a_relay(session, server, device):
    """The same device on a new socket, and the stretch of network that can stall it."""
    await device.close()
    with Relay(server.port) as relay:
        yield await Device(session, relay, device.code, device.token).connect(), relay
