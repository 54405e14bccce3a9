import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from aliasgame.cli.database import Database, data_folder, place_from
from aliasgame.cli.failure import fail
from aliasgame.cli.guess import Model
from aliasgame.cli.listen import VoiceModel
from aliasgame.voice import model as voice


class Log(StrEnum):
    TEXT = "text"
    JSON = "json"


def _flag(name: str, meaning: str, *names: str, **more: Any) -> Any:
    variable = f"ALIASGAME_{name.upper().replace('-', '_')}"
    return typer.Option(*(names or [f"--{name}"]), envvar=variable, help=meaning, **more)


def serve(
    host: Annotated[
        str, _flag("host", "The address to listen on. 127.0.0.1 keeps the game on this computer.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        _flag(
            "port", "By default 8765, or the next free one. 0 is any free one.", min=0, max=65535
        ),
    ] = None,
    db: Database = None,
    open_page: Annotated[
        bool | None,
        _flag(
            "open",
            "Open the game in this computer's browser. By default, when run in a terminal.",
            "--open/--no-open",
        ),
    ] = None,
    desktop: Annotated[
        bool,
        _flag(
            "desktop",
            "Run with no terminal: the page stops the server, and a second start opens the first.",
        ),
    ] = False,
    share: Annotated[
        bool, _flag("share", "Put the game on the internet, through a cloudflared tunnel.")
    ] = False,
    public_url: Annotated[
        str | None, _flag("public-url", "The address in links and QR codes.", metavar="URL")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        _flag(
            "trust-proxy", "A proxy whose X-Forwarded headers are believed.", metavar="IP[/BITS]"
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        _flag("allow-host", "A name to answer to, beside this computer's own.", metavar="NAME"),
    ] = None,
    tls_cert: Annotated[
        Path | None, _flag("tls-cert", "Serve HTTPS, with this PEM certificate.", metavar="FILE")
    ] = None,
    tls_key: Annotated[Path | None, _flag("tls-key", "Its private key.", metavar="FILE")] = None,
    limit: Annotated[
        list[str] | None,
        _flag(
            "limit", "Change a limit, such as rooms=500. May be repeated.", metavar="NAME=NUMBER"
        ),
    ] = None,
    log: Annotated[
        Log | None, _flag("log", "By default text in a terminal, and otherwise JSON.")
    ] = None,
    packs: Annotated[
        Path | None,
        _flag("packs", "A folder of word lists to offer to every host.", metavar="FOLDER"),
    ] = None,
    model: Model = None,
    voice_model: VoiceModel = voice.DEFAULT,
) -> None:
    """Run the game's server."""
    # Imported here, so that the other commands don't wait for aiohttp.
    from aliasgame.bots.model import in_folder
    from aliasgame.cli.running import Plan, run
    from aliasgame.policy.limits import read_limits
    from aliasgame.runtime.dependencies import PacksFolder
    from aliasgame.server.http.host_names import read_names
    from aliasgame.server.http.network_config import read_proxies, read_public_url
    from aliasgame.server.process.logs import start_logging
    from aliasgame.server.process.tls import tls_from
    from aliasgame.server.process.tunnel import NoTunnel, find_program

    place = place_from(db)
    own_packs = (place.parent if isinstance(place, Path) else data_folder()) / "packs"
    if share and public_url:
        fail("--share gets its own address, so it can't go with --public-url")
    try:
        if model is not None:
            in_folder(model)
        voice.check(voice_model)
        plan = Plan(
            host=host,
            port=port,
            place=place,
            packs=PacksFolder(packs or own_packs, is_for_all=packs is not None),
            model=model,
            voice_model=voice_model,
            limits=read_limits(limit or ()),
            public_url=read_public_url(public_url) if public_url else None,
            proxies=read_proxies(trust_proxy or ()),
            names=read_names(allow_host or ()),
            tls=tls_from(tls_cert, tls_key),
            tunnel_program=find_program() if share else None,
            opens_page=(desktop or sys.stdout.isatty()) if open_page is None else open_page,
            is_desktop=desktop,
        )
    except (ValueError, NoTunnel, voice.NoModel) as error:
        fail(error)
    start_logging(as_json=log is Log.JSON if log else not sys.stderr.isatty())
    run(plan)
