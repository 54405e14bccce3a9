import subprocess
import sys

from aliasgame.bots import knowledge
from aliasgame.bots.games import classic
from aliasgame.policy.limits import Limits
from aliasgame.words.deck import translations
from tests.support.devices import Device, open_room
from tests.support.games import alone
from tests.support.marks import needs_model
from tests.support.servers import LocalServer

pytestmark = needs_model


def guesses(device):
    return [line["text"] for line in device.game["talk"] or () if not line["is_clue"]]


def slow_down(server, speed):
    for each in {server, server.instance(1)}:
        each.bot_manager.speed = speed
        for bot in (bot for room in each.bot_manager._bots.values() for bot in room.values()):
            bot._speed = speed


async def test_it_cannot_know_the_word(tmp_path, session, monkeypatch):
    """Whatever the card is, it is shown the same, and it guesses the same."""
    shown = []

    async def watched(seat):
        shown.append(str((seat.game, seat.room, seat.you, seat.own_list)))
        return await deciding(seat)

    deciding = classic.next_move
    monkeypatch.setattr(classic, "next_move", watched)

    async def guessed(word):
        async with LocalServer(tmp_path / word).running() as server:
            ann = await alone(session, server, word)
            while server.bot_manager.guesser.state.state != "ready":
                await ann.catch_up()
            await ann.play("clue", text="a yellow fruit")
            await ann.until(lambda: len(guesses(ann)) == 3)
            assert shown
            assert not [view for view in shown if word in view]
            return guesses(ann)

    first = await guessed("giraffe")
    assert (first, len(set(first))) == (await guessed("handbag"), 3)


async def test_it_explains_reacts_and_carries_on_after_a_restart(place, session):
    async with LocalServer(place).running() as server:
        ann = await alone(session, server, "cat", "handbag")
        await ann.play("hand_over", to="p3")
        await ann.until(lambda: ann.game["talk"])
        assert ann.game["talk"][0]["text"] == knowledge.written("en", "clues.tsv", "handbag")[0]
        await ann.do("pause")
    async with LocalServer(place).running() as server:
        ann = await Device(session, server, ann.code, ann.token).connect()
        await ann.do("resume")
        await ann.play("guess", text="plastic bag")
        await ann.until(lambda: "bag is right" in [line["text"] for line in ann.game["talk"]])
        # With no clue left it skips.
        await ann.until(lambda: ann.game["turn"]["steps"] == -1)


async def test_a_turn_of_computers_alone_can_be_skipped_and_a_persons_cannot(server, session):
    server.bot_manager.speed = 1
    ann = await alone(session, server, classic={"stealing": "off"})
    await ann.do("forward")
    assert (ann.view["haste"], ann.view["typed"]) == (None, True)
    await ann.play("pass")
    await ann.play("confirm")
    await ann.play("choose", number=1)
    assert ann.view["haste"] == "fast"
    await ann.do("forward")
    await ann.until(lambda: ann.game["turn"]["team"] == "red")
    assert 3 <= ann.game["pawns"][1]["position"] <= 15


async def test_a_turn_of_people_stays_spoken(lobby):
    ann, bo, *_ = lobby
    await ann.do("addbot", team="blue")
    assert await bo.ask("addbot") == "not_the_host"
    assert await ann.ask("promote", player="p5") == "not_a_person"
    await ann.do("start")
    assert not ann.view["typed"]
    await ann.play("pass")
    assert ann.view["typed"]


async def test_in_a_lesson_it_guesses_in_its_own_language(server, session):
    ann = await alone(session, server, "spoon", learning=True)
    await ann.do("speak", player="p3", language="fi")
    await ann.play("clue", text="you eat soup with it")
    await ann.until(lambda: ann.game["turn"]["cards"])
    assert ann.game["turn"]["cards"][0]["talk"][-1]["text"] == translations("spoon", "en", "fi")[0]


async def test_in_russian_it_guesses_and_a_guesser_has_another_clue_and_pass(server, session):
    ann = await alone(session, server, "ложка", "слон", "жираф", language="ru")
    assert await ann.ask("prompt", about=ann.view["moment"], wish="pass") == "not_your_turn"
    await ann.play("clue", text="ею едят суп")
    await ann.until(lambda: ann.game["turn"]["steps"] == 1)
    # Unasked, it would now take longer over a clue than the test's patience lasts.
    slow_down(server, 0.2)
    await ann.play("hand_over", to="p3")
    await ann.until(lambda: ann.view["you"]["prompts"])
    about = ann.view["moment"]
    for count in (1, 2, 3):
        assert ann.view["you"]["prompts"]["has_more"]
        await ann.do("prompt", about=about, wish="clue")
        await ann.until(lambda count=count: len(ann.game["talk"]) == count)
    clues = [line["text"] for line in ann.game["talk"]]
    assert clues == knowledge.written("ru", "clues.tsv", "жираф")
    assert not ann.view["you"]["prompts"]["has_more"]
    await ann.do("pause")
    assert await ann.ask("prompt", about=about, wish="pass") == "paused"
    await ann.do("resume")
    await ann.do("prompt", about=about, wish="pass")
    await ann.until(lambda: ann.game["turn"]["steps"] == 0)
    assert await ann.ask("prompt", about=about, wish="pass") == "stale"
    assert ann.view["you"]["prompts"]["passing"] == 0


async def test_in_dice_a_pass_takes_the_word_from_no_rival(server, session):
    ann, bo = await open_room(session, server, ["Ann", "Bo"], game="dice", language="de")
    for _ in range(2):
        await ann.do("addbot", strength="hard")
    slow_down(server, 0.01)
    await ann.do("start")
    server.skip(17)
    await ann.until(lambda: ann.view["you"]["prompts"])
    await ann.do("prompt", about=ann.view["moment"], wish="pass")
    await bo.until(lambda: (bo.view["you"]["prompts"] or {}).get("passing"))
    assert [bo.view["you"]["prompts"][key] for key in ("you_pass", "needed")] == [False, 2]
    slow_down(server, 2)
    await bo.do("prompt", about=bo.view["moment"], wish="pass")
    await bo.until(lambda: bo.game["last"])
    assert {line["is_clue"] for line in bo.game["last"]["talk"]} == {True, False}


async def test_past_the_limits_more_are_refused(server, session):
    limits, hosts = Limits(), []
    for _ in range(limits.computer_players // (most := limits.computer_players_a_room)):
        hosts += await open_room(session, server, ["Ann"])
        answers = [await hosts[-1].ask("addbot") for _ in range(most + 1)]
        assert answers == [None] * most + ["room_full_of_bots"]
    (bo,) = await open_room(session, server, ["Bo"])
    assert await bo.ask("addbot") == "too_many_bots"


async def test_a_room_that_wakes_past_the_limit_waits_and_is_told(db, session):
    async with LocalServer(db, computer_players=3).running() as server:
        body = {"bots": ["hard"] * 3, "settings": {"game": "pairs"}, "start": True}
        rooms = [
            await (await session.post(f"{server.url}/api/rooms", json=body)).json() for _ in "ABCD"
        ]
        first, *others = [await Device(session, server, room["code"]).connect() for room in rooms]
        await first.until(lambda: first.view["seq"] > 3)
        for watcher in others:
            view = (await watcher.catch_up()).view
            assert (view["room"]["bots_wait"], view["seq"]) == (True, 1)
        assert not first.view["room"]["bots_wait"]
        assert sum(map(len, server.bot_manager._bots.values())) == server.registry.bots.running == 3
        await first.close()
        await others[0].until(lambda: others[0].view["seq"] > 3)
        assert not others[0].view["room"]["bots_wait"]
        assert (await others[1].catch_up()).view["room"]["bots_wait"]


def test_nothing_of_it_is_loaded_until_one_is_used():
    script = "import sys, aliasgame.cli, aliasgame.server.serving; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
