"""Serves site/ to this computer alone, and opens it: `python -m tools.site.serve [PORT]`."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from aliasgame.cli.greeting import open_in_browser

# Always the same, since a browser keeps its games by the port.
_PORT = 8764


def serve(port: int) -> None:
    files = partial(SimpleHTTPRequestHandler, directory=Path(__file__).parents[2] / "site")
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), files)
    except OSError as error:
        raise SystemExit(f"Can't use port {port} ({error.strerror}): make pocket PORT=…") from None
    url = f"http://localhost:{server.server_port}/"
    print(f"The game is at {url}. Ctrl+C stops serving it.", flush=True)
    open_in_browser(url)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    serve(int(sys.argv[1]) if sys.argv[1:] else _PORT)
