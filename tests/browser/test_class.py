"""A class of 28 from the code to the report: two pupils in browsers, and the rest on sockets."""

import asyncio
import re

import aiohttp
import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP
from tests.support.classes import join_class, play_turn


class Others:
    """They live on the server's own loop, since Playwright has this thread's."""

    def __init__(self, server):
        self.server = server

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.server._loop).result(60)

    async def join(self, code, count):
        self.session = aiohttp.ClientSession()
        self.pupils = await join_class(self.session, self.server, code, count)
        self.listening = [asyncio.create_task(self._stay(pupil)) for pupil in self.pupils]

    async def _stay(self, pupil):
        """Only a socket that is being read answers the server's pings."""
        async for message in pupil.socket:
            pupil.view |= message.json() if message.json()["type"] == "update" else {}

    async def play(self, but_with):
        for task in self.listening:
            task.cancel()
        await asyncio.wait(self.listening)
        tables = {}
        for pupil in self.pupils:
            mates = (await pupil.catch_up()).view["room"]["players"]
            tables.setdefault(mates[0]["table"], []).append(pupil)
        turns = (
            play_turn(t, ["correct", "skip", "correct", "correct"])
            for n, t in tables.items()
            if n != but_with
        )
        missed = {words[1] for words in await asyncio.gather(*turns)}
        self.listening = [asyncio.create_task(self._stay(pupil)) for pupil in self.pupils]
        return missed


@pytest.fixture
def others(server):
    yield (others := Others(server))
    others.run(others.session.close())


def test_a_class_of_28(party, server, others):
    teacher = party.open(kind=LAPTOP)
    teacher.tap("Teach a class")
    code = teacher.code
    tv, ann, bo = party.television(code), party.guest(code, "Ann"), party.guest(code, "Bo")
    others.run(others.join(code, 26))
    tv.sees("Pupils: 28")
    teacher.set(spaces=2)
    teacher.tap("Split at random")
    expect(tv.page.locator(".class-table")).to_have_count(7)
    # By hand: the two browsers and two others get the first table, and its pupils their seats.
    players = server.json(f"/api/rooms/{code}")["room"]["players"]
    first = [p["name"] for p in players if p["table"] == 1 and p["name"] not in ("Ann", "Bo")]
    for player in (p for p in players[:2] if p["table"] != 1):
        for name, table in ((player["name"], 1), (first.pop(), player["table"])):
            teacher.tap(name)
            teacher.tap(f"Table {table}")
    ann.sees("You're at table 1")
    teacher.tap("Start the game")
    bo.sees("Choose Red's number")

    missed = others.run(others.play(but_with=1))
    bo.tap("Number 4")
    ann.tap("Turn the timer")
    teacher.tap("Pause")
    ann.sees("Paused")
    expect(ann.button("Resume")).to_have_count(0)
    teacher.tap("Resume")
    missed.add(ann.mark("Skip"))
    ann.mark("Correct")
    ann.mark("Correct")
    server.skip(60)
    ann.mark("Red got it")
    ann.tap("Confirm")
    bo.sees("Red wins!")
    expect(tv.page.get_by_text("Red wins!")).to_have_count(7)

    teacher.tap("Progress")
    expect(teacher.page.locator(".chart li").first).to_contain_text("/")
    _, *rows = teacher.download_rows("Download these figures (xlsx)")
    assert missed <= {word for word, times, *_ in rows if times}
    teacher.tap("Play the hardest again")
    bo.sees("Choose Red's number")
    teacher.menu("Delete the class")
    teacher.tap("Delete the class")
    for screen in (teacher, ann, tv):
        screen.sees("The class has been deleted")


def test_a_teacher_strikes_a_word_sets_a_time_and_moves_a_stuck_table_on(party, server):
    settings = {"game": "together", "table_size": 2, "hat": True}
    teacher = party.host_of(server.json("/api/rooms", {"settings": settings}), LAPTOP)
    ann, bo = (party.guest(teacher.code, name) for name in ("Ann", "Bo"))
    for word in ("rude", "kind"):
        ann.page.get_by_label("Your secret word").fill(word)
        ann.tap("Put in")
        expect(ann.page.get_by_label("Your secret word")).to_have_value("")
    teacher.page.get_by_text("2 words in the hat").click()
    teacher.tap("Take out “rude”")
    ann.sees("1 word in the hat")
    teacher.tap("Settings")
    teacher.page.get_by_role("switch", name="Finish in a set time").click()
    teacher.tap("Less: Minutes of play")
    bo.sees("15 min of play")
    teacher.tap("Done")
    teacher.tap("Start the game")
    bo.sees("Turn 1 of 8")
    ann.page.close()
    teacher.tap("Move this table on")
    bo.sees("Turn 2 of 8")


def test_a_teacher_resumes_at_a_table_and_is_told_of_one_that_waits(party, server):
    settings = {"game": "together", "table_size": 2}
    teacher = party.host_of(server.json("/api/rooms", {"settings": settings}), LAPTOP)
    teacher.page.clock.install()
    teacher.page.reload()
    ann, _ = (party.guest(teacher.code, name) for name in ("Ann", "Bo"))
    teacher.tap("Start the game")
    teacher.tap("Open table 1, with its teams and its review")
    teacher.tap("Pause")
    ann.sees("The whole class is paused.")
    teacher.tap("Resume")
    teacher.tap("Back to the class")
    teacher.sees("Table 1")
    expect(teacher.button("End")).to_be_visible()
    expect(teacher.button("Move this table on")).to_have_count(0)
    teacher.page.wait_for_timeout(200)
    teacher.page.clock.fast_forward(31_000)
    teacher.sees("Still waiting for Ann.")
    ann.tap("Turn the timer")
    ann.mark("Correct")
    teacher.tap("End")
    teacher.tap("End the game")
    ann.sees("The game is over")
    expect(ann.page.get_by_role("img", name="Everyone is on 1.")).to_be_visible()


def test_the_teacher_marks_a_card_at_a_table_that_they_have_opened(party, server):
    teacher = party.open(kind=LAPTOP)
    teacher.tap("Teach a class")
    ann, _ = party.guest(teacher.code, "Ann"), party.guest(teacher.code, "Bo")
    teacher.tap(re.compile("^Together"))
    teacher.tap("Start the game")
    ann.tap("Turn the timer")
    word = ann.mark("Skip")
    server.skip(60)
    ann.mark("Correct")
    teacher.sees("Review")
    teacher.tap("Open table 1, with its teams and its review")
    teacher.tap("A bad card?")
    marks = teacher.page.get_by_role("dialog").get_by_role("group", name=word, exact=True)
    marks.get_by_role("button", name="Wrong").click()
    expect(marks.locator("[aria-pressed=true]")).to_have_text("Wrong")
