"""A key's rooms. Each keeps its host's token, sealed, so that any device with the key can host."""

from aliasgame.hosts.host import Host, check_space
from aliasgame.protocol.commands import NewRoom
from aliasgame.protocol.hosts import ListedRoom, RoomAccess, RoomSummary
from aliasgame.rooms import keeping, saved
from aliasgame.rooms.house import House
from aliasgame.rooms.tokens import device_of, new_token, sealed, unsealed
from aliasgame.storage.store import Opening


class HostsRooms:
    def __init__(self, house: House) -> None:
        self._house, self._limits = house, house.around.limits
        self._hosts = house.around.store.hosts

    async def open(self, host: Host, request: NewRoom) -> tuple[str, str]:
        """Returns its code and its host's token."""
        await check_space(self._hosts, self._limits, host.id, host.address)
        token, opening = new_token(), Opening(address=host.address)
        if host.key:
            opening = opening._replace(host=host.id, token=sealed(token, host.key))
        return await self._house.open(request, token, opening), token

    async def check_space(self, code: str, more: int) -> None:
        """A room's words count against whoever opened it, whoever sends them."""
        if row := await self._hosts.room(code):
            await check_space(self._hosts, self._limits, row.host, row.address, more)

    async def listed(self, host: Host) -> list[ListedRoom]:
        return [
            ListedRoom(
                row.code,
                saved.read(row.summary or b"", RoomSummary),
                row.used_at,
                keeping.expiry(self._limits, row.used_at, row.is_kept),
            )
            for row in await self._hosts.rooms(host.id)
        ]

    async def adopt(self, host: Host, code: str, token: str) -> None:
        """A room that has no key becomes this one's, if the token is its opener's."""
        row = await self._hosts.room(code)
        if row is None or row.host is not None:
            return
        live = await self._house.find(code)
        if live is not None and live.room.opener == device_of(token):
            row = row._replace(summary=keeping.summary_of(live.room))
            await self._hosts.assign(row, host.id, sealed(token, host.key))

    async def _token_for(self, host: Host, code: str) -> str | None:
        row = await self._hosts.room(code)
        return unsealed(row.token, host.key) if row and row.token and row.host == host.id else None

    async def access(self, host: Host, code: str) -> RoomAccess | None:
        """None unless the room is this key's, and its token still holds a seat or the role."""
        token = await self._token_for(host, code)
        live = await self._house.find(code) if token else None
        if not (token and live and live.room.has_device(device := device_of(token))):
            return None
        return RoomAccess(token, device in live.presence.devices)

    async def delete(self, host: Host, code: str) -> bool:
        """The owner may delete any room, even one that nobody can open."""
        row = await self._hosts.room(code)
        if row is None or not (host.is_owner or row.host == host.id):
            return False
        await self._house.delete([code])
        return True
