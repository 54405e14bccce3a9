"""A plain static host for site/, and a phone that installs the game from it."""

import re
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
from playwright.sync_api import Error, expect

from tests.support.chromium import FLAGS, PHONE, find_chromium
from tests.support.party import Screen

SITE = Path(__file__).parents[2] / "site"
HOW_TO_BUILD = "there is no site/: run `make site`"
PATH = "/games/alias/"
READY = "Ready to play with no signal"
DOWNLOAD_MS = 90_000

FIND_ENGINE = """
import asyncio, gc
from aliasgame.pocket.engine import Engine
if "engine" not in globals():
    gc.unfreeze()
    [engine] = [each for each in gc.get_objects() if isinstance(each, Engine)]
    gc.freeze()
"""
_WAIT_FOR_MODEL = f"""{FIND_ENGINE}
while (state := engine._bots.guesser.state.state) not in ("ready", "weaker"):
    await asyncio.sleep(0.1)
state
"""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        host = self._host
        if not self.path.startswith(PATH):
            host.strays.append(self.path)
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(PATH)
        # So that a site which is swapped for an older copy isn't answered with "not modified".
        del self.headers["If-Modified-Since"]
        return super().do_GET()

    def copyfile(self, source, target):
        body = source.read()
        is_cut = self._host.is_cut(self.path)
        if not is_cut:
            self._host.sent.append(self.path)
        with suppress(ConnectionError):
            target.write(body[: len(body) // 2] if is_cut else body)

    def log_message(self, *_):
        pass


class StaticHost:
    """Python's own file server, under a sub-path. It keeps its port when it is started again."""

    def __init__(self, folder=SITE):
        self.folder, self.port, self._server = folder, 0, None
        self.sent, self.strays = [], []
        self.is_cut = lambda path: False

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PATH}"

    @property
    def pieces(self):
        return [path for path in self.sent if path.endswith(".bin")]

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None


class Phone(Screen):
    """A browser with a profile on the disk, so that it can be killed and opened again."""

    def __init__(self, chromium, profile, url, flags=(), is_light=True, **options):
        self._launch = partial(
            chromium.launch_persistent_context,
            profile,
            executable_path=find_chromium(is_light),
            args=[*FLAGS, *flags],
            **PHONE | options,
        )
        self._profile, self.url, self.problems = profile, url, []
        self.launch()

    def launch(self):
        self.context = self._launch()
        self.context.on("console", self._note)
        super().__init__(self.context.pages[0], self.problems)

    def open(self):
        self.page.goto(self.url)
        return self

    def wait_until_ready(self, text=READY):
        expect(self.shown(text)).to_be_visible(timeout=DOWNLOAD_MS)
        return self

    @property
    def processes(self):
        ours = psutil.Process().children(recursive=True)
        # The first may be a script that starts the browser.
        first = next(each for each in ours if _is_browser_of(each, self._profile))
        return [first, *first.children(recursive=True)]

    def kill_and_reopen(self):
        """With no chance to save anything."""
        for process in (processes := self.processes):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(processes, 1)
        self.close()
        self.launch()
        self.open()

    def close(self):
        with suppress(Error):
            self.context.close()

    def python(self, source, worker="worker.js"):
        """Runs it in that worker, and returns its last expression."""
        [found] = [each for each in self.page.workers if each.url.endswith(worker)]
        return found.evaluate("(source) => pyodide.runPythonAsync(source)", source)

    def skip(self, seconds):
        """Puts the engine's clock forward."""
        self.python(f"""{FIND_ENGINE}
engine._context.deps.clock._now += {seconds}
for live in engine._registry.rooms:
    live._alarm.set(None)
    live.changed()
""")

    def play_here(self, game=None):
        self.tap(re.compile("^Play on this device"))
        if game:
            choice = self.page.locator(
                ".choice:has(.game-picture)", has_text=re.compile(f"^{game}")
            ).first
            choice.click()
            expect(choice).to_have_attribute("aria-pressed", "true")
        return self

    def wait_for_model(self):
        """Returns how that went, in the computer's own word."""
        return self.python(_WAIT_FOR_MODEL)

    def _note(self, message):
        if "Traceback" in message.text:
            self.problems.append(message.text)


def _is_browser_of(process, profile):
    with suppress(psutil.Error):
        line = " ".join(process.cmdline())
        return f"--user-data-dir={profile} " in f"{line} " and "--type=" not in line
    return False
