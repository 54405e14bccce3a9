"""The engine that a phone runs, here in CPython. tests/browser has it in the real thing."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from aliasgame.bots.threaded_guesser import ThreadedGuesser
from aliasgame.pocket.clock import WakingClock
from aliasgame.pocket.engine import Engine
from aliasgame.pocket.slow_work import InstallingWork
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.storage.indexeddb.store import IndexedDbStore
from aliasgame.storage.store import StoreError

TOGETHER = {"players": ["Ann", "Bo"], "settings": {"game": "together"}, "start": True}


class Phone:
    """Its storage and its two clocks, which outlive an engine."""

    def __init__(self):
        self.saved, self.is_full = {}, False
        self.steady, self.wall = 0.0, 2e9

    async def read(self, prefix):
        return {key: body for key, body in sorted(self.saved.items()) if key.startswith(prefix)}

    async def write(self, cleared, written):
        if self.is_full:
            raise StoreError("QuotaExceededError")
        kept = {k: body for k, body in self.saved.items() if not k.startswith(tuple(cleared))}
        self.saved = {key: body for key, body in (kept | written).items() if body is not None}

    def clock_from(self, now):
        return WakingClock(now, lambda: self.steady, lambda: self.wall)

    @asynccontextmanager
    async def app(self):
        store = await IndexedDbStore.open(self)
        self.clock = clock = self.clock_from(max(self.wall, await store.time()))
        deps = Dependencies(store, InstallingWork(None, clock), clock)
        self.engine = Engine(deps, clock, ThreadedGuesser(None), "build")
        await self.engine.start()
        yield self
        await self.engine.close()

    def stay_awake(self, seconds):
        for _ in range(seconds):
            self.steady, self.wall = self.steady + 1, self.wall + 1
            self.clock.tick(pytest.fail)

    async def ask(self, method, path, body=None):
        response = await self.engine.answer(method, f"/api/{path}", {}, json.dumps(body).encode())
        return response.status, json.loads(response.body)

    async def begin(self):
        page = await Page(self, (await self.ask("POST", "rooms", TOGETHER))[1]["code"]).open()
        await page.play("ready")
        return page


class Page:
    def __init__(self, phone, code):
        self._phone, self.code = phone, code
        self._heard, self.view, self._sent = asyncio.Queue(), {}, 0

    def send(self, text):
        self._heard.put_nowait(json.loads(text))

    def close(self, code, reason):
        self._heard.put_nowait({"type": "closed", "code": code})

    async def open(self):
        self.connection = self._phone.engine.connect(self.code, self)
        self.connection.receive('{"type": "hello"}')
        self.first = await self.hear("update", "closed")
        return self

    async def hear(self, *types):
        async with asyncio.timeout(20):
            while True:
                if (message := await self._heard.get())["type"] == "update":
                    self.view |= message
                if message["type"] in types:
                    return message

    async def ask(self, **command):
        self._sent += 1
        self.connection.receive(json.dumps({"id": f"{id(self)} {self._sent}", **command}))
        return (await self.hear("done", "refusal")).get("code")

    async def play(self, do):
        return await self.ask(type="play", about=self.view["moment"], do=do, fields={"by": "p1"})

    async def seconds_left_when_paused(self):
        while not self.view["pause"]:
            await self.hear("update")
        return round(self.view["game"]["turn"]["timer"]["ends"] - self.view["now"])


@pytest.fixture
async def phone():
    async with Phone().app() as phone:
        yield phone


async def test_a_page_that_has_lost_its_token_is_still_the_host_of_its_room():
    async with Phone().app() as phone:
        page = await phone.begin()
        phone.stay_awake(10)
    phone.wall += 3600
    async with phone.app():
        again = await Page(phone, page.code).open()
        assert again.view["you"]["host"]
        assert await again.seconds_left_when_paused() == 50
        assert await again.ask(type="resume") is None
        assert again.view["you"]["secrets"] == page.view["you"]["secrets"]


@pytest.mark.parametrize("steady_runs_on", [True, False])
async def test_a_sleep_that_nobody_announced_costs_a_turn_nothing(phone, steady_runs_on):
    page = await phone.begin()
    phone.stay_awake(10)
    phone.wall += 600
    phone.steady += 600 * steady_runs_on
    # Before the engine has had its next tick, as when the room's alarm rings first.
    assert await page.play("correct") is None
    assert await page.seconds_left_when_paused() == 50


async def test_no_sand_runs_while_the_page_is_hidden_or_shows_something_else(phone):
    page = await phone.begin()
    phone.stay_awake(5)
    phone.engine.set_hidden(True)
    assert await page.seconds_left_when_paused() == 55
    phone.engine.set_hidden(False)
    await page.ask(type="resume")
    page.connection.end()
    await page.connection.task
    phone.stay_awake(100)
    assert await (await Page(phone, page.code).open()).seconds_left_when_paused() == 55


async def test_a_tap_that_a_full_phone_cannot_save_is_not_done(phone):
    page = await phone.begin()
    word, phone.is_full = page.view["you"]["secrets"], True
    assert await page.play("correct") == "not_saved"
    assert page.view["you"]["secrets"] == word
    assert (await phone.ask("GET", "host/export"))[0] == 200


async def test_a_clock_that_was_put_back_does_not_stop_the_sand():
    async with Phone().app() as phone:
        page = await phone.begin()
    phone.wall -= 3600
    async with phone.app():
        page = await Page(phone, page.code).open()
        await page.ask(type="resume")
        phone.stay_awake(20)
        await page.ask(type="pause")
        assert await page.seconds_left_when_paused() == 40


async def test_what_is_not_there_is_said_to_be_missing(phone):
    assert (await Page(phone, "BCDFGHJ").open()).first == {"type": "closed", "code": 4404}
    for path in ("voice", "rooms/BCDFGHJ", "host/lists/%2F"):
        assert (await phone.ask("GET", path))[0] == 404


async def test_slow_work_gets_what_it_lacks_and_is_not_taken_for_a_sleep(tmp_path):
    phone, file, asked = Phone(), tmp_path / "words.tsv", []
    clock = phone.clock_from(0)

    async def install(path):
        asked.append(path)
        if path.endswith("far"):
            raise Refused("not_downloaded", "no signal")
        return path == str(file) and file.write_text("cat") > 0

    def read(path):
        phone.steady, phone.wall = phone.steady + 5, phone.wall + 5
        return path.read_text()

    slow = InstallingWork(install, clock)
    assert await slow.run(read, file) == "cat"
    clock.tick(pytest.fail)
    assert (asked, clock()) == ([str(file)], 10)
    with pytest.raises(FileNotFoundError):
        await slow.run(read, tmp_path / "in no pack")
    with pytest.raises(Refused):
        await slow.run(read, tmp_path / "far")
