"""One host's words over many evenings, and the cards that their players mark."""

import json
import shutil
from random import Random

from aliasgame.hosts.host import owner_key
from aliasgame.protocol.internal import SEEN, AvoidWords
from aliasgame.solo.calendar import words_of
from aliasgame.words.deck import FOLDER, deck
from tests.rooms.test_dealing import Evening
from tests.support.classes import join_class, play_turn
from tests.support.devices import Device, open_room
from tests.support.keys import KeyHolder
from tests.support.marks import one_server
from tests.support.solo import A_DAY, NOON, Soloist, date_at, fix_the_date
from tools import apply_marks


async def a_turn(host, count):
    """Starts a game of Together on one device, and returns the words of its first turn."""
    await host.do("start")
    by = host.game["turn"]["explainer"]
    await host.play("ready", by=by)
    dealt = []
    for _ in range(count):
        dealt.append(host.view["you"]["secrets"][by])
        await host.play("skip", by=by)
    return dealt


def together(**settings):
    return {"players": ["Ann", "Bo"], "settings": {"game": "together", **settings}}


@one_server
async def test_thirty_evenings_of_200_russian_words_have_no_repeat(server, session):
    """The key's history is the server's. The games are played in memory, which is far quicker."""
    ann, random, seen, every = KeyHolder(session, server), Random(2027), [], []
    for _ in range(30):
        evening = Evening(random, language="ru")
        # As the page does.
        evening.do(AvoidWords("", SEEN.decode(json.dumps(seen))))
        every += (dealt := evening.words(200))
        seen = (await ann.json("POST", "host/history", {"seen": dealt, "best": {}}))["seen"]
    assert len(set(every)) == len(every) == 6000
    cards = [deck("ru").by_word[word] for word in every]
    assert not [card for card in cards if card.level == "expert" or card.theme == "grownups"]


async def test_a_wrong_card_is_dealt_in_none_of_the_hosts_rooms(server, session):
    ann, settings = KeyHolder(session, server), together(themes=["world"], levels=["easy"])
    earlier, host = await ann.host(**settings), await ann.host(**settings)
    count, path = host.view["room"]["words_in_play"], f"rooms/{host.code}/marks"
    guest = await Device(session, server.instance(1), host.code).connect()
    await guest.do("join", name="Cy")
    wrong, hard = await a_turn(host, 2)
    await server.agreed(host.code)
    bo, secret = KeyHolder(session, server), next(iter(host.view["you"]["secrets"].values()))
    assert [each["word"] for each in await bo.json("GET", path, token=guest.token)] == [wrong, hard]
    for word, fault in [(wrong, "easy"), (wrong, "wrong"), (hard, "hard")]:
        await bo.json("POST", path, {"word": word, "fault": fault}, guest.token)
    assert await bo.refusal("POST", path, {"word": secret, "fault": "easy"}, guest.token) == "stale"
    assert await bo.refusal("GET", path, token="x" * 43) == "not_your_seat"

    later = await ann.host(**settings)
    assert later.view["room"]["words_in_play"] == count - 1
    assert wrong not in await a_turn(earlier, count + 5)
    assert (await bo.host(**settings)).view["room"]["words_in_play"] == count

    await bo.json("POST", "host/import", await ann.json("GET", "host/export"))
    await ann.json("POST", "host/marks", {"language": "en", "word": wrong, "fault": None})
    assert wrong in await a_turn(later, count)
    assert [each["word"] for each in await ann.json("GET", "host/marks")] == [hard]
    owner = KeyHolder(session, server, await owner_key(server.registry.deps.store.hosts))
    marks = {
        each["word"]: (each["hosts"], each["is_own"])
        for each in await owner.json("GET", "host/marks")
    }
    assert marks == {wrong: (1, False), hard: (2, False)}


async def test_a_wrong_card_gives_up_its_place_in_that_hosts_todays_ten(server, session):
    fix_the_date(server)
    ann, bo, usual = Soloist(session, server), Soloist(session, server), words_of("en", NOON.date())
    host = await ann.host(**together())
    server.deal_next(usual[0])
    [wrong] = await a_turn(host, 1)
    await server.agreed(host.code)
    change = {"word": wrong, "fault": "wrong"}
    await ann.json("POST", f"rooms/{host.code}/marks", change, host.token)
    dealt = []
    for player in (ann, bo):
        await player.daily("en", date_at(server))
        dealt.append([await player.give_up() for _ in range(10)])
    assert wrong not in dealt[0]
    assert dealt == [[dealt[0][0], *usual[1:]], usual]


async def test_a_wrong_card_that_was_missed_in_practice_doesnt_fall_due(server, session):
    ann = Soloist(session, server)
    await ann.practice("en", {"level": "A1"})
    missed = await ann.give_up()
    await ann.do("stop")
    host = await ann.host(**together())
    server.deal_next(missed)
    assert await a_turn(host, 1) == [missed]
    await server.agreed(host.code)
    change = {"word": missed, "fault": "wrong"}
    await ann.json("POST", f"rooms/{host.code}/marks", change, host.token)
    server.skip(A_DAY)
    assert (await ann.practice("en", {"level": "A1"}))["due"] == 0
    assert missed not in [await ann.give_up() for _ in range(3)]
    assert missed in await ann.words()


async def test_a_room_that_was_opened_with_no_key_keeps_no_marks(server, session):
    [ann] = await open_room(session, server, ["Ann"])
    asker, path = KeyHolder(session, server), f"rooms/{ann.code}/marks"
    assert await asker.refusal("GET", path, token=ann.token) == "no_marks"


async def test_a_pupils_mark_reaches_the_class_and_a_contributor_applies_it(
    server, session, tmp_path
):
    ann = KeyHolder(session, server)
    settings = {"table_size": 2, "game": "together", "language": "fi", "levels": ["medium"]}
    teacher = await ann.host(settings=settings)
    pupils = await join_class(session, server, teacher.code, 2)
    await teacher.do("start")
    words = await play_turn(pupils, ["correct"] * 3)
    await server.agreed(teacher.code)
    opened = await ann.json("GET", f"rooms/{teacher.code}/marks?table=1", token=teacher.token)
    assert [each["word"] for each in opened][:3] == words
    for word, fault in zip(words, ["wrong", "easy", "hard"], strict=True):
        change = {"word": word, "fault": fault}
        await ann.json("POST", f"rooms/{teacher.code}/marks", change, pupils[0].token)

    file, decks = (
        tmp_path / "marks.json",
        shutil.copytree(FOLDER / "fi", tmp_path / "decks" / "fi").parent,
    )
    file.write_text(await (await ann.ask("GET", "host/marks?format=json")).text(), "utf-8-sig")
    for _ in range(2):
        list(apply_marks.apply(apply_marks.read(file), decks))
    lines = (
        (each.stem, line.split("\t"))
        for each in decks.glob("fi/*.tsv")
        for line in each.read_text("utf-8").splitlines()
    )
    rows = {cells[0]: (theme, cells[2]) for theme, cells in lines}
    assert (rows[words[0]][0], rows[words[1]][1], rows[words[2]][1]) == ("retired", "easy", "hard")
    assert len(rows) == len(deck("fi").words) + 1
