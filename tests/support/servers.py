"""Real servers on loopback, for tests and benchmarks."""

import asyncio
import json
import re
import subprocess
import sys
import threading
import urllib.request
from contextlib import asynccontextmanager
from copy import copy
from pathlib import Path
from random import Random

from aliasgame.bots.manager import BotManager
from aliasgame.bots.threaded_guesser import ThreadedGuesser
from aliasgame.hosts.host import owner_key
from aliasgame.policy.limits import Limits
from aliasgame.runtime.clock import steady_clock
from aliasgame.runtime.dependencies import Dependencies, PacksFolder
from aliasgame.server.http.network_config import NetworkConfig
from aliasgame.server.process.listen import listen
from aliasgame.server.process.worker import Workers
from aliasgame.server.serving import serving
from aliasgame.storage.opening import open_store
from aliasgame.voice.transcriber import Transcriber

# Guests are on plain HTTP, where a browser withholds much that it gives to localhost.
HOME_NETWORK = "party.test"
COMMAND = [sys.executable, "-m", "aliasgame"]
# make downloads these, so that no test leaves this computer.
MODEL = Path(sys.prefix) / "model"
SPEECH = Path(sys.prefix) / "speech"
FAST = ["--log", "text", "--limit", "messages_a_second=10000"]

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class _Address:
    port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def instance(self, seat):
        """The server that a device goes to."""
        return self

    async def agreed(self, code):
        """Waits until every server has heard the latest of a room."""

    def fetch(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        with DIRECT.open(self.url + path, data, timeout=30) as response:
            return response.read()

    def json(self, path, body=None):
        return json.loads(self.fetch(path, body))


class ServerProcess(_Address):
    """The command itself. A restart keeps the port and the database."""

    def __init__(self, db, command=COMMAND, flags=(), **popen):
        self._popen = popen
        self._command = [*command, "serve", *flags, "--host", "127.0.0.1", "--db", str(db)]
        self._command += ["--allow-host", HOME_NETWORK]
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", **self._popen
        )
        self.said = ""
        for line in self.process.stdout:
            self.said += line
            if address := re.search(r"https?://127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
            if "Ctrl+C stops" in line:
                return
        raise RuntimeError(f"the server ended with status {self.process.wait()}")

    def kill(self):
        self.process.kill()
        return self.process.communicate()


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
    speech = str(SPEECH)

    def __init__(self, db, seed=0, **limits):
        self._db = db
        self.packs = db.parent / "packs" if isinstance(db, Path) else None
        # Tests tap faster than anyone.
        self._limits = Limits(**{"messages_a_second": 10_000, **limits})
        self._random = _StackedRandom(seed)
        self._steady = steady_clock()
        self._skipped = 0.0
        self.addresses = []
        self.network_config = NetworkConfig(lambda: self.addresses, names={HOME_NETWORK})
        self._together = [self]

    @asynccontextmanager
    async def running(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self._loop = asyncio.get_running_loop()
        self.store = await open_store(self._db)
        packs = self.packs and PacksFolder(self.packs, is_for_all=False)
        deps = Dependencies(self.store, Workers(), self.clock, self._random, packs, self._limits)
        self.bot_manager, self.transcriber = (
            BotManager(ThreadedGuesser(MODEL), self.bot_speed),
            Transcriber(self.speech),
        )
        parts = (deps, self.network_config, self.bot_manager, self.transcriber, f"{self.url}/")
        async with serving(listener, *parts) as self.registry:
            self.owner_key = await owner_key(self.store.hosts)
            yield self

    def deal_next(self, *words):
        """These come first, in a room whose deck has them."""
        self._random.stacked += words

    def clock(self):
        return self._steady() + self._skipped

    def twin(self):
        """Another server on the same database, with the same clock and the same stacked cards."""
        twin = copy(self)
        twin.port = 0
        self._together.append(twin)
        return twin

    def instance(self, seat):
        return self._together[seat % len(self._together)]

    async def agreed(self, code):
        async with asyncio.timeout(20):
            while True:
                rooms = [r for s in self._together for r in s.registry.rooms if r.code == code]
                if len({(live.room.seq, live.presence.devices) for live in rooms}) <= 1:
                    return
                await asyncio.sleep(0.002)

    def skip(self, seconds):
        for server in self._together:
            server._skipped += seconds
            self._loop.call_soon_threadsafe(server._reset_alarms)

    def _reset_alarms(self):
        for live in self.registry.rooms:
            live._alarm.set(None)
            # Which sets it anew, and has the computer players look at the clock.
            live.changed()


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
