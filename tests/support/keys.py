"""Someone with a host's key, who speaks the routes."""

from aliasgame.policy.tokens import new_token
from aliasgame.protocol.hosts import KEY_HEADER
from tests.support.devices import Device


def words(count, start="word"):
    return [{"word": f"{start} {n}"} for n in range(count)]


class KeyHolder:
    def __init__(self, session, server, key=None, **headers):
        self._session, self._server = session, server
        self.key, self._headers = key or new_token(), headers

    async def ask(self, method, path, body=None, token=None):
        headers = {KEY_HEADER: self.key, **self._headers}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        url = f"{self._server.url}/api/{path}"
        response = await self._session.request(method, url, json=body, headers=headers)
        await response.read()
        return response

    async def json(self, method, path, body=None, token=None):
        response = await self.ask(method, path, body, token)
        assert response.ok, await response.text()
        return await response.json()

    async def refusal(self, method, path, body=None, token=None):
        return (await (await self.ask(method, path, body, token)).json()).get("code")

    async def open(self, **body):
        return await self.json("POST", "rooms", body)

    async def host(self, **body):
        room = await self.open(**body)
        return await Device(self._session, self._server, room["code"], room["token"]).connect()

    async def save(self, name, entries):
        return await self.json("POST", "host/lists", {"name": name, "words": entries})

    async def view(self):
        return await self.json("GET", "host")

    async def codes(self):
        return [room["code"] for room in (await self.view())["rooms"]]
