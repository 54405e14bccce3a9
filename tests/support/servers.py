"""Real servers on loopback, for tests and benchmarks."""

import asyncio
import json
import re
import subprocess
import sys
import threading
import urllib.request
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from aliasgame.bots.crew import Crew
from aliasgame.rooms.clock import steady_clock
from aliasgame.rooms.live import Surroundings
from aliasgame.server.listen import listen
from aliasgame.server.serving import serving
from aliasgame.storage.sqlite import SqliteStore

COMMAND = [sys.executable, "-m", "aliasgame"]
# `make test` downloads it, so that no test leaves this computer.
MODEL = Path(sys.prefix) / "model"

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class _Address:
    port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def fetch(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        with _direct.open(self.url + path, data, timeout=30) as response:
            return response.read()

    def json(self, path, body=None):
        return json.loads(self.fetch(path, body))


class ServerProcess(_Address):
    """The command itself. A restart keeps the port and the database."""

    def __init__(self, db, command=COMMAND, flags=()):
        self._command = [*command, "serve", *flags, "--host", "127.0.0.1", "--db", str(db)]
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        for line in self.process.stdout:
            if address := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
                return
        raise RuntimeError(f"the server ended with status {self.process.wait()}")

    def kill(self):
        self.process.kill()
        self.process.communicate()


class _StackedRandom(Random):
    stacked = ()

    def choice(self, choices):
        if not self.stacked or isinstance(choices, str) or self.stacked[0] not in choices:
            return super().choice(choices)
        word, *rest = self.stacked
        self.stacked = tuple(rest)
        return word


class LocalServer(_Address):
    """The same server inside this process, with a clock that can be put forward."""

    bot_speed = 12

    def __init__(self, db, seed=0):
        self._db = db
        self.packs = db.parent / "packs"
        self._random = _StackedRandom(seed)
        self._steady = steady_clock()
        self._skipped = 0.0
        self.addresses = []

    @asynccontextmanager
    async def running(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self._loop = asyncio.get_running_loop()
        around = Surroundings(SqliteStore(self._db), self.clock, self._random, self.packs)
        self.crew = Crew(MODEL, self.bot_speed)
        async with serving(listener, around, lambda: self.addresses, self.crew) as self.house:
            yield self

    def deal_next(self, *words):
        """These come first, in a room whose deck has them."""
        self._random.stacked += words

    def clock(self):
        return self._steady() + self._skipped

    def skip(self, seconds):
        self._skipped += seconds
        self._loop.call_soon_threadsafe(self._reset_alarms)

    def _reset_alarms(self):
        def unheard():
            pass

        # A room sets its alarm anew whenever someone comes or goes.
        for live in self.house.rooms:
            live.attach("passer-by", unheard)
            live.detach("passer-by", unheard)


class ServerThread(LocalServer):
    """For tests that block, as the browser's do."""

    def __enter__(self):
        started = threading.Event()

        async def serve():
            self._stop = asyncio.Event()
            async with self.running():
                started.set()
                await self._stop.wait()

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        assert started.wait(30)
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
