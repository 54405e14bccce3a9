"""Every game of a class is kept, and the teacher can look into any table."""

import pytest

from tests.support.classes import open_class, play_turn
from tests.support.devices import Device, open_room
from tests.support.keys import KeyHolder
from tests.support.servers import LocalServer

LESSON = {"game": "together", "table_size": 2, "language": "es", "learning": True}


def asker(session, server, device):
    holder = KeyHolder(session, server)
    return lambda path: holder.json("GET", f"rooms/{device.code}/{path}", None, device.token)


def marks(words):
    return {each["word"]: each["missed"] for each in words}


async def test_nothing_but_deleting_erases_a_games_results(db, session):
    server = LocalServer(db)
    async with server.running():
        teacher, pupils = await open_class(session, server, 2, **LESSON)
        get, own = asker(session, server, teacher), asker(session, server, pupils[0])
        await teacher.put("list", {"name": "Week 1", "words": [{"word": "uno", "meaning": "one"}]})
        await teacher.do("configure", changes={"deck": False})
        await teacher.do("start")
        await play_turn(pupils, ["skip"])
        await teacher.do("end")
        await teacher.do("start")
        await teacher.do("end")
        await teacher.do("start", missed=True)
        await play_turn(pupils, ["correct"])
        await teacher.do("end")
        await teacher.put("list", {"name": "", "words": []})
        await teacher.do("configure", changes={"language": "de"})
        await teacher.do("start")
        (german,) = await play_turn(pupils, ["skip"])
    async with server.running():
        await teacher.connect()
        listed = [(r["number"], r["list_name"], r["is_kept"]) for r in await get("results")]
        assert listed == [(3, "", False), (2, "Week 1", True), (1, "Week 1", True)]
        assert await get("report?game=1") == [{"word": "uno", "missed": 1, "had": 1}]
        assert marks(await get("report")) == {german: 1}
        assert {"word": "uno", "missed": 1, "had": 2} in await get("report?game=all")
        uno = {"word": "uno", "meanings": ["one"], "missed": True}
        assert await own("lesson?language=en&game=1") == [uno]
        assert marks(await own("lesson?language=en&game=all")) == {"uno": False, german: True}

        assert await (await pupils[0].connect()).ask("discard", game=1) == "not_the_host"
        await teacher.do("discard", game=1)
        assert [each["number"] for each in await get("results")] == [3, 2]
        assert await own("lesson?language=en&game=1") == []


async def test_a_pupils_list_is_their_own_tables_as_it_finally_stood(server, session):
    teacher, pupils = await open_class(session, server, 4, by_hand=2, **LESSON)
    await teacher.do("start")
    (elsewhere,) = await play_turn(pupils[2:], ["skip"])
    first = pupils[0]
    await first.play("ready")
    undone = first.word
    for do in ("skip", "undo", "correct"):
        await first.play(do)
    missed = first.word
    await first.play("mistake")
    await teacher.do("end")
    get = asker(session, server, pupils[1])
    assert marks(await get("lesson?language=en")) == {undone: False, missed: True}
    assert marks(await asker(session, server, teacher)("lesson?language=en"))[elsewhere]
    assert [each["tables"] for each in await get("results")] == [[]]


async def test_a_lesson_at_home_is_kept_too(server, session):
    devices = await open_room(session, server, ["Ann", "Bo"], **LESSON | {"table_size": None})
    ann, get = devices[0], asker(session, server, devices[1])
    await ann.do("start")
    (word,) = await play_turn(devices, ["skip"])
    await ann.do("end")
    await ann.do("configure", changes={"language": "fi"})
    assert ann.view["room"]["learnt"] > 0
    assert marks(await get("lesson?language=en"))[word]


async def test_end_shows_the_scores_until_the_teacher_goes_on(server, session):
    teacher, pupils = await open_class(session, server, 3, game="pairs", table_size=3)
    await teacher.do("start")
    await play_turn(pupils, ["correct", "correct"])
    await pupils[1].do("leave")
    await teacher.do("end")
    (table,) = (await pupils[0].catch_up()).view["room"]["scores"]
    assert (table["positions"], table["stopped"]) == ({"p1": 2, "p2": 2, "p3": 0}, True)
    assert table["names"]["p2"] == "Pupil 2"
    await teacher.do("end")
    assert teacher.view["room"]["scores"] == []


async def test_only_the_teacher_opens_a_table_and_corrects_it(server, session):
    teacher, pupils = await open_class(session, server, 9, by_hand=5, host_only=True)
    await teacher.do("place", player="p1", table=2)
    await teacher.do("start")
    await pupils[5].play("choose", number=1)
    for do in ("ready", "skip"):
        await pupils[0].play(do)
    visitor = await Device(session, server, teacher.code, teacher.token).connect(table=2)
    assert (visitor.game["phase"], visitor.word) == ("explaining", None)
    assert pupils[0].word not in [card["word"] for card in visitor.game["turn"]["cards"]]
    await pupils[0].play("pass")
    await visitor.catch_up()
    await visitor.do("play", **visitor.action("amend", card=1, to="correct"), table=2)
    await visitor.do("move", player="p1", team="blue")
    assert (await pupils[0].catch_up()).game["turn"]["steps"] == 1
    assert pupils[0].view["room"]["players"][-1]["team"] == "blue"

    stranger = await Device(session, server, teacher.code).connect(table=2)
    nosy = await Device(session, server, teacher.code, pupils[1].token).connect(table=2)
    assert (stranger.game, nosy.game["phase"]) == (None, "choosing")
    await teacher.do("end")
    assert (await visitor.catch_up()).game is None


async def test_with_a_short_list_no_table_gets_what_another_has_just_said(server, session):
    teacher, pupils = await open_class(session, server, 6, by_hand=2, game="together", table_size=2)
    await teacher.put("list", {"name": "", "words": [{"word": f"w{n}"} for n in range(12)]})
    await teacher.do("configure", changes={"deck": False})
    await teacher.do("start")
    explainers, said = pupils[::2], {}
    for explainer in explainers:
        await explainer.play("ready")
    for explainer in explainers * 5:
        said[explainer] = explainer.word
        await explainer.play("correct")
        others = [other for other in explainers if other is not explainer]
        assert explainer.word not in [w for other in others for w in (other.word, said.get(other))]


@pytest.mark.parametrize("game", ["x", "1.5", "9" * 5000])
async def test_a_game_that_is_no_number_is_refused(server, session, game):
    teacher, _ = await open_class(session, server, 0)
    url = f"{server.url}/api/rooms/{teacher.code}/lesson?language=en&game={game}"
    async with session.get(url) as response:
        assert response.status == 400
