import asyncio
import logging
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import platformdirs
import segno
import typer

from aliasgame.bots.model import in_folder
from aliasgame.cli.failure import fail
from aliasgame.cli.guess import Model


def serve(
    host: Annotated[
        str,
        typer.Option(
            envvar="ALIASGAME_HOST",
            help="The address to listen on. 127.0.0.1 keeps the game on this computer.",
        ),
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            envvar="ALIASGAME_PORT",
            min=0,
            max=65535,
            help="By default 8765, or the next free one. 0 is any free port.",
        ),
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(
            envvar="ALIASGAME_DB",
            metavar="PATH",
            help="The SQLite file that keeps the games. By default it is in your data folder.",
        ),
    ] = None,
    open_page: Annotated[
        bool | None,
        typer.Option(
            "--open/--no-open",
            envvar="ALIASGAME_OPEN",
            help="Open the game in this computer's browser. By default, when run in a terminal.",
        ),
    ] = None,
    model: Model = None,
) -> None:
    """Run the game's server."""
    try:
        if model is not None:
            in_folder(model)
    except ValueError as error:
        fail(error)
    if db and "://" in db:
        fail("--db takes the path of a SQLite file; this release has no other database")
    path = Path(db) if db else platformdirs.user_data_path("aliasgame", False) / "games.sqlite"
    open_page = sys.stdout.isatty() if open_page is None else open_page
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    if sys.platform == "win32":
        new_loop = None
    else:
        from uvloop import new_event_loop as new_loop
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(host, port, path.expanduser(), open_page, model))


async def _serve(
    host: str, port: int | None, path: Path, open_page: bool, model: Path | None
) -> None:
    # Imported here, so that the other commands don't wait for aiohttp.
    from yarl import URL

    from aliasgame.bots.crew import Crew
    from aliasgame.rooms.live import Surroundings
    from aliasgame.server.addresses import addresses_for
    from aliasgame.server.listen import CannotListen, listen
    from aliasgame.server.page import PageMissing
    from aliasgame.server.serving import serving
    from aliasgame.storage.sqlite import SqliteStore
    from aliasgame.storage.store import StoreError

    stop = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    try:
        listener = listen(host, port)
        around = Surroundings(SqliteStore(path), packs=path.parent / "packs")
        async with serving(listener, around, lambda: addresses_for(host), Crew(model)):
            own = "localhost" if host in ("0.0.0.0", "::") else host
            here, *others = (
                str(URL.build(scheme="http", host=each, port=listener.getsockname()[1], path="/"))
                for each in (own, *addresses_for(host))
            )
            announce(here, others, path)
            if open_page:
                _open_in_browser(here)
            await stop.wait()
    except (CannotListen, PageMissing, StoreError) as error:
        fail(error)


def announce(here: str, others: list[str], path: Path) -> None:
    print("\nAlias is ready.\n")
    if others:
        segno.make_qr(others[0]).terminal(sys.stdout, compact=True, border=2)
        print(f"\n  On a phone, on the same Wi-Fi:  {others[0]}")
        for url in others[1:]:
            print(f"  or, if that doesn't open:       {url}")
    print(f"  On this computer:               {here}\n")
    if others:
        print(
            "One person opens it and hosts a game. The others scan the code on the host's screen."
        )
    else:
        print("Other devices can't join: there is no network, or --host keeps the game here.")
    print(f"Word lists in {path.parent / 'packs'} are offered to every host.")
    print(f"Games are saved in {path}. Ctrl+C stops the server.", flush=True)


def _open_in_browser(url: str) -> None:
    # With no desktop, Python would start a text browser in this very terminal.
    has_desktop = sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    if has_desktop:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
