"""A Cloudflare quick tunnel, through the user's own `cloudflared`."""

import asyncio
import logging
import re
import shutil
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from yarl import URL

_log = logging.getLogger(__name__)

# It stands alone in a box, on standard error. Its own errors name api.trycloudflare.com.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
_START_SECONDS = 45.0
_HOW_TO_GET = """--share needs the program cloudflared, which is free and needs no account.
  macOS:    brew install cloudflared
  Windows:  winget install --id Cloudflare.cloudflared
  Linux:    https://github.com/cloudflare/cloudflared/releases"""


class NoTunnel(Exception):
    pass


def find_program() -> str:
    if (program := shutil.which("cloudflared")) is None:
        raise NoTunnel(_HOW_TO_GET)
    return program


@asynccontextmanager
async def tunnel(program: str, to: URL, on_end: Callable[[], None]) -> AsyncIterator[URL]:
    """Gives the public address. `on_end` is called if the tunnel stops by itself."""
    # The certificate is for the public name, and never for loopback.
    flags = ["--no-autoupdate", "--url", str(to), *["--no-tls-verify"] * (to.scheme == "https")]
    try:
        process = await asyncio.create_subprocess_exec(
            program,
            "tunnel",
            *flags,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
    except OSError as error:
        raise NoTunnel(f"{program} can't be run: {error.strerror}") from None
    assert process.stdout is not None
    watching = None
    try:
        address = await _address(process.stdout)
        watching = asyncio.create_task(_watch(process.stdout, on_end))
        yield address
    finally:
        if watching is not None:
            watching.cancel()
        # Asked politely, it would wait half a minute for open requests.
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _address(output: asyncio.StreamReader) -> URL:
    last: deque[str] = deque(maxlen=3)
    with suppress(TimeoutError):
        async with asyncio.timeout(_START_SECONDS):
            async for line in output:
                last.append(line.decode(errors="replace").strip())
                if found := _ADDRESS.search(last[-1]):
                    return URL(f"{found[0]}/")
    raise NoTunnel("\n  ".join(["cloudflared gave no address. The last that it said:", *last]))


async def _watch(output: asyncio.StreamReader, on_end: Callable[[], None]) -> None:
    # It would stop once nobody had read a pipeful.
    while await output.read(65536):
        pass
    _log.error("The tunnel has closed, so the game is no longer on the internet")
    on_end()
