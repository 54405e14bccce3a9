"""The page's files, held in memory. Each is compressed once, when it is first asked for."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from aiohttp import web

from aliasgame.policy.codes import read_code

_BUILT = Path(__file__).parent.parent / "static"
# Not left to the system's table, which on Windows can call JavaScript text/plain.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain; charset=utf-8",
}


class PageMissing(Exception):
    pass


@dataclass(frozen=True)
class _File:
    content_type: str
    body: bytes
    built_zipped: bytes | None
    """The build has compressed the first load's largest files, harder."""

    @cached_property
    def zipped(self) -> bytes:
        return self.built_zipped or gzip.compress(self.body)


class Page:
    def __init__(self) -> None:
        if not (_BUILT / "index.html").exists():
            raise PageMissing("the page hasn't been built; run `pip install -e .` in the checkout")
        bodies = {path.name: path.read_bytes() for path in sorted(_BUILT.iterdir())}
        self.build = hashlib.sha256(b"".join(bodies.values())).hexdigest()[:12]
        bodies["index.html"] = bodies["index.html"].replace(b"{build}", self.build.encode())
        self._files = {
            name: _File(_TYPES[Path(name).suffix], body, bodies.get(f"{name}.gz"))
            for name, body in bodies.items()
            if Path(name).suffix in _TYPES
        }

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._home),
            web.get("/static/{name}", self._static),
            web.get("/{code}", self._room),
        ]

    async def _home(self, request: web.Request) -> web.Response:
        return self._answer(request, "index.html")

    async def _static(self, request: web.Request) -> web.Response:
        return self._answer(request, request.match_info["name"])

    async def _room(self, request: web.Request) -> web.Response:
        if read_code(request.match_info["code"]) is not None:
            return await self._home(request)
        if "text/html" not in request.headers.get("Accept", ""):
            raise web.HTTPNotFound
        # Someone mistyped the address. The page can tell them, and offer to try again.
        response = await self._home(request)
        if response.status == 200:
            response.set_status(404)
        return response

    def _answer(self, request: web.Request, name: str) -> web.Response:
        file = self._files.get(name)
        if file is None:
            raise web.HTTPNotFound
        # A browser asks each time, so that an upgrade never leaves it with half an old page.
        headers = {"ETag": f'W/"{self.build}"', "Cache-Control": "no-cache"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        headers |= {"Content-Type": file.content_type, "Vary": "Accept-Encoding"}
        if name == "index.html":
            headers |= {
                "Link": self._early_hint(request),
                "Vary": "Accept-Encoding, Accept-Language",
            }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.zipped, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=file.body, headers=headers)

    def _early_hint(self, request: web.Request) -> str:
        """The page's words can then come beside its script, and not after it."""
        asked = re.findall(
            r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower()
        )
        names = (f"text-{code}.json" for code in asked)
        name = next((each for each in names if each in self._files), "text-en.json")
        return f"<static/{name}>; rel=preload; as=fetch; crossorigin"
