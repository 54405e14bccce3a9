"""The model's first download, from a stand-in for the hub."""

import os
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.marks import needs_model
from tests.support.servers import MODEL, ServerProcess

pytestmark = pytest.mark.full


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        file = MODEL / Path(self.path).name
        body = file.read_bytes() if self.server.has_it and file.is_file() else b""
        self.send_response(200 if body else 404)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{len(body)}"')
        self.send_header("X-Repo-Commit", "a" * 40)
        self.end_headers()
        return body

    def do_GET(self):
        body = self.do_HEAD()
        self.wfile.write(body[:-1000])
        if self.path.endswith(".onnx"):
            self.server.may_finish.wait()
        self.wfile.write(body[-1000:])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.has_it, hub.may_finish = True, threading.Event()
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        yield hub
        hub.may_finish.set()
        hub.shutdown()


@pytest.fixture
def server(db, hub, tmp_path):
    env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HUB_CACHE": str(tmp_path)}
    with ServerProcess(db, env=env) as server:
        yield server


@needs_model
def test_the_page_shows_how_much_has_come(party, server, hub):
    ann = party.open()
    ann.tap(re.compile("^Play now, alone"))
    ann.sees(re.compile(r"downloading its model: [1-9]\d%"))
    hub.may_finish.set()
    expect(ann.page.locator(".computer-news")).to_have_count(0)
    assert server.json("/api/computer")["state"] == "ready"


def test_without_it_the_computer_says_that_it_is_weaker_and_plays(party, hub):
    hub.has_it = False
    ann = party.open()
    ann.tap(re.compile("^Play now, alone"))
    ann.sees("it guesses less well")
    ann.tap("Turn the timer")
    ann.type("quite an unusual contraption")
    expect(ann.page.locator(".guess").first).to_be_visible()
