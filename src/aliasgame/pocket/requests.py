"""The page's requests, and the route that each is for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote

from aliasgame.services.requests import HttpError, Response, Route


@dataclass
class PageRequest:
    params: Mapping[str, str]
    query: Mapping[str, str]
    headers: Mapping[str, str]
    data: bytes
    cookies: Mapping[str, str] = field(default_factory=dict)
    address: str = ""
    unnamed_proxy: str | None = None

    @property
    def content_length(self) -> int:
        return len(self.data)

    async def body(self, most_bytes: int, too_large: Exception) -> bytes:
        if len(self.data) > most_bytes:
            raise too_large
        return self.data

    def check_still_wanted(self) -> None:
        """A page that goes takes its worker with it."""

    def home_pages(self) -> Sequence[tuple[str, bool]]:
        return ()


class Router:
    def __init__(self, routes: Sequence[Route]) -> None:
        self._routes = routes

    async def answer(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes
    ) -> Response:
        path, _, query = url.partition("?")
        for route in self._routes:
            if route.method == method and (params := _match(route.path, path)) is not None:
                values = dict(parse_qsl(query, keep_blank_values=True))
                return await route.handler(PageRequest(params, values, headers, body))
        raise HttpError(404, "there is no such route")


def _match(pattern: str, path: str) -> dict[str, str] | None:
    wanted, given = pattern.split("/"), path.split("/")
    if len(wanted) != len(given):
        return None
    params = {}
    for name, part in zip(wanted, given, strict=True):
        if name.startswith("{"):
            params[name.strip("{}")] = unquote(part)
        elif name != part:
            return None
    return params
