import pytest

from tests.support.classes import open_class, play_turn
from tests.support.devices import Device
from tests.support.marks import one_server
from tests.support.servers import LocalServer


def sizes(teacher):
    tables = [player["table"] for player in teacher.view["room"]["players"]]
    return sorted(tables.count(number) for number in set(tables))


@one_server
@pytest.mark.parametrize(
    ("game", "size", "pupils", "expected"),
    [
        ("classic", 4, 14, [4, 5, 5]),
        ("classic", 2, 9, [4, 5]),
        ("dice", 8, 9, [4, 5]),
        ("pairs", 3, 7, [3, 4]),
        ("together", 2, 35, [2] * 13 + [3] * 3),
    ],
)
async def test_any_game_starts_at_even_tables(server, session, game, size, pupils, expected):
    teacher, pupils = await open_class(session, server, pupils, game=game, table_size=size)
    await teacher.do("start")
    assert sizes(teacher) == expected
    assert {(await pupil.catch_up()).game["game"] for pupil in pupils} == {game}


async def test_a_table_hears_only_of_itself_and_the_teacher_of_no_secret(server, session):
    teacher, pupils = await open_class(session, server, 8, by_hand=4)
    await teacher.do("start")
    heard = len((await pupils[7].catch_up()).frames)
    words = await play_turn(pupils[:4], ["correct", "correct"])
    assert len((await pupils[7].catch_up()).frames) == heard + 1
    assert [player["id"] for player in pupils[7].view["room"]["players"]] == [
        "p5",
        "p6",
        "p7",
        "p8",
    ]
    races = [table["positions"] for table in (await teacher.catch_up()).view["tables"]]
    assert races == [{"red": 2, "blue": 0}, {"red": 0, "blue": 0}]
    assert not any(f':"{word}"' in "".join(teacher.frames) for word in words)
    had = {card["word"] for card in pupils[0].game["last_turn"]["cards"]}
    assert had.isdisjoint(await play_turn(pupils[4:], ["correct"] * 3))
    action = {**(await pupils[7].catch_up()).action("pass"), "table": 1}
    assert await pupils[7].ask("play", **action) == "not_your_turn"


async def test_the_teacher_pauses_seats_renames_and_stays_the_teacher(server, session):
    teacher, pupils = await open_class(session, server, 8, by_hand=4)
    ann, bo = pupils[:2]
    await teacher.do("start")
    await bo.play("choose", number=1)
    await ann.play("ready")
    await teacher.do("pause")
    assert await ann.ask("resume") == "paused"
    await teacher.close()
    server.skip(600)
    for kind in ("start", "end", "shuffle", "wind", "erase"):
        assert await ann.ask(kind) == "not_the_host"
    late = await Device(session, server.instance(1), ann.code).connect()
    await late.do("join", name="Oaf")
    await teacher.connect()
    assert await teacher.ask("promote", player="p1") == await teacher.ask("leave") == "in_a_class"
    assert await teacher.ask("place", player="p9", table=3) == "no_such_table"
    await teacher.do("place", player="p9", table=1)
    await teacher.do("rename", player="p9", name="Ed")
    await teacher.do("configure", changes={"classic": {"turn_seconds": 20}})
    await teacher.do("resume")
    assert (await late.catch_up()).view["room"]["players"][-1]["name"] == "Ed"
    assert (await ann.catch_up()).seconds_left > 40
    assert (await pupils[7].catch_up()).game["turn"]["timer"]["left"] == 20

    # The explainer is moved away in mid-turn, and then the time runs out.
    word = ann.word
    await teacher.do("place", player="p1", table=2)
    await pupils[2].play("ready")
    assert pupils[2].word not in (None, word)
    server.skip(61)
    await teacher.until(lambda: teacher.view["tables"][0]["phase"] == "open")
    for do in ("pass", "confirm"):
        about = teacher.view["tables"][0]["moment"]
        await teacher.do("play", table=1, about=about, do=do, fields={"by": None})
    assert (await bo.catch_up()).game["turn"]["explainer"] == "p2"


async def test_a_struck_word_is_never_dealt_and_the_hardest_are_played_again(server, session):
    teacher, pupils = await open_class(
        session, server, 4, by_hand=2, game="together", hat=True, deck=False
    )
    await pupils[0].do("hat", player="p1", words=["cat", "rude", "dog", "owl"])
    assert (await teacher.catch_up()).view["you"]["hat"] == {"p1": ["cat", "rude", "dog", "owl"]}
    await teacher.do("hat", player="p1", words=["cat", "dog", "owl", "added"])
    await teacher.do("start")
    for table, hard in ((pupils[:2], {"owl", "dog"}), (pupils[2:], {"owl"})):
        await table[0].play("ready")
        for _ in range(3):
            await table[0].play("skip" if table[0].word in hard else "correct")
    assert "rude" not in "".join(frame for pupil in pupils[1:] for frame in pupil.frames)
    await teacher.do("end")

    url = f"{server.url}/api/rooms/{teacher.code}/report"
    answers = [
        await session.get(url, headers={"Authorization": f"Bearer {d.token}"})
        for d in (teacher, pupils[0])
    ]
    assert [tuple(row.values()) for row in await answers[0].json()] == [
        ("owl", 2, 2),
        ("dog", 1, 2),
        ("cat", 0, 2),
    ]
    assert answers[1].status == 400
    await teacher.do("start", missed=True)
    assert set(await play_turn(pupils[2:], ["correct"] * 4)) == {"owl", "dog"}


@one_server
async def test_the_report_counts_every_deal_but_the_word_in_hand(server, session):
    teacher, pupils = await open_class(session, server, 2, game="together", deck=False)
    await teacher.put("list", {"name": "Ours", "words": [{"word": w} for w in ("cat", "dog")]})
    await teacher.do("start")
    missed = await play_turn(pupils, ["skip", "mistake"])
    got = await play_turn(pupils, ["correct"] * 4)
    await teacher.do("end")
    url = f"{server.url}/api/rooms/{teacher.code}/report"
    answer = await session.get(url, headers={"Authorization": f"Bearer {teacher.token}"})
    rows = {row["word"]: (row["missed"], row["had"]) for row in await answer.json()}
    assert rows == {word: (1, 1 + got.count(word)) for word in missed}


@one_server
async def test_the_teacher_sees_a_short_table_and_takes_over_a_pupils_pause(server, session):
    teacher, pupils = await open_class(session, server, 8, by_hand=4)
    await teacher.do("start")
    await pupils[0].do("pause")
    await teacher.do("pause")
    assert (await pupils[0].catch_up()).view["pause"]["by"] is None
    await teacher.do("remove", player=pupils[7].player)
    assert [table["short"] for table in teacher.view["tables"]] == [False, True]


async def test_deleting_a_class_ends_it_on_every_server(server, session):
    teacher, pupils = await open_class(session, server, 4)
    await teacher.do("start")
    await teacher.socket.send_json({"type": "erase", "id": "x"})
    for device in (teacher, *pupils):
        async for _ in device.socket:
            pass
    assert await server.store.load(teacher.code) is None
    for instance in map(server.instance, (0, 1)):
        assert (await session.get(f"{instance.url}/api/rooms/{teacher.code}")).status == 404


async def test_a_class_survives_a_restart(place, session):
    server = LocalServer(place)
    async with server.running():
        teacher, pupils = await open_class(session, server, 8, by_hand=4, deck=False)
        await teacher.put(
            "list", {"name": "Ours", "words": [{"word": f"w{n}"} for n in range(200)]}
        )
        await teacher.do("start")
        # Past a snapshot.
        await play_turn(pupils[4:], ["correct", "skip"] * 45 + ["correct"])
        await pupils[1].play("choose", number=1)
        await pupils[0].play("ready")
        word = pupils[0].word
        saved = await server.store.load(teacher.code)
        assert [part.count(b'"Ours"') for part in (saved.snapshot, saved.attachment)] == [0, 1]
    server.skip(600)
    async with server.running():
        await teacher.connect()
        races = teacher.view["tables"]
        assert [(table["paused"], table["positions"]["red"]) for table in races] == [
            (True, 0),
            (True, 1),
        ]
        await teacher.do("resume")
        assert (await pupils[0].connect()).word == word
        await pupils[0].play("correct")
        assert pupils[0].word[1:].isdecimal()


@one_server
async def test_a_pupils_ping_is_answered_by_their_tables_clock(server, session):
    teacher, (ann, _) = await open_class(session, server, 2, game="together", table_size=2)
    await teacher.do("start")
    await ann.play("ready")
    await ann.socket.send_json({"type": "ping"})
    assert 40 < ann.game["turn"]["timer"]["ends"] - (await ann.receive("pong"))["now"] <= 60


@one_server
async def test_pupils_take_their_latest_lesson_home(server, session):
    lesson = {"game": "together", "table_size": 2, "language": "es", "learning": True}
    teacher, pupils = await open_class(session, server, 2, **lesson)

    async def taken_home():
        url = f"{server.url}/api/rooms/{teacher.code}/lesson?language=en"
        async with session.get(
            url, headers={"Authorization": f"Bearer {pupils[1].token}"}
        ) as response:
            return {each["word"]: each["missed"] for each in await response.json()}

    await teacher.do("start")
    got, missed = await play_turn(pupils, ["correct", "skip"])
    await teacher.do("end")
    assert (await taken_home()).items() >= {got: False, missed: True}.items()
    await teacher.do("start", missed=True)
    await play_turn(pupils, ["correct"])
    assert await taken_home() == {missed: False}
    await play_turn(pupils, ["skip"])
    await teacher.do("end")
    await teacher.do("configure", changes={"language": "ru"})
    assert await teacher.ask("start", missed=True) == "none_missed"
