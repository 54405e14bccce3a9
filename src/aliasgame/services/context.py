"""What all the routes and all the devices' sessions share."""

from aliasgame.bots.shared_guesser import SharedGuesser
from aliasgame.hosts.host import Host, check_key, check_not_moved, identify
from aliasgame.policy.rate_limiter import RateLimiter
from aliasgame.protocol.hosts import KEY_HEADER
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.runtime.registry import RoomRegistry
from aliasgame.services.address_limits import AddressLimits
from aliasgame.services.requests import HttpError, Request
from aliasgame.services.solo_play import SoloPlay
from aliasgame.services.usage import Usage
from aliasgame.services.work_queues import WorkQueues

_SECONDS_AT_ONCE = 10


class Context:
    def __init__(
        self, registry: RoomRegistry, usage: Usage, guesser: SharedGuesser, build: str
    ) -> None:
        """`build` names the page that is served, so that an older one can reload."""
        self.registry, self.deps, self.usage, self.build = registry, registry.deps, usage, build
        self.addresses = AddressLimits(registry)
        self.queues = WorkQueues(self.addresses, self.deps.slow_work)
        self.solo = SoloPlay(self.deps, guesser)
        rate = self.deps.limits.messages_a_second
        self.message_rate = RateLimiter(_SECONDS_AT_ONCE * rate, rate)

    async def room_of(self, request: Request) -> LiveRoom:
        live = await self.addresses.find(request.address, request.params["code"])
        if live is None:
            raise HttpError(404, "there is no room with that code")
        return live

    async def host_of(self, request: Request, may_have_moved: bool = False) -> Host:
        hosts = self.deps.store.hosts
        host = await identify(hosts, request.headers.get(KEY_HEADER), request.address)
        if not may_have_moved:
            await check_not_moved(hosts, host)
        return host

    async def keyholder(self, request: Request, may_have_moved: bool = False) -> Host:
        """For a route that can't do without a key."""
        check_key(request.headers.get(KEY_HEADER, ""))
        return await self.host_of(request, may_have_moved)
