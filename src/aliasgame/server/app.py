"""The aiohttp application: the services' routes, the sockets, the page and an operator's routes."""

from functools import partial

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from aliasgame.bots.shared_guesser import SharedGuesser
from aliasgame.runtime.registry import RoomRegistry
from aliasgame.server.http.adapter import web_route
from aliasgame.server.http.middleware import add_headers, guard
from aliasgame.server.http.network_config import NetworkConfig
from aliasgame.server.http.page import Page
from aliasgame.server.http.unread_bodies import discard_unread_bodies
from aliasgame.server.metrics import Metrics
from aliasgame.server.sockets.microphones import MicrophoneRoutes
from aliasgame.server.sockets.room_sockets import RoomSockets
from aliasgame.services.context import Context
from aliasgame.services.requests import Request, Response, Route, as_json
from aliasgame.services.routes.all import all_routes
from aliasgame.voice.transcriber import Transcriber


def make_app(
    registry: RoomRegistry,
    network_config: NetworkConfig,
    guesser: SharedGuesser,
    transcriber: Transcriber,
) -> web.Application:
    page, metrics = Page(), Metrics()
    context = Context(registry, metrics, guesser, page.build)
    metrics.watch(context)
    sockets = RoomSockets(context, network_config, metrics)
    microphones = MicrophoneRoutes(context, network_config, transcriber)

    async def show_health(_request: Request) -> Response:
        await registry.health.examine()
        return as_json({"ok": True})

    async def show_metrics(_request: Request) -> Response:
        body = generate_latest(metrics.collectors)
        return Response(body, {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    async def show_computer(_request: Request) -> Response:
        return as_json(guesser.state)

    routes = [
        Route("GET", "/healthz", show_health),
        Route("GET", "/metrics", show_metrics),
        Route("GET", "/api/computer", show_computer),
        *all_routes(context),
        *microphones.routes(),
    ]
    app = web.Application(middlewares=[discard_unread_bodies(), guard(network_config, metrics)])
    app.add_routes(
        [
            *(web_route(route, network_config) for route in routes),
            web.get("/api/rooms/{code}/socket", sockets.serve),
            web.get("/api/rooms/{code}/voice", microphones.serve),
            *page.routes(),
        ]
    )
    app.on_response_prepare.append(partial(add_headers, network_config))
    app.on_shutdown.extend([sockets.close, microphones.close])
    return app
