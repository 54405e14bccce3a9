"""Turns aiohttp's requests into the services' own, and their responses into aiohttp's."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import cached_property

from aiohttp import web

from aliasgame.server.http.network_config import NetworkConfig
from aliasgame.services.requests import HttpError, Response, Route

_BODY_SECONDS = 60.0


class HttpRequest:
    def __init__(self, request: web.Request, network_config: NetworkConfig) -> None:
        self._request, self._network_config = request, network_config
        self.params, self.headers = request.match_info, request.headers
        self.unnamed_proxy = network_config.unnamed_proxy

    @property
    def query(self) -> Mapping[str, str]:
        return self._request.query

    @property
    def cookies(self) -> Mapping[str, str]:
        return self._request.cookies

    @property
    def content_length(self) -> int | None:
        return self._request.content_length

    @cached_property
    def address(self) -> str:
        return self._network_config.visitor(self._request)

    async def body(self, most_bytes: int, too_large: Exception) -> bytes:
        if (self.content_length or 0) > most_bytes:
            raise too_large
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                return await self._request.clone(client_max_size=most_bytes + 1).read()
        except web.HTTPRequestEntityTooLarge:
            raise too_large from None
        except web.RequestPayloadError:
            raise HttpError(400, "the body's encoding can't be read") from None
        except (TimeoutError, ConnectionError):
            raise HttpError(408, "the body didn't arrive") from None

    def check_still_wanted(self) -> None:
        transport = self._request.transport
        if transport is None or transport.is_closing():
            raise HttpError(408, "the connection was closed")

    def home_pages(self) -> Sequence[tuple[str, bool]]:
        return self._network_config.home_pages(self._request)


def web_route(route: Route, network_config: NetworkConfig) -> web.RouteDef:
    async def handle(request: web.Request) -> web.Response:
        return web_response(await route.handler(HttpRequest(request, network_config)))

    return web.route(route.method, route.path, handle)


def web_response(response: Response) -> web.Response:
    return web.Response(body=response.body, status=response.status, headers=response.headers)
