"""The machine's own WebKit and Firefox, which Playwright can't drive."""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from tests.support.chromium import HOME_NETWORK
from tests.support.postgres import free_port
from tests.support.servers import DIRECT

PATIENCE_SECONDS = 40

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class Failed(Exception):
    pass


def eventually(attempt):
    """Its first true answer."""
    ends, why = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < ends:
        try:
            if answer := attempt():
                return answer
        except (Failed, OSError) as error:
            why = error
        time.sleep(0.05)
    raise AssertionError(f"it never came: {why}")


class Window:
    def __init__(self, command, host):
        """`command` takes Marionette's name for one, WebDriver's path, and its fields."""
        self._command, self.host = command, host

    def go(self, url):
        self._command("Navigate", "url", {"url": url})

    def run(self, script, *arguments):
        return self._command("ExecuteScript", "execute/sync", {"script": script, "args": arguments})

    def click(self, xpath):
        eventually(lambda: self._on(xpath, "ElementClick", "click"))

    def type(self, xpath, text):
        eventually(lambda: self._on(xpath, "ElementSendKeys", "value", text=text))

    def _on(self, xpath, name, path, **fields):
        found = self._command("FindElement", "element", {"using": "xpath", "value": xpath})[
            _ELEMENT
        ]
        self._command(name, f"element/{found}/{path}", {"id": found, **fields})
        return True


def _program(*names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"no {names[0]} on PATH: `sudo apt install {package}`")


@contextmanager
def _running(*command, **how):
    how = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **how}
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            family = psutil.Process(process.pid).children(recursive=True)
            process.terminate()
            for child in psutil.wait_procs(family, 1)[1]:
                child.kill()


@contextmanager
def webkit(folder):
    driver = _program("WebKitWebDriver", package="webkit2gtk-driver")
    display = [_program("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    port, session = free_port(), ""

    def command(_name, path, fields):
        url = f"http://127.0.0.1:{port}/session{session}/{path}".rstrip("/")
        try:
            with DIRECT.open(url, json.dumps(fields).encode(), PATIENCE_SECONDS) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as error:
            raise Failed(error.read()) from None

    with ExitStack() as stack:
        screen = stack.enter_context(_running(*display, stdout=subprocess.PIPE, text=True))
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        env["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        stack.enter_context(_running(driver, f"--port={port}", env=env))
        session = "/" + eventually(lambda: command("", "", {"capabilities": {}}))["sessionId"]
        yield Window(command, "127.0.0.1")


@contextmanager
def firefox(folder):
    program, port = _program("firefox-esr", "firefox", package="firefox-esr"), free_port()
    # Every name leads to this computer, so nothing leaves it.
    settings = {
        "marionette.port": port,
        "network.dns.forceResolve": "127.0.0.1",
        "network.proxy.type": 0,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (folder / "user.js").write_text("".join(lines))

    def receive():
        length = b"".join(iter(lambda: line.read(1) or b":", b":"))
        return json.loads(line.read(int(length)))

    def command(name, _path, fields):
        body = json.dumps([0, 1, f"WebDriver:{name}", fields]).encode()
        line.write(b"%d:%s" % (len(body), body))
        line.flush()
        *_, error, answer = receive()
        if error:
            raise Failed(error["message"])
        return answer.get("value")

    flags = ["--headless", "--marionette", "--no-remote", "--profile", str(folder)]
    with (
        _running(program, *flags, env={"PATH": os.environ["PATH"], "HOME": str(folder)}),
        eventually(lambda: socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)) as link,
        link.makefile("rwb") as line,
    ):
        receive()
        command("NewSession", "", {})
        command("SetWindowRect", "", {"width": 500, "height": 850})
        yield Window(command, HOME_NETWORK)
