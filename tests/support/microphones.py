"""A device's microphone, over a real socket."""

import asyncio

from aiohttp import WSMsgType

from tests.support.devices import PATIENCE

A_MESSAGE = 1024


async def wake(session, server, code):
    url = f"{server.url}/api/rooms/{code}/voice"
    async with asyncio.timeout(3 * PATIENCE):
        while (await (await session.post(url)).json())["state"] != "ready":
            await asyncio.sleep(0.05)


class Microphone:
    def __init__(self, session, server, device):
        self._session, self._device = session, device
        self._url = f"{server.url}/api/rooms/{device.code}/voice"

    async def open(self, **hello):
        """The reason that it was turned away, or None."""
        self.socket = await self._session.ws_connect(self._url)
        own = {"token": self._device.token, "player": self._device.player}
        await self.socket.send_json(own | hello)
        return (await self.receive("listening")).get("closed")

    async def send(self, sound):
        moment = self._device.view["moment"].to_bytes(4, "little")
        for at in range(0, len(sound), A_MESSAGE):
            samples = (sound[at : at + A_MESSAGE].clip(-1, 1) * 32767).astype("<i2")
            await self.socket.send_bytes(moment + samples.tobytes())

    async def receive(self, wanted="heard"):
        while (message := await self.socket.receive(PATIENCE)).type is WSMsgType.TEXT:
            if message.json()["type"] == wanted:
                return message.json()
        return {"closed": message.extra}
