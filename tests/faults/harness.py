"""Plays both games over real sockets while things break. The seed picks faults and moves."""

import asyncio
import signal
import subprocess
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random

import aiohttp

from aliasgame.storage.opening import open_store
from tests.faults import audit
from tests.faults.phones import Phone
from tests.support.disks import full_disk
from tests.support.relay import Relay
from tests.support.servers import FAST, ServerProcess

TABLES = [
    {"deck": False, "classic": {"turn_seconds": 10, "finish": 150}},
    {"deck": False, "classic": {"turn_seconds": 10}},
    {"game": "dice"},
    {"game": "dice", "dice": {"finish": 200}},
]
# So many that none comes twice, when it would be on the table already.
WORDS = [{"word": f"s{n}x"} for n in range(6000)]
EACH_ROOM, PATIENCE_SECONDS = 6, 40


@dataclass
class FaultRun:
    """All that was seen, by room."""

    phones: dict = field(default_factory=dict)
    writes: dict = field(default_factory=dict)
    stored: dict = field(default_factory=dict)
    faults: Counter = field(default_factory=Counter)
    stops: list = field(default_factory=list)
    """The seconds that each SIGTERM took."""

    @property
    def answers(self):
        return Counter(a for room in self.phones.values() for p in room for a in p.answers.values())

    def wrongs(self):
        return [
            f"{code}: {fault}"
            for code, phones in self.phones.items()
            for fault in audit.faults_in(phones, self.writes[code], self.stored[code])
        ]


class FaultInjector:
    """Each fault is mended before it returns. They run in a thread, while the phones play on."""

    def __init__(self, stack, file, postgres, random, night):
        self.postgres, self.random, self.night = postgres, random, night
        self.kinds = [self.kill, self.stop, self.freeze, self.cut, self.stall, self.fill_disk]
        places, self.lines = [file], []
        if postgres:
            self.kinds += [self.crash_postgres, self.cut_postgres, self.stall_postgres]
            self.lines = [stack.enter_context(Relay(postgres.port)) for _ in range(2)]
            places = [postgres.url.replace(str(postgres.port), str(r.port)) for r in self.lines]
        self.servers = [
            stack.enter_context(ServerProcess(place, flags=FAST, stderr=subprocess.DEVNULL))
            for place in places
        ]
        self.networks = [stack.enter_context(Relay(s.port)) for s in self.servers for _ in range(2)]

    def kill(self):
        server = self.random.choice(self.servers)
        server.kill()
        server.start()

    def stop(self):
        server, began = self.random.choice(self.servers), time.monotonic()
        server.process.terminate()
        server.process.communicate()
        self.night.stops.append(time.monotonic() - began)
        server.start()

    def freeze(self):
        process = self.random.choice(self.servers).process
        process.send_signal(signal.SIGSTOP)
        self._a_while()
        process.send_signal(signal.SIGCONT)

    def cut(self, relays=None):
        # First one way alone, so that a command gets through and its answer doesn't.
        relay = self.random.choice(relays or self.networks)
        relay.stall(upward=False)
        time.sleep(0.15)
        relay.cut()
        relay.flow()

    def stall(self, relays=None):
        relay = self.random.choice(relays or self.networks)
        relay.stall(*self.random.choice([(True, True), (True, False), (False, True)]))
        self._a_while()
        relay.flow()

    def fill_disk(self):
        with full_disk(self.servers[0], self.postgres):
            self._a_while()

    def crash_postgres(self):
        self.postgres.crash()
        self._a_while()
        self.postgres.start()

    def cut_postgres(self):
        self.cut(self.lines)

    def stall_postgres(self):
        self.stall(self.lines)

    def _a_while(self):
        # Now and then for longer than anyone's patience.
        time.sleep(self.random.choice([0.2, 0.3, 0.5, 0.5, 2, 3.5]))


async def game_night(file, postgres, faults, seed):
    """On the SQLite file with one server, or on PostgreSQL with two. Each kind comes in turn."""
    night, random = FaultRun(), Random(seed)
    with ExitStack() as stack:
        injector = FaultInjector(stack, file, postgres, random, night)
        audit.begin(file, postgres)
        async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as group:
            for settings in TABLES:
                code, token = await _open(session, injector.servers[0], settings)
                tokens = (token, None, None, None)
                night.phones[code] = [Phone(code, Random(random.random()), t) for t in tokens]
            phones = [phone for room in night.phones.values() for phone in room]
            urls = [f"http://127.0.0.1:{relay.port}" for relay in injector.networks]
            tasks = [group.create_task(phone.live(session, urls)) for phone in phones]
            kinds = []
            for _ in range(faults):
                await _until_more_are_done(night)
                kinds = kinds or random.sample(injector.kinds, len(injector.kinds))
                night.faults[kinds[-1].__name__] += 1
                await asyncio.to_thread(kinds.pop())
            await _until_more_are_done(night)
            await _until_still(session, injector.servers[0], night)
            for task in tasks:
                task.cancel()
    writes, store = (
        audit.writes_in(file, postgres),
        await open_store(postgres.url if postgres else file),
    )
    for code in night.phones:
        night.writes[code] = [write for write in writes if write[0] == code]
        night.stored[code] = await store.load(code)
    await store.close()
    return night


async def _open(session, server, settings):
    room = server.json("/api/rooms", {"settings": settings})
    url, bearer = f"{server.url}/api/rooms/{room['code']}/list", f"Bearer {room['token']}"
    body = {"name": "Secrets", "words": WORDS}
    await session.put(url, json=body, headers={"Authorization": bearer}, raise_for_status=True)
    return room["code"], room["token"]


async def _until_more_are_done(night):
    """In every room, so that one that is stuck fails the run."""

    def done():
        return [sum(phone.done for phone in room) for room in night.phones.values()]

    before = done()
    async with asyncio.timeout(PATIENCE_SECONDS):
        while min(now - then for now, then in zip(done(), before, strict=True)) < EACH_ROOM:
            await asyncio.sleep(0.02)


async def _until_still(session, server, night):
    """Pauses every game, and gives the phones time to hear the last of it."""
    for room in night.phones.values():
        for phone in room:
            phone.is_playing = False
    async with asyncio.timeout(PATIENCE_SECONDS):
        for code, room in night.phones.items():
            while True:
                await asyncio.sleep(0.1)
                view = await (await session.get(f"{server.url}/api/rooms/{code}")).json()
                has_heard = all(p.view["seq"] == view.get("seq") and not p.waiting for p in room)
                if has_heard and (view["pause"] or not view["game"] or view["game"]["winners"]):
                    room[0].wants_pause = False
                    break
                room[0].wants_pause = has_heard
