"""`serve`, from its checked flags until it is stopped."""

import asyncio
import logging
import os
import signal
import ssl
import sys
import threading
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial
from ipaddress import ip_network
from pathlib import Path

from yarl import URL

from aliasgame.bots.manager import BotManager
from aliasgame.bots.threaded_guesser import ThreadedGuesser
from aliasgame.cli import desktop
from aliasgame.cli.failure import fail
from aliasgame.cli.greeting import greet, open_in_browser
from aliasgame.hosts.host import owner_key
from aliasgame.policy.limits import Limits
from aliasgame.runtime.clock import steady_clock
from aliasgame.runtime.dependencies import Dependencies, PacksFolder
from aliasgame.server.http.host_names import full_name, name_in
from aliasgame.server.http.network_config import Network, NetworkConfig
from aliasgame.server.http.page import PageMissing
from aliasgame.server.process.addresses import addresses_for
from aliasgame.server.process.event_loop import new_loop
from aliasgame.server.process.gc_tuning import collect_rarely
from aliasgame.server.process.listen import CannotListen, listen
from aliasgame.server.process.tunnel import NoTunnel, tunnel
from aliasgame.server.process.worker import Workers
from aliasgame.server.serving import serving
from aliasgame.services.links import with_key
from aliasgame.storage.opening import Place, open_store, shown
from aliasgame.storage.store import InUse, StoreError
from aliasgame.voice.transcriber import Transcriber

_log = logging.getLogger(__name__)

_STOP_SECONDS = 4.0
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Plan:
    host: str
    port: int | None
    place: Place
    packs: PacksFolder
    model: Path | None
    voice_model: str
    limits: Limits
    public_url: URL | None
    proxies: list[Network]
    names: set[str]
    tls: ssl.SSLContext | None
    tunnel_program: str | None
    opens_page: bool
    is_desktop: bool


def run(plan: Plan) -> None:
    _allow_files(2 * plan.limits.sockets + 240)
    try:
        with (
            suppress(KeyboardInterrupt, asyncio.CancelledError),
            asyncio.Runner(loop_factory=new_loop) as runner,
        ):
            runner.run(_serve(plan))
    except (CannotListen, NoTunnel, PageMissing, StoreError) as error:
        if plan.is_desktop:
            if isinstance(error, InUse) and desktop.open_running(plan.place):
                return
            desktop.show_failure(error)
        fail(error)


async def _serve(plan: Plan) -> None:
    stop = partial(_stop, asyncio.current_task())
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
    # The store comes first for a second double-click, to which the first one's port is taken.
    store = await open_store(plan.place) if plan.is_desktop else None
    listener = listen(plan.host, plan.port)
    store = store or await open_store(plan.place)
    clock = steady_clock(await store.time())
    deps = Dependencies(
        store,
        Workers(),
        clock,
        packs=plan.packs,
        limits=plan.limits,
        stop_server=stop if plan.is_desktop else None,
    )
    network_config = NetworkConfig(lambda: addresses_for(plan.host), plan.public_url, plan.proxies)
    network_config.names = {*plan.names, name_in(plan.host)}
    threading.Thread(target=lambda: network_config.names.add(full_name()), daemon=True).start()

    def at(host: str) -> URL:
        scheme = "https" if plan.tls else "http"
        return URL.build(scheme=scheme, host=host, port=listener.getsockname()[1], path="/")

    here = at("localhost" if plan.host in ("0.0.0.0", "::") else plan.host)
    home, bot_manager, transcriber = (
        plan.public_url or here,
        BotManager(ThreadedGuesser(plan.model)),
        Transcriber(plan.voice_model),
    )
    async with AsyncExitStack() as stack:
        registry = await stack.enter_async_context(
            serving(listener, deps, network_config, bot_manager, transcriber, str(home), plan.tls)
        )
        if plan.tunnel_program:
            own = listener.getsockname()[0]
            own = _LOOPBACK.get(own, own)
            # Otherwise everyone on the internet would count as one address.
            network_config.tunnel = ip_network(own)
            print("Opening a tunnel…", flush=True)
            network_config.public_url = await stack.enter_async_context(
                tunnel(
                    plan.tunnel_program,
                    at(own).origin(),
                    lambda: setattr(network_config, "public_url", None),
                )
            )
        others = [at(address) for address in network_config.addresses()]
        link = with_key(here, await owner_key(store.hosts))
        is_shared = bool(plan.tunnel_program)
        greet(
            here, others, network_config.public_url, is_shared, shown(plan.place), plan.packs, link
        )
        _log.info("Serving", extra={"port": here.port, "store": shown(plan.place)})
        if plan.opens_page:
            open_in_browser(link)
        await collect_rarely(lambda: sum(len(live.presence.listeners) for live in registry.rooms))


def _stop(main: "asyncio.Task[None] | None") -> None:
    if main is not None and not main.cancelling():
        _log.info("Stopping")
        main.cancel()
        # All that was confirmed is saved, so a database or a thread that hangs needn't be awaited.
        timer = threading.Timer(_STOP_SECONDS, os._exit, [0])
        timer.daemon = True
        timer.start()


def _allow_files(count: int) -> None:
    """Each socket is an open file, and many systems start a program with room for only 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
