"""What `serve --desktop` does in the browser, for someone who has no terminal to read."""

import asyncio
import html
import socket
import tempfile
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from yarl import URL

from aliasgame.services.links import with_key
from aliasgame.storage.opening import Place, read_deployment
from aliasgame.storage.store import StoreError

_TRIES, _TRY_SECONDS = 50, 0.2
_FAILURE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Alias</title>
<body style="font: 1.2rem system-ui; max-width: 36rem; margin: 4rem auto">
<h1>Alias couldn't start</h1><p>{cause}</p>"""


def open_running(place: Place) -> bool:
    """Opens the owner's page of the server that has the store, which may still be starting."""
    for _ in range(_TRIES):
        with suppress(StoreError, OSError):
            if deployment := asyncio.run(read_deployment(place)):
                url = URL(deployment.url)
                socket.create_connection((url.host, url.port or 0), _TRY_SECONDS).close()
                print(f"Alias is already running, at {url}")
                webbrowser.open(with_key(url, deployment.owner_key))
                return True
        time.sleep(_TRY_SECONDS)
    return False


def show_failure(cause: object) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as page:
        page.write(_FAILURE.format(cause=html.escape(str(cause))))
    webbrowser.open(Path(page.name).as_uri())
