"""Which room a request is about, and which device or host sent it."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from aiohttp import web

from aliasgame.hosts.host import Host
from aliasgame.rooms.live import LiveRoom
from aliasgame.rooms.tokens import device_of, token_or_new

Find = Callable[[web.Request], Awaitable[LiveRoom]]


class Identify(Protocol):
    async def __call__(self, request: web.Request, may_have_moved: bool = False) -> Host: ...


def token_asking(request: web.Request) -> str:
    return token_or_new(request.headers.get("Authorization", "").removeprefix("Bearer "))


def device_asking(request: web.Request) -> str:
    return device_of(token_asking(request))
