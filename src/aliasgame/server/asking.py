"""Which room a request is about, and which device sent it."""

from collections.abc import Awaitable, Callable

from aiohttp import web

from aliasgame.rooms.live import LiveRoom
from aliasgame.rooms.tokens import device_of, token_or_new

Find = Callable[[web.Request], Awaitable[LiveRoom]]


def device_asking(request: web.Request) -> str:
    return device_of(token_or_new(request.headers.get("Authorization", "").removeprefix("Bearer ")))
