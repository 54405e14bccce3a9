import asyncio
import json

import pytest

from aliasgame.policy.tokens import new_token
from tests.support.servers import LocalServer
from tests.support.solo import A_DAY, Soloist, date_at, fix_the_date


@pytest.fixture
def server(server):
    fix_the_date(server)
    return server


async def finish(player):
    while player.task:
        await player.give_up()
    return player.shown


async def test_everyone_gets_the_same_ten_and_a_guesser_is_not_sent_the_word(server, session):
    ann, bo = Soloist(session, server), Soloist(session, server.instance(1))
    for player in (ann, bo):
        await player.daily("es", date_at(server))
    roles, words = [], []
    while ann.task:
        roles.append(ann.task["role"])
        is_sent = f'"{ann.word}"' in json.dumps(ann.shown, ensure_ascii=False)
        assert is_sent == (roles[-1] == "explain")
        words.append(await ann.get())
    assert roles == ["guess"] * 5 + ["explain"] * 5
    assert [(each["word"], each["points"]) for each in ann.shown["ended"]] == [
        (w, 3) for w in words
    ]
    assert [each["word"] for each in (await finish(bo))["ended"]] == words


async def test_a_reload_a_repeat_or_a_restart_gives_no_second_try(place, session):
    async with LocalServer(place).running() as server:
        fix_the_date(server)
        ann, today = Soloist(session, server), date_at(server)
        await ann.daily("es", today)
        wrong = ann.move("say", "xilófono azul")
        answers = await asyncio.gather(*(ann.json("POST", ann.path, wrong) for _ in range(3)))
        assert [each["task"]["points"] for each in answers] == [2] * 3
    async with LocalServer(place).running() as server:
        fix_the_date(server)
        ann = Soloist(session, server, ann.key)
        assert (await ann.daily("es", today))["task"]["points"] == 2
        over = await finish(ann)
        for date in (today, date_at(server, -1), "2001-01-01"):
            assert await ann.daily("es", date) == over
        assert await ann.do("pass") is None


async def test_midnight_loses_nothing_and_the_streak_counts_days_in_any_language(server, session):
    ann, first = Soloist(session, server), date_at(server)
    await ann.daily("es", first)
    await ann.get()
    server.skip(A_DAY)
    assert (await ann.daily("es", date_at(server)))["date"] == first
    assert ann.shown["ended"][0]["points"] == 3
    assert (await finish(ann))["streak"] == 1
    assert (await ann.daily("es", date_at(server)))["best"] == 3
    await ann.daily("ru", date_at(server))
    assert (await finish(ann))["streak"] == 2
    assert (await ann.view())["solo"] == {"last_day": date_at(server), "streak": 2, "due": {}}
    server.skip(2 * A_DAY)
    assert (await ann.daily("es", date_at(server)))["streak"] == 0
    assert (await ann.daily("ru", "2999-01-01"))["date"] == date_at(server, 1)


async def test_a_foul_or_nonsense_is_refused_and_costs_nothing(server, session):
    ann = Soloist(session, server)
    await ann.daily("es", date_at(server))
    while ann.task["role"] == "guess":
        await ann.give_up()
    for text, code in [(ann.word, "objection"), ("?!", "no_idea"), ("a " * 200, "long_clue")]:
        assert await ann.refusal("POST", ann.path, ann.move("say", text)) == code
    assert await ann.refusal("POST", ann.path, {"do": "win"}) == "malformed"
    assert (await ann.daily("es", date_at(server)))["task"]["points"] == 3
    for path in ("host/daily/xx/2027-01-01", "host/daily/es/soon"):
        assert (await ann.ask("GET", path)).status == 400
    assert (await Soloist(session, server, "short").ask("GET", ann.path)).status == 401


async def test_the_streak_and_the_words_go_with_the_key(server, session):
    ann, bo, cy = (Soloist(session, server) for _ in range(3))
    await ann.daily("es", date_at(server))
    await finish(ann)
    words = []
    for player in (ann, bo):
        await player.practice("es", {"level": "A1" if player is ann else "B2"})
        words.append(await player.give_up())
    await ann.json("POST", "host/move", {"to": bo.key})
    export = await bo.json("GET", "host/export")
    for _ in range(2):
        await cy.json("POST", "host/import", export)
    odd = {"practice": {"es": {"words": {"x" * 61: [2, 1, 5, 0, 0]}}}}
    assert await cy.refusal("POST", "host/import", export | {"solo": odd}) == "not_an_export"
    for player in (bo, cy):
        await player.practice("es")
        assert set(await player.words()) == set(words)
        view = await player.view()
        assert (view["solo"]["streak"], view["lists"]) == (1, [])
    assert (await bo.daily("es", date_at(server)))["task"] is None
    await cy.json("POST", "host/move", {"to": (key := new_token())})
    await (cy := Soloist(session, server, key)).json("DELETE", "host")
    assert (await cy.view())["is_empty"]
