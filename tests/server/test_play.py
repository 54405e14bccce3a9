import asyncio
import json
import re
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from tests.support.devices import Device, begin, behind_a_relay, open_room
from tests.support.marks import one_server
from tests.support.servers import LocalServer


async def test_a_repeated_tap_is_answered_but_counts_once(playing):
    ann = playing[0]
    tap = {"id": "tap", **ann.action("correct")}
    assert await ann.ask("play", **tap) is None
    await ann.close()
    await ann.connect()
    assert await ann.ask("play", **tap) is None
    assert ann.game["turn"]["steps"] == 1


async def test_a_second_tap_on_one_card_never_lands_on_the_next(server, session, playing):
    ann = playing[0]
    other_tab = await Device(session, server, ann.code, ann.token).connect()
    tap = ann.action("correct")
    answers = await asyncio.gather(ann.ask("play", **tap), other_tab.ask("play", **tap))
    assert set(answers) == {None, "stale"}
    assert (await ann.catch_up()).game["turn"]["steps"] == 1


async def test_a_skip_that_arrives_after_the_bell_leaves_the_open_word_alone(server, playing):
    ann = playing[0]
    word, tap = ann.word, ann.action("skip")
    server.skip(60)
    assert await ann.ask("play", **tap) == "stale"
    assert (ann.game["phase"], ann.word) == ("open", word)


async def test_the_server_rings_the_bell_with_no_tap(server, session):
    ann, bo, *_ = await open_room(session, server, "ABCD", classic={"turn_seconds": 0.2})
    await begin(ann, bo)
    await bo.until(lambda: bo.game["phase"] == "open")
    assert bo.game["turn"]["timer"] == {"left": 0, "ends": None}


async def test_two_players_amend_at_once(server, playing):
    ann, bo, _, di = playing
    await ann.play("correct")
    await ann.play("correct")
    await ann.play("pass")
    await asyncio.gather(bo.play("amend", card=1, to="skip"), di.play("amend", card=2, to="skip"))
    cards = (await ann.catch_up()).game["turn"]["cards"]
    assert [card["amended_by"] for card in cards] == [bo.player, di.player, None]


async def test_a_pause_stops_the_clock_and_withholds_the_word(server, playing):
    ann, bo, *_ = playing
    word = ann.word
    server.skip(20)
    await bo.do("pause")
    left = (await ann.catch_up()).seconds_left
    server.skip(3600)
    assert await ann.ask("play", **ann.action("correct")) == "paused"
    assert (ann.word, ann.view["pause"]["by"]) == (None, bo.player)
    await ann.do("resume")
    assert ann.word == word
    assert left - 5 < ann.seconds_left <= left <= 40


async def heard_by_the_others(db, session, seed):
    """Plays a turn's first card, and returns it with all that the other devices were sent."""
    async with LocalServer(db, seed).running() as server:
        ann, *others = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"])
        others.append(await Device(session, server, ann.code).connect())
        await begin(ann, others[0])
        word = ann.word
        await others[0].do("pause")
        await ann.do("resume")
        assert await others[1].ask("play", **ann.action("correct")) == "not_your_seat"
        server.skip(60)
        await ann.until(lambda: ann.game["phase"] == "open")
        frames = [(await device.catch_up()).frames[1:] for device in others]
        frames.append([await (await session.get(f"{server.url}/api/rooms/{ann.code}")).text()])
        text = "\n".join("\n".join(each) for each in frames)
        assert not any(device.token in text for device in (ann, *others))
        # Times, ids and the code are all that may differ from one game to another.
        blanked = re.sub(
            rf'{ann.code}|"id":"#\w+"|(?<="now":)[^,}}]+|(?<="ends":)[^,}}]+|(?<="at":)[^,]+',
            "",
            text,
        )
        return word, blanked


async def test_another_secret_changes_no_byte_sent_to_anyone_else(tmp_path, session):
    word, heard = await heard_by_the_others(tmp_path / "one.sqlite", session, seed=1)
    other_word, other_heard = await heard_by_the_others(tmp_path / "two.sqlite", session, seed=2)
    assert word != other_word
    assert '"phase":"open"' in heard
    assert heard == other_heard


async def test_a_word_is_shown_to_all_once_it_is_out_of_play(playing):
    ann, bo, *_ = playing
    word = ann.word
    await ann.play("skip")
    assert [card["word"] for card in (await bo.catch_up()).game["turn"]["cards"]] == [word]


def play(do, about=None, **fields):
    return {"type": "play", "id": "x", "about": about, "do": do, "fields": fields}


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("", "malformed"),
        ("{", "malformed"),
        ("[" * 4000, "too_deep"),
        ('{"type": "configure", "id": "x", "changes": {"a": ' + "[" * 4000, "too_deep"),
        ('{"type": "join", "id": "x", "name": "\\ud800"}', "malformed"),
        (b"\xff\x00", "malformed"),
        ({"type": "dance", "id": "x"}, "malformed"),
        ({"type": "join", "name": "No id"}, "malformed"),
        ({"type": "join", "id": "x", "name": 7}, "malformed"),
        ({"type": "hello"}, "malformed"),
        ({"type": "join", "id": "x", "name": "x" * 5000}, "too_large"),
        ({"type": "join", "id": "x", "name": "x" * 25}, "long_name"),
        ({"type": "start", "id": "x"}, "not_the_host"),
        ({"type": "erase", "id": "x"}, "not_the_host"),
        ({"type": "place", "id": "x", "player": "p1", "table": 1}, "no_class"),
        ({"type": "end", "id": "x"}, "not_the_host"),
        ({"type": "shuffle", "id": "x"}, "not_the_host"),
        ({"type": "configure", "id": "x", "changes": {}}, "not_the_host"),
        ({"type": "promote", "id": "x", "player": "p2"}, "not_the_host"),
        ({"type": "remove", "id": "x", "player": "p1"}, "not_your_seat"),
        ({"type": "rename", "id": "x", "player": "p1", "name": "Oaf"}, "not_your_seat"),
        ({"type": "move", "id": "x", "player": "p1", "team": "blue"}, "not_your_seat"),
        ({"type": "remove", "id": "x", "player": "p99"}, "no_such_player"),
        (play("correct", by="p1"), "not_your_seat"),
        (play("correct", by=["p2"]), "not_your_seat"),
        (play("pass", by=None), "not_the_host"),
        (play("pass"), "not_the_host"),
        (play("correct", by="p2"), "not_your_turn"),
        (play("confirm", by="p2"), "wrong_phase"),
        (play("deal", by="p2", word="easy"), "malformed"),
        (play("skip", by="p2", twice=True), "malformed"),
        (play("amend", by="p2", card="one", to="skip"), "malformed"),
        (play("skip", about=-1, by="p2"), "stale"),
    ],
    ids=lambda value: str(value)[:60],
)
@one_server
async def test_a_bad_message_is_refused_and_disturbs_nobody(playing, message, code):
    ann, bo, *_ = playing
    heard = len(ann.frames)
    if isinstance(message, dict):
        is_current = message.get("about", 0) is None
        message = json.dumps({**message, "about": bo.view["moment"]} if is_current else message)
    await (bo.socket.send_str if isinstance(message, str) else bo.socket.send_bytes)(message)
    refusal = await bo.receive("refusal", "done")
    assert refusal["code"] == code
    assert refusal["error"]
    await bo.catch_up()
    assert len((await ann.catch_up()).frames) == heard + 1


async def test_a_spectator_can_do_nothing_but_join(server, session, playing):
    television = await Device(session, server, playing[0].code).connect()
    assert await television.ask("pause") == await television.ask("resume") == "not_your_seat"
    assert await television.ask("play", **television.action("pass")) == "not_the_host"


async def test_a_huge_message_closes_only_its_own_socket(playing):
    ann, bo, *_ = playing
    await bo.socket.send_str("x" * 70_000)
    assert (await bo.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    await ann.play("correct")


async def test_a_socket_to_no_room_is_told_so(server, session):
    socket = await session.ws_connect(f"{server.url}/api/rooms/BCDFGHJ/socket")
    assert (await socket.receive()).data == 4404


@one_server
async def test_a_device_that_stops_reading_holds_nobody_up_and_has_no_views_queued(
    server, session, playing, monkeypatch
):
    # On a busy machine the changes take longer than a stalled socket is given.
    for limit in ("_STALLED_AFTER", "_PING_AFTER"):
        monkeypatch.setattr(f"aliasgame.server.sockets.writer.{limit}", 600)
    ann, bo, cy, _ = playing
    async with behind_a_relay(session, server, bo) as (bo, relay):
        relay.stall(upward=False)
        for n in range(58):
            await cy.do("join", name=f"{'🎉' * 20} {n}")
        # About 12 MB of views, which is more than the system's buffers hold.
        changes = 1200
        for n in range(changes):
            await cy.do("rename", player=cy.player, name=f"Cy {n}")
        await ann.play("correct")
        relay.flow()
        waiting = 0
        async for message in bo.socket:
            waiting += 1
            if message.type != aiohttp.WSMsgType.TEXT or '"steps":1' in message.data:
                break
    assert '"steps":1' in message.data
    assert waiting < changes


@one_server
async def test_what_cant_be_saved_isnt_done_and_nobody_hears_of_it(db, playing):
    ann, bo, *_ = playing
    word, heard = ann.word, len(bo.frames)
    with closing(sqlite3.connect(db)) as disk:
        disk.execute(
            "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        assert await ann.ask("play", **ann.action("correct")) == "not_saved"
        assert (ann.word, len((await bo.catch_up()).frames)) == (word, heard + 1)
        disk.execute("DROP TRIGGER full")
    await ann.play("correct")
    assert [card["word"] for card in ann.game["turn"]["cards"]] == [word]


async def test_a_repeat_is_known_however_much_the_others_have_done_since(lobby):
    ann, bo, *_ = lobby
    await bo.do("join", id="once", name="Ed")
    for n in range(150):
        await ann.do("rename", player="p1", name=f"Ann {n}")
    await bo.do("join", id="once", name="Ed")
    assert len((await bo.catch_up()).view["room"]["players"]) == 5


async def test_a_copy_that_a_stalled_socket_delivers_much_later_isnt_done(server, session, lobby):
    ann, bo, *_ = lobby
    stalled = await Device(session, server, bo.code, bo.token).connect()
    await bo.do("join", id="once", name="Ed")
    for n in range(40):
        await bo.do("rename", player="p2", name=f"Bo {n}")
    await stalled.socket.send_json({"type": "join", "id": "once", "name": "Ed"})
    async for message in stalled.socket:
        assert '"done"' not in str(message.data)
    assert len((await ann.catch_up()).view["room"]["players"]) == 5
    await (await stalled.connect()).do("join", name="Flo")
