import subprocess
import sys

import pytest

from aliasgame.words.deck import translations
from tests.support.devices import begin, open_room


@pytest.fixture
async def pupils(server, session):
    """Ann explains in Spanish to Cy, who guesses in English. Bo guesses in German."""
    settings = {"language": "es", "learning": True, "typed": True}
    rules = {"finish": 1, "foreign_languages": True}
    devices = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"], **settings, classic=rules)
    for device, language in zip(devices, ("en", "de", "en", "en"), strict=True):
        await device.do("speak", player=device.player, language=language)
    return devices


async def lesson_of(device, server, session, language):
    url = f"{server.url}/api/rooms/{device.code}/lesson?language={language}"
    async with session.get(url) as response:
        return [
            (word["word"], word["meanings"][0], word["missed"]) for word in await response.json()
        ]


async def test_each_guesses_in_their_own_language_and_takes_the_words_home(pupils, server, session):
    ann, bo, cy, _ = pupils
    server.deal_next("sofá", "gato", "perro")
    await begin(ann, bo)
    assert ann.view["you"]["peek"]["en"][0] == "sofa"
    # A random token may hold any three letters.
    assert "sof" not in "".join((await cy.catch_up()).frames).replace(cy.token, "")
    await cy.play("guess", text="a couch")
    assert cy.view["meanings"] == {"sofá": {"de": "Sofa", "en": "sofa"}}

    for wrong in ("gato", "Katze"):
        await cy.play("guess", text=wrong)
    # The table allows foreign languages, but never a translation.
    assert await ann.says("clue", "no es un dog") is None
    assert (
        await ann.says("clue", "como los cats") == await ann.says("clue", "Katzen") == "objection"
    )
    await ann.play("skip")
    await ann.play("undo")
    await ann.play("mistake")
    server.skip(60)
    await bo.play("guess", text="der Hund")
    await ann.play("confirm")

    assert (ann.game["winners"], ann.view["room"]["missed"]) == (["blue"], 1)
    assert await lesson_of(bo, server, session, "de") == [
        ("gato", "Katze", True),
        ("sofá", "Sofa", False),
        ("perro", "Hund", False),
    ]
    await ann.do("start", missed=True)
    await bo.play("choose", number=1)
    await cy.play("ready")
    assert (cy.word, cy.view["room"]["shuffles"]) == ("gato", 0)


@pytest.mark.parametrize(
    ("code", "word", "fair", "foul", "speaks", "guess", "meaning"),
    [
        ("pl", "pies", "głośno szczeka", "to cachorro", "pt", "o cachorro", "cachorro"),
        ("it", "gatto", "fa le fusa", "un kot", "pl", "kot", "kot"),
        ("pt", "cavalo", "relincha e galopa", "um cavallo", "it", "il cavallo", "cavallo"),
    ],
)
async def test_a_lesson_between_languages_that_have_only_cards(
    server, session, code, word, fair, foul, speaks, guess, meaning
):
    settings = {"language": code, "learning": True, "typed": True, "classic": {"finish": 1}}
    ann, bo, cy, _ = devices = await open_room(session, server, list("ABCD"), **settings)
    for device in devices:
        await device.do("speak", player=device.player, language=speaks)
    server.deal_next(word)
    await begin(ann, bo)
    assert [await ann.says("clue", clue) for clue in (foul, fair)] == ["objection", None]
    await cy.play("guess", text=guess)
    assert await lesson_of(cy, server, session, speaks) == [(word, meaning, False)]


async def test_a_list_of_two_columns(pupils):
    ann, bo, cy, _ = pupils
    await ann.put("list", {"name": "", "words": [{"word": "rojo", "meaning": "red; (to) blush"}]})
    await ann.do("configure", changes={"deck": False})
    await begin(ann, bo)
    await ann.socket.send_json({"type": "ask", "id": "1", "clue": "una red de pescar"})
    assert (await ann.receive("answer"))["ruling"]["verdict"] == "doubt"
    await cy.play("guess", text="to blush")
    assert cy.game["turn"]["steps"] == 1


async def test_only_words_that_everyone_can_answer_are_dealt(pupils):
    ann = await pupils[0].catch_up()
    assert await ann.ask("speak", player=ann.player, language="xx") == "no_such_language"
    assert await ann.ask("start", missed=True) == "none_missed"
    before = ann.view["room"]["words_in_play"]
    await ann.do("speak", player=ann.player, language="fi")
    assert 2800 < ann.view["room"]["words_in_play"] < before < 3200
    assert translations("perro", "es", "fi")[0] == "koira"


def test_a_language_is_loaded_only_when_a_room_uses_it(db):
    script = f"""
import asyncio, aiohttp, pathlib
from aliasgame.referee.language import language
from aliasgame.words.deck import deck, languages
from aliasgame.words.dictionary import dictionary
from tests.support.devices import open_room
from tests.support.servers import LocalServer

async def main():
    async with LocalServer(pathlib.Path({str(db)!r})).running() as server:
        async with aiohttp.ClientSession() as session:
            await open_room(session, server, ["Ann"], language="sv", typed=True)
    print([[*filter(data.has, languages())] for data in (deck, language, dictionary)])

asyncio.run(main())
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded.strip() == "[['sv'], ['sv'], []]"
