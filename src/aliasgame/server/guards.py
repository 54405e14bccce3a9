"""What every request passes through: the Origin check, errors as JSON, and security headers."""

import logging
from collections.abc import Awaitable, Callable

import msgspec
from aiohttp import web

from aliasgame.rules.refusal import Refused
from aliasgame.storage.store import StoreError
from aliasgame.words.packs.messages import BadList

_log = logging.getLogger(__name__)

_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def as_json(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


@web.middleware
async def guard(request: web.Request, handler: _Handler) -> web.StreamResponse:
    origin = request.headers.get("Origin")
    if origin is not None and origin.partition("://")[2].lower() != request.host.lower():
        return as_json({"error": "another site's page may not use this server"}, 403)
    try:
        return await handler(request)
    except Refused as refusal:
        status = 413 if refusal.code == "too_large" else 400
        return as_json({"error": str(refusal), "code": refusal.code}, status)
    except BadList as bad:
        body = {"error": f"the list can't be used: {bad}", "code": bad.code, "details": bad.details}
        return as_json(body, 413 if bad.code == "list_too_large" else 400)
    except StoreError as error:
        _log.error("The store failed: %s", error)
        return as_json({"error": f"games can't be saved or loaded: {error}"}, 503)
    except web.HTTPClientError as error:
        response = as_json({"error": (error.text or error.reason).strip()}, error.status)
        if "Allow" in error.headers:
            response.headers["Allow"] = error.headers["Allow"]
        return response


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
