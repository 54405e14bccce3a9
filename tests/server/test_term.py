"""A class from one week to the next: its roster, its lists and its progress."""

import io
from datetime import UTC, datetime

import pytest
from openpyxl import load_workbook

from aliasgame.words.deck import deck
from tests.server.test_results import asker, marks
from tests.support.classes import open_class, play_turn
from tests.support.devices import Device
from tests.support.keys import KeyHolder
from tests.support.servers import LocalServer

WEEK = 7 * 86_400
PAIR = {"game": "together", "table_size": 2}
BOOK = {
    "name": "Book",
    "words": [
        {"word": f"{unit}{n}", "meaning": f"m{unit}{n}", "groups": [unit]}
        for unit in ("food", "town")
        for n in range(6)
    ],
}


async def with_the_book(teacher, **changes):
    assert await teacher.put("list?id=abc", BOOK) == 200
    await teacher.do("configure", changes={"deck": False, **changes})


def seats(device):
    return {player["name"]: player["table"] for player in device.view["room"]["players"]}


async def test_only_the_ticked_unit_is_dealt_and_missed_words_come_back(server, session):
    teacher, pupils = await open_class(session, server, 2, **PAIR, learning=True, language="es")
    await with_the_book(teacher, units=[0])
    assert teacher.view["room"]["own_list"]["units"][1] == {"name": "town", "words": 6}
    assert await teacher.ask("configure", changes={"units": [2]}) == "bad_settings"
    await teacher.do("start")
    first = await play_turn(pupils, ["skip", "correct", "mistake"])
    assert all(word.startswith("food") for word in first)
    await teacher.do("end")

    # Even with the list that had them gone, they keep their meanings.
    await teacher.put("list?id=def", {"name": "More", "words": [{"word": "uno"}, {"word": "dos"}]})
    await teacher.do("configure", changes={"revise": True})
    classroom = teacher.view["room"]["classroom"]
    assert (classroom["lists"], classroom["missed"]) == (["def", "abc"], 2)
    await teacher.do("start")
    assert set(await play_turn(pupils, ["correct"] * 4)) == {"uno", "dos", first[0], first[2]}
    await teacher.do("end")
    assert teacher.view["room"]["classroom"]["missed"] == 0
    learnt = await asker(session, server, pupils[0])("lesson?language=en")
    assert {"word": first[0], "meanings": [f"m{first[0]}"], "missed": False} in learnt


async def test_progress_gives_a_guess_to_the_team_unless_it_knows_better(server, session):
    teacher, pupils = await open_class(session, server, 3, **PAIR | {"table_size": 3})
    await with_the_book(teacher)
    await teacher.do("start")
    aloud = await play_turn(pupils, ["correct", "skip", "mistake"])
    await teacher.do("configure", changes={"typed": True})
    await pupils[1].play("ready")
    typed = pupils[1].word
    assert await pupils[2].says("guess", typed) is None
    await pupils[1].play("pass")
    get = asker(session, server, teacher)
    rows = [list(pupil.values())[3:] for pupil in (await get("progress"))["pupils"]]
    assert rows == [[1, 3, 1, 1, 1, 0], [1, 1, 1, 3, 1, 0], [1, 0, 0, 4, 2, 1]]
    own = await get("progress?pupil=p3")
    assert {w["word"]: w["missed"] for w in own["words"]} == dict(
        zip([*aloud, typed], [0, 1, 1, 0], strict=True)
    )
    assert [p["team_had"] for p in (await get(f"progress?word={typed}"))["pupils"]] == [1, 0, 1]
    with pytest.raises(AssertionError, match="not_the_host"):
        await asker(session, server, pupils[0])("progress")


async def test_a_game_belongs_to_the_week_in_which_it_was_played(db, session):
    server = LocalServer(db)
    async with server.running():
        teacher, pupils = await open_class(session, server, 2, **PAIR, classic={"finish": 1})
        await teacher.do("rename", player="p1", name="=1+1")
        await teacher.do("start")
        began = server.clock()
        await play_turn(pupils, ["correct"])
    server.skip(WEEK)
    async with server.running():
        for device in (teacher, *pupils):
            await device.connect()
        assert (teacher.view["tables"], teacher.view["room"]["scores"]) == ([], [])
        await teacher.do("start")
        await play_turn(pupils, ["skip"])
        get = asker(session, server, teacher)
        for span, numbers in (
            ("", [1, 2]),
            (f"until={began + 60}", [1]),
            (f"since={began + 60}", [2]),
        ):
            assert [
                g["number"] for g in (await get(f"progress?game=all&{span}"))["games"]
            ] == numbers
        url = f"{server.url}/api/rooms/{teacher.code}/progress?game=all&format=xlsx"
        async with session.get(url, headers={"Authorization": f"Bearer {teacher.token}"}) as answer:
            book = load_workbook(io.BytesIO(await answer.read()))
    assert (book["Pupils"]["A2"].value, book["Pupils"]["A2"].data_type) == ("=1+1", "s")
    assert book["Games"]["B2"].value.date() == datetime.fromtimestamp(began, UTC).date()
    assert book["Pupils by game"].max_row == 5


async def test_a_pupil_sees_only_the_cards_that_were_theirs(server, session):
    teacher, pupils = await open_class(session, server, 4, by_hand=4)
    await teacher.do("start")
    red, blue = [await play_turn(pupils, ["skip", "correct"]) for _ in "rb"]
    await teacher.do("end")
    stranger = await Device(session, server, teacher.code).connect()
    seen = [
        await asker(session, server, each)("lesson?language=fi") for each in (*pupils, stranger)
    ]
    assert [set(marks(each)) for each in seen] == [*[set(red), set(blue)] * 2, set()]


async def test_a_picked_name_shows_no_past_until_the_teacher_confirms_it(server, session):
    teacher, (ann, bo) = await open_class(session, server, 2, **PAIR)
    await teacher.do("start")
    (word,) = await play_turn([ann, bo], ["skip"])
    await teacher.do("end")
    other = await Device(session, server, teacher.code).connect()
    assert await other.ask("claim", player="p1") == "name_in_use"
    await ann.close()
    await other.until(lambda: other.view["room"]["players"][0]["away"])
    await other.do("claim", player="p1")
    past = asker(session, server, other)
    assert (other.player, await past("lesson?language=fi")) == ("p1", [])
    assert await other.ask("rename", player="p1", name="Rude") == "named_by_teacher"
    assert await other.ask("vouch", players=["p1"]) == "not_the_host"
    assert (await teacher.catch_up()).view["room"]["classroom"]["claimed"] == ["p1"]

    await teacher.do("vouch", players=["p1"], right=False)
    assert ((await other.catch_up()).player, (await ann.connect()).player) == (None, "p1")
    # Leaving gives the name up, and takes nothing off the roster.
    await ann.do("leave")
    await other.do("claim", player="p1")
    await teacher.do("vouch", players=["p1"])
    assert marks(await past("lesson?language=fi")) == {word: True}


async def test_only_those_who_have_come_are_seated(db, session):
    server = LocalServer(db)
    async with server.running():
        teacher, pupils = await open_class(session, server, 4, by_hand=2, **PAIR)
        await teacher.do("enrol", names=["Pupil 1", "Zoe", "Zoe"])
    async with server.running():
        for device in (teacher, *pupils[:3]):
            await device.connect()
        # A phone that has just fallen asleep is still in the room.
        await pupils[0].close()
        await teacher.until(
            lambda: teacher.view["room"]["classroom"]["absent"] == ["p4", "p5", "p6"]
        )
        await teacher.do("start")
    here = {f"Pupil {n}": 1 for n in (1, 2, 3)}
    assert seats(teacher) == here | dict.fromkeys(["Pupil 4", "Zoe", "Zoe 2"])


@pytest.mark.parametrize("has_left", [False, True])
async def test_a_deleted_pupil_is_nowhere_in_the_database(db, session, has_left):
    async with LocalServer(db).running() as server:
        teacher, pupils = await open_class(session, server, 3, game="pairs", table_size=3)
        await teacher.do("rename", player="p2", name="Quillon")
        await teacher.do("start")
        await play_turn(pupils, ["correct", "skip"])
        assert await teacher.ask("forget", player="p2") == "already_playing"
        await teacher.do("end")
        get = asker(session, server, teacher)
        if has_left:
            await teacher.do("remove", player="p2")
            assert (await get("progress"))["pupils"][-1]["has_left"]
        assert await pupils[0].ask("forget", player="p2") == "not_the_host"
        await teacher.do("forget", player="p2")
        after = await get("progress")
        assert ([p["id"] for p in after["pupils"]], after["games"][0]["had"]) == (["p1", "p3"], 2)
        assert not any(b"Quillon" in file.read_bytes() for file in db.parent.glob(f"{db.name}*"))


async def test_the_key_lists_a_class_by_its_name(server, session):
    holder = KeyHolder(session, server)
    room = await holder.json("POST", "rooms", {"settings": PAIR})
    teacher = await Device(session, server, room["code"], room["token"]).connect()
    await teacher.do("nameclass", name=" 7b  German ")
    await teacher.do("enrol", names=["Ann"])
    (listed,) = (await holder.json("GET", "host"))["rooms"]
    assert [listed["summary"][key] for key in ("name", "players", "names")] == ["7b German", 1, []]


async def test_a_short_table_takes_a_computer_player(server, session):
    teacher, pupils = await open_class(session, server, 3, by_hand=2, **PAIR, levels=["easy"])
    assert await teacher.ask("start") == "small_table"
    await teacher.do("addbot", table=2)
    await teacher.do("start")
    alone = pupils[2]
    assert ((await alone.catch_up()).view["typed"], (await pupils[0].catch_up()).view["typed"]) == (
        True,
        False,
    )
    await play_turn([alone], ["skip"])
    await alone.until(lambda: any(line["by"] == "p4" for line in alone.game["talk"] or ()))
    await alone.until(lambda: alone.game["turn"]["cards"])
    await teacher.do("end")
    # What the computer alone had to guess isn't the class's miss, and what it explained is.
    progress = await asker(session, server, teacher)("progress?game=all")
    had = [(p["id"], p["cards"], p["team_had"] > 0) for p in progress["pupils"]]
    assert had == [("p1", 0, False), ("p2", 0, False), ("p3", 0, True)]
    await teacher.do("configure", changes={"language": "es"})
    await teacher.do("start")
    assert seats(teacher) == {"Pupil 1": 1, "Pupil 2": 1, "Pupil 3": 2, "Beep": 2}


async def test_a_deck_by_learners_level(server, session):
    teacher, pupils = await open_class(session, server, 2, **PAIR, language="de", cefr=["A1"])
    await teacher.do("start")
    assert {deck("de").by_word[word].cefr for word in await play_turn(pupils, ["skip"] * 8)} == {
        "A1"
    }
