"""A stand-in for the model hub, on loopback."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append((self.command, self.path))
        revision, _, name = self.path.partition("/resolve/")[2].partition("/")
        body = self.server.files.get(name, b"")
        self.send_response(200 if body else 404)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", "a" * 40 if revision == "main" else revision)
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@contextmanager
def stand_in_hub(cache):
    """It serves `files` as every model's, and notes in `asked` each request.

    A process with its `variables` goes to it, and keeps everything in `cache`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as hub:
        hub.files, hub.asked, hub.cache = {}, [], cache
        hub.variables = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(cache),
            "HF_HUB_CACHE": str(cache),
            "HF_HUB_OFFLINE": "0",
            "XDG_CACHE_HOME": str(cache),
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
