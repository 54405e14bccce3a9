"""A Cloudflare quick tunnel, through the user's own `cloudflared`."""

import asyncio
import logging
import os
import re
import shutil
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from yarl import URL

_log = logging.getLogger(__name__)

# It stands alone in a box, on standard error. Its own errors name api.trycloudflare.com.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
# A quick tunnel has one connection, so these lines are about the whole of it.
_CONNECTED = "Registered tunnel connection"
_LOST = re.compile("Lost connection with the edge|Retrying connection|Connection terminated")
_START_SECONDS = 45.0
_HOW_TO_GET = """--share needs the program cloudflared, which is free and needs no account.
  macOS:    brew install cloudflared
  Windows:  winget install --id Cloudflare.cloudflared
  Linux:    https://github.com/cloudflare/cloudflared/releases"""
_NO_ADDRESS = "cloudflared gave no address."
_NO_CONNECTION = (
    "cloudflared got an address, but couldn't connect to Cloudflare."
    " This network may block outgoing TCP port 7844."
)


class NoTunnel(Exception):
    pass


def find_program() -> str:
    if (program := shutil.which("cloudflared")) is None:
        raise NoTunnel(_HOW_TO_GET)
    return program


@asynccontextmanager
async def tunnel(program: str, to: URL, on_end: Callable[[], None]) -> AsyncIterator[URL]:
    """Gives the public address, once connected. `on_end` is called if it stops by itself."""
    with TemporaryDirectory(prefix="aliasgame-", ignore_cleanup_errors=True) as folder:
        # It would otherwise read the user's own file, whose rules come before --url.
        configuration = Path(folder, "cloudflared.yml")
        configuration.write_text("loglevel: info\n", "utf-8")
        process = await _start(program, to, configuration)
        assert process.stdout is not None
        watching = None
        try:
            address = await _connected(process.stdout)
            watching = asyncio.create_task(_watch(process.stdout, on_end))
            yield address
        finally:
            if watching is not None:
                watching.cancel()
            # Asked politely, it would wait half a minute for open requests.
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _start(program: str, to: URL, configuration: Path) -> asyncio.subprocess.Process:
    # Its default is QUIC, over UDP, which many schools and hotels block.
    flags = ["--config", str(configuration), "--no-autoupdate", "--protocol", "http2"]
    # The certificate is for the public name, and never for loopback.
    flags += ["--url", str(to), *["--no-tls-verify"] * (to.scheme == "https")]
    try:
        return await asyncio.create_subprocess_exec(
            program,
            "tunnel",
            *flags,
            # Its variables are the user's own configuration too: TUNNEL_NAME starts their tunnel.
            env={name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
    except OSError as error:
        raise NoTunnel(f"{program} can't be run: {error.strerror}") from None


async def _connected(output: asyncio.StreamReader) -> URL:
    address = None
    last: deque[str] = deque(maxlen=3)
    with suppress(TimeoutError):
        async with asyncio.timeout(_START_SECONDS):
            while (line := await _next_line(output)) is not None:
                last.append(line)
                if address is None and (found := _ADDRESS.search(line)):
                    address = URL(f"{found[0]}/")
                elif address is not None and _CONNECTED in line:
                    return address
    cause = _NO_ADDRESS if address is None else _NO_CONNECTION
    raise NoTunnel("\n  ".join([f"{cause} The last that it said:", *last]))


async def _watch(output: asyncio.StreamReader, on_end: Callable[[], None]) -> None:
    """Good news is a warning too, since a terminal shows nothing lower."""
    is_up, last = True, ""
    while (line := await _next_line(output)) is not None:
        last = line or last
        if is_up and _LOST.search(line):
            is_up = False
            _log.warning("The tunnel has lost its connection to Cloudflare, and is trying again")
        elif not is_up and _CONNECTED in line:
            is_up = True
            _log.warning("The tunnel is connected again, at the same address")
    _log.error(
        "The tunnel has closed, so the game is no longer on the internet."
        " Start the game again for a new address. The last that cloudflared said: %s",
        last or "nothing",
    )
    on_end()


async def _next_line(output: asyncio.StreamReader) -> str | None:
    try:
        line = await output.readline()
    except ValueError:
        # It was too long, and is dropped. The program would stop if its pipe were left unread.
        return ""
    return line.decode(errors="replace").strip() if line else None
