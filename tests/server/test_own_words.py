import json

from aliasgame.policy.tokens import new_token
from aliasgame.protocol.hosts import KEY_HEADER
from aliasgame.words.deck import words_in_play
from tests.support.devices import Device, begin, open_room
from tests.support.marks import one_server
from tests.support.servers import LocalServer

TWENTY = [f"own {letter}" for letter in "abcdefghijklmnopqrst"]


def listing(words):
    return {"name": "Week 3", "words": [{"word": word} for word in words]}


async def dealt(explainer, count):
    words = []
    for _ in range(count):
        words.append((await explainer.catch_up()).word)
        await explainer.play("correct")
    return words


async def test_twenty_words_come_again_only_once_all_have_come_and_the_table_is_told(lobby):
    ann, bo, *_ = lobby
    assert await ann.put("list", listing(TWENTY)) == 200
    await ann.do("configure", changes={"deck": False})
    await begin(ann, bo)
    words = await dealt(ann, 19)
    assert (await bo.catch_up()).view["room"]["shuffles"] == 0
    words += await dealt(ann, 2)
    assert (sorted(words[:20]), words[20] in TWENTY) == (TWENTY, True)
    assert (await bo.catch_up()).view["room"]["shuffles"] == 1


async def test_most_of_twenty_own_words_mixed_with_the_deck_come_up_in_one_game(lobby):
    ann, bo, *_ = lobby
    await ann.put("list", listing(TWENTY))
    await begin(ann, bo)
    # The least that a game of 40 spaces takes.
    words = set(await dealt(ann, 40))
    assert (len(words), 10 < len(words & set(TWENTY)) <= 20) == (40, True)


async def test_a_list_is_the_hosts_to_give_and_in_no_byte_sent_to_anyone(lobby):
    ann, bo, *_ = lobby
    assert await bo.put("list", listing(TWENTY)) == await bo.put("seen", ["cat"]) == 400
    assert await ann.put("list", listing(["x" * 61])) == await ann.put("list", [1]) == 400
    await ann.put("list", listing(TWENTY))
    for device in lobby:
        assert (await device.catch_up()).view["room"]["own_list"]["words"] == 20
        assert not [frame for frame in device.frames if "own a" in frame]


async def test_the_host_starts_without_those_who_put_nothing_in_the_hat(lobby):
    ann, bo, cy, _ = lobby
    await ann.do("configure", changes={"hat": True, "deck": False})
    assert ann.view["room"]["unready"] == await ann.ask("start") == "empty_hat"
    assert await ann.ask("hat", player=bo.player, words=["mine"]) == "not_your_seat"
    assert await bo.ask("hat", player=bo.player, words=["x" * 61]) == "long_card"
    await bo.do("hat", player=bo.player, words=[" secret  one", "Secret one", "secret two", "?"])
    assert bo.view["you"]["hat"] == {bo.player: ["secret one", "secret two"]}
    assert [p["in_hat"] for p in (await cy.catch_up()).view["room"]["players"]] == [0, 2, 0, 0]
    assert not [frame for frame in cy.frames + ann.frames if "secret one" in frame]
    await begin(ann, bo)
    assert sorted(await dealt(ann, 2)) == ["secret one", "secret two"]


async def test_a_new_room_avoids_what_the_host_has_seen_and_then_what_is_freshest(server, session):
    settings = {"levels": ["easy"], "themes": ["clothes"]}
    ann, bo, *_ = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"], **settings)
    *seen, new, newer = words_in_play("en", ("easy",), ("clothes",))
    await ann.put("seen", seen)
    await begin(ann, bo)
    words = await dealt(ann, 5)
    assert set(words[:2]) == {new, newer}
    assert set(words[2:]) <= set(seen[: len(seen) // 2 + 2])


@one_server
async def test_reading_a_list_and_the_servers_folder(server, session):
    async def ask(method, path, key=server.owner_key, **options):
        options["headers"] = {KEY_HEADER: key} if key else {}
        async with session.request(method, f"{server.url}/api/lists{path}", **options) as response:
            return response.status, await response.json()

    status, reading = await ask("POST", "?words=2&meanings=1", data="a cat,gato\na dog,perro")
    assert (status, reading["words"][0]) == (200, {"word": "gato", "meaning": "a cat"})
    assert (await ask("POST", "", data=b"%PDF-"))[1]["code"] == "list_format"
    assert (await ask("POST", "?words=x", data="cat"))[0] == 400
    assert (await ask("POST", "", data="cat\n" * 600_000))[0] == 413

    assert await ask("GET", "") == (200, [])
    server.packs.mkdir()
    for name in ("vecka 3 å.txt", ".hidden"):
        (server.packs / name).write_text("katt\nhund")
    assert await ask("GET", "") == (200, ["vecka 3 å.txt"])
    assert (await ask("GET", "/vecka 3 å.txt"))[1]["words"] == [{"word": "katt"}, {"word": "hund"}]
    assert (await ask("GET", "/..%2Fgames.sqlite"))[0] == (await ask("GET", "/.hidden"))[0] == 404
    for stranger in (None, new_token()):
        assert await ask("GET", "", stranger) == (200, [])
        assert (await ask("GET", "/vecka 3 å.txt", stranger))[0] == 404


async def test_the_longest_list_survives_a_restart(db, session):
    async with LocalServer(db).running() as server:
        ann, bo, *_ = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"], deck=False)
        assert await ann.put("list", listing(f"word {n}" for n in range(50_000))) == 200
        await begin(ann, bo)
        await dealt(ann, 100)
    async with LocalServer(db).running() as server:
        again = await Device(session, server, ann.code, ann.token).connect()
        await again.do("resume")
        assert (again.word, again.view["room"]["words_in_play"]) == (ann.word, 50_000)
        assert len(json.dumps(again.view)) < 30_000
