"""What every request passes: the Host and Origin checks, errors as JSON, and security headers."""

import asyncio

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from aliasgame.rooms.saved import Unreadable
from aliasgame.rules.refusal import Refused
from aliasgame.server.front import Front
from aliasgame.server.host_names import name_in
from aliasgame.server.metrics import Metrics
from aliasgame.storage.store import Damaged, StoreError
from aliasgame.words.packs.messages import BadList

_BODY_SECONDS = 60.0
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
    " connect-src 'self' {sockets}; img-src 'self' data:; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_STATUSES = {
    "no_key": 401,
    "key_moved": 401,
    "not_the_owner": 403,
    "code_taken": 409,
    "too_large": 413,
    "key_full": 413,
    "address_full": 413,
    "server_busy": 429,
    "list_too_large": 413,
    "too_fast": 429,
    "opening_too_fast": 429,
    "wrong_codes": 429,
    "too_many_rooms": 429,
}


def as_json(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


async def body_of(request: web.Request, most: int, too_large: Exception) -> bytes:
    if (request.content_length or 0) > most:
        raise too_large
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return await request.clone(client_max_size=most + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except web.RequestPayloadError:
        raise web.HTTPBadRequest(text="the body's encoding can't be read") from None
    except (TimeoutError, ConnectionError):
        raise web.HTTPRequestTimeout(text="the body didn't arrive") from None


def guard(front: Front, metrics: Metrics) -> Middleware:
    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        front.notice_proxy(request)
        if not front.answers_to(request):
            metrics.refusals.labels("host").inc()
            return _unknown_name(request)
        if not front.is_own_page(request):
            metrics.refusals.labels("origin").inc()
            error = "another site's page may not use this server; behind a proxy, set --public-url"
            return as_json({"error": error, "code": "origin"}, 403)
        try:
            return await handler(request)
        except (Refused, BadList) as refusal:
            metrics.refusals.labels(refusal.code).inc()
            return _refusal(refusal)
        except Unreadable as error:
            return as_json({"error": str(error), "code": "damaged"}, 503)
        except Damaged as error:
            message = f"{error}; restore a backup"
            return as_json({"error": message, "code": "store_damaged"}, 503)
        except StoreError:
            # The cause may name the database's host or user, so only the log has it.
            message = "the store is down or full, so games can't be saved; the log says why"
            return as_json({"error": message, "code": "store_down"}, 503)
        except web.HTTPClientError as error:
            response = as_json({"error": (error.text or error.reason).strip()}, error.status)
            if "Allow" in error.headers:
                response.headers["Allow"] = error.headers["Allow"]
            return response

    return guarded


async def add_headers(front: Front, request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        policy = _POLICY.format(sockets=front.socket_sources(request))
        response.headers.update({**_HEADERS, "Content-Security-Policy": policy})


def _unknown_name(request: web.Request) -> web.Response:
    name = name_in(request.host)[:100]
    error = (
        f"this server doesn't answer to the name {name!r}. Open it by its IP address, or start it"
        f" with --allow-host {name or 'NAME'}; behind a proxy, pass --public-url or --trust-proxy"
    )
    if "text/html" in request.headers.get("Accept", ""):
        return web.Response(text=f"Alias: {error}.", status=403)
    return as_json({"error": error, "code": "host"}, 403)


def _refusal(refusal: Refused | BadList) -> web.Response:
    error = f"the list can't be used: {refusal}" if isinstance(refusal, BadList) else str(refusal)
    body = {"error": error, "code": refusal.code, "details": refusal.details}
    response = as_json(body, _STATUSES.get(refusal.code, 400))
    if response.status == 429:
        response.headers["Retry-After"] = str(60 * int(refusal.details.get("n", 0)) or 1)
    return response
