"""What becomes of a text once it has been heard. test_microphone.py has the sound."""

import secrets

import pytest

from aliasgame.policy.tokens import device_of
from aliasgame.protocol.internal import Say
from aliasgame.rooms.talk.spoken import topic_of
from aliasgame.rules.refusal import Refused
from tests.support.classes import open_class
from tests.support.devices import begin, open_room
from tests.support.games import alone, good_words, start_dice, texts, typing
from tests.support.marks import needs_model, one_server


async def opens_mouth(server, device):
    """Returns the way to finish the phrase, which gives the refusal's code or None."""
    await device.catch_up()
    live, own = await server.registry.find(device.code), device_of(device.token)
    await live.refresh()
    topic = topic_of(live.room.as_seen_by(own), own, device.player)

    async def finish(text):
        try:
            await live.submit(own, Say(secrets.token_hex(8), topic, text))
        except Refused as refusal:
            return refusal.code
        finally:
            await device.catch_up()

    return topic and finish


async def says(server, device, text):
    return await (await opens_mouth(server, device))(text)


def marks(device):
    return [(card["mark"], card["doubted"]) for card in device.game["turn"]["cards"]]


async def test_clues_and_guesses_go_the_typed_way(server, session):
    ann, bo, cy, _ = await typing(session, server, "handbag", "flour", "giraffe")
    assert await says(server, ann, "A small bag") == "objection"
    assert await says(server, ann, "Women carry it") is None
    assert await says(server, bo, "handbag") == "not_open"
    await says(server, cy, "Is it some kind of bag?")
    assert texts(cy) == ["Women carry it", "Is it some kind of bag?"]
    assert (await ann.catch_up()).view["you"]["talk"]["free"] == ["bag"]
    await says(server, cy, "well, " * 20 + "is it a handbag?")
    assert await cy.says("guess", "a flower") is None
    assert marks(cy) == [("correct", False)]
    await says(server, cy, "a flower")
    assert marks(cy) == [("correct", False)] * 2


async def test_it_never_lands_on_the_next_card_but_outlasts_the_sand(server, session):
    ann, _, cy, _ = await typing(session, server, "handbag", "giraffe")
    guess, clue = await opens_mouth(server, cy), await opens_mouth(server, ann)
    await ann.play("skip")
    assert [await guess("giraffe"), await clue("women carry it")] == ["stale"] * 2
    assert texts(cy) == []
    guess = await opens_mouth(server, cy)
    server.skip(61)
    await cy.until(lambda: cy.game["phase"] == "open")
    assert await guess("giraffe") is None
    assert [mark for mark, _ in marks(cy)] == ["skip", "correct"]


@one_server
async def test_nobody_is_listened_to_out_of_play(server, playing):
    ann, _, cy, _ = playing
    assert await opens_mouth(server, cy) is None
    await ann.do("pause")
    assert await opens_mouth(server, ann) is None


async def test_the_referee_flags_for_the_review_and_never_gives_a_penalty(server, session):
    ann, bo, *_ = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"], strict=True)
    server.deal_next("handbag", "giraffe", "elephant", "banana")
    await begin(ann, bo)
    await says(server, ann, "It is a small bag")
    assert ann.word == "handbag"
    await bo.catch_up()
    assert "small bag" not in "".join(bo.frames)
    await ann.play("correct")

    await says(server, ann, "It has a long neck")
    late = await opens_mouth(server, ann)
    await ann.play("correct")
    await late("A giraffe is taller than a horse")

    # The guesser is heard too.
    await says(server, ann, "It has a trunk. Elephant! Yes!")
    await ann.play("correct")
    await says(server, ann, "Oh, it is a banana")
    await ann.play("pass")
    assert marks(await bo.catch_up()) == [
        ("correct", True),
        ("correct", True),
        ("correct", False),
        ("skip", True),
    ]
    turn = bo.game["turn"]
    assert turn["steps"] == 3
    assert [line["text"] for line in turn["cards"][1]["talk"]] == [
        "A giraffe is taller than a horse"
    ]
    assert await ann.ask("play", **ann.action("flag", text="x", word="banana")) == "malformed"


@one_server
@pytest.mark.parametrize("is_late", [False, True])
async def test_it_flags_in_dice_too(server, session, is_late):
    ann, bo, _ = await start_dice(session, server)
    await ann.play("claim", word=(word := good_words(ann)[0]))
    finish = await opens_mouth(server, ann)
    if not is_late:
        await finish(f"{word} is what you might call it")
        assert (await bo.catch_up()).game["talk"] == []
    await ann.play("correct", player=bo.player)
    if is_late:
        await finish(f"{word} is what you might call it")
    assert [line["flagged"] for line in ann.game["last"]["talk"]] == [True]
    assert [pawn["position"] for pawn in ann.game["pawns"]] == [1, 1, 0]


@one_server
async def test_a_spoken_guess_scores_in_dice(server, session):
    ann, bo, _ = await open_room(session, server, ["Ann", "Bo", "Cy"], game="dice", typed=True)
    await ann.do("start")
    await ann.play("claim", word=(word := good_words(ann)[0]))
    await says(server, bo, f"Could it be {word}?")
    assert bo.game["last"]["guesser"] == bo.player


@one_server
async def test_in_a_class_a_learner_guesses_in_their_own_language(server, session):
    lesson = {"game": "together", "typed": True, "learning": True, "language": "es"}
    teacher, pupils = await open_class(session, server, 2, by_hand=2, **lesson)
    await teacher.do("start")
    server.deal_next("perro")
    ann, bo = pupils
    await ann.play("ready")
    live, own = await server.registry.find(bo.code), device_of(bo.token)
    await bo.do("speak", player=bo.player, language="de")
    assert topic_of(live.room.as_seen_by(own), own, bo.player).language == "de"
    await says(server, bo, "Ist es ein Hund?")
    assert marks(bo) == [("correct", False)]


@one_server
@needs_model
async def test_the_computers_voice_from_the_next_phone_is_no_clue(server, session):
    ann = await alone(session, server, "handbag")
    await ann.play("clue", text="a cold white thing in winter")
    await ann.until(lambda: len(texts(ann)) == 4)
    await says(server, ann, texts(ann)[-1].title() + ".")
    assert len(texts(ann)) == 4
