"""The Hat in a room: its words, its secrets, typing, computers, a class and a restart."""

from tests.support.classes import open_class
from tests.support.devices import Device, open_room
from tests.support.marks import needs_model
from tests.support.servers import LocalServer

NAMES = ["Ann", "Bo", "Cy", "Di"]


async def started(session, server, rules=None, **settings):
    table = await open_room(session, server, NAMES, game="hat", fishbowl=rules or {}, **settings)
    await table[0].do("start")
    return table


async def empty_the_hat(explainer):
    await explainer.play("ready")
    words = []
    while explainer.word:
        words.append(explainer.word)
        await explainer.play("correct")
    await explainer.play("confirm")
    return words


async def test_the_players_words_are_topped_up_played_in_each_round_and_then_spent(server, session):
    table = await open_room(session, server, NAMES, game="hat", fishbowl={"words_each": 2})
    ann, bo = table[:2]
    await bo.do("hat", player=bo.player, words=["Aunt Wilma", "sauna"])
    await ann.do("start")
    rounds = [await empty_the_hat(ann) for _ in range(3)]
    assert len(rounds[0]) == 8
    assert {"Aunt Wilma", "sauna"} < set(rounds[0]) == set(rounds[1]) == set(rounds[2])
    assert ann.game["winners"] == ["red"]
    assert ann.view["room"]["recap"]["tallies"][ann.player]["explained"] == 24
    await ann.do("start")
    first = next(each for each in table if each.player == ann.game["turn"]["explainer"])
    assert set(await empty_the_hat(first)).isdisjoint(rounds[0])


async def test_a_word_that_goes_back_is_in_no_byte_sent_to_anyone_else(server, session):
    ann, *others = await started(session, server, learning=True, language="fi")
    others.append(await Device(session, server, ann.code).connect())
    await ann.play("ready")
    back = [ann.word]
    await ann.play("skip")
    back.append(ann.word)
    await others[0].play("challenge")
    await ann.play("mistake")
    await ann.play("undo")
    await ann.play("ready")
    await ann.play("pass")
    assert ann.word == back[1]
    await ann.play("confirm")
    await ann.play("reopen")
    for other in others:
        sent = "".join((await other.catch_up()).frames)
        assert [word for word in back if f'"{word}"' in sent] == []
        assert other.game["turn"]["cards"][0]["challengers"] == [others[0].player]


async def test_typed_the_referee_holds_each_round_to_its_form(server, session):
    rules = {"words_each": 1, "rounds": ["one_word", "act"]}
    ann, _, cy, _ = await started(session, server, rules, typed=True)
    await ann.play("ready")
    said = [
        await ann.says("clue", text) for text in ("two words", ann.word.split()[0], "hmm", "er")
    ]
    assert said == ["one_word", "objection", None, "one_clue"]
    while (await ann.catch_up()).word:
        await cy.says("guess", ann.word)
    await ann.play("confirm")
    await ann.play("ready")
    assert [await ann.says("clue", text) for text in ("hmm", "🐈🏠", "🌙")] == [
        "only_emoji",
        None,
        None,
    ]
    assert [line["text"] for line in (await cy.catch_up()).game["talk"]] == ["🐈🏠", "🌙"]


async def test_it_goes_on_after_a_restart_with_the_same_word(place, session):
    async with LocalServer(place).running() as server:
        ann, *_ = await started(session, server)
        await ann.play("ready")
        await ann.play("correct")
        word = ann.word
    async with LocalServer(place).running() as server:
        ann = await Device(session, server, ann.code, ann.token).connect()
        await ann.do("resume")
        assert (ann.word, ann.game["left"]) == (word, 19)


async def test_each_table_of_a_class_has_its_own_pupils_words(server, session):
    rules = {"words_each": 1, "rounds": ["explain"]}
    teacher, pupils = await open_class(session, server, 8, by_hand=4, game="hat", fishbowl=rules)
    for pupil in pupils:
        await pupil.do("hat", player=pupil.player, words=[f"word of {pupil.player}"])
    await teacher.do("start")
    for table in (pupils[:4], pupils[4:]):
        first = (await table[0].catch_up()).game["turn"]["explainer"]
        words = await empty_the_hat(next(pupil for pupil in table if pupil.player == first))
        assert sorted(words) == [f"word of {pupil.player}" for pupil in table]


@needs_model
async def test_a_computer_remembers_a_word_that_it_could_never_guess(server, session):
    (ann,) = await open_room(session, server, ["Ann"], game="hat", fishbowl={"words_each": 1})
    for _ in range(3):
        await ann.do("addbot", strength="hard")
    clues = {"Zorblat": "uncle", "Quixby": "hamster", "Vrumple": "boat", "Plinth Day": "party"}
    await ann.do("hat", player=ann.player, words=list(clues))
    await ann.do("start")
    assert ann.game["rounds"] == ["explain", "one_word"]
    await ann.play("ready")
    while ann.word:
        await ann.play("clue", text=f"our {clues[ann.word]}")
        await ann.play("correct")
    await ann.play("confirm")
    await ann.play("ready")
    while word := ann.word:
        await ann.play("clue", text=clues[word])
        await ann.until(lambda word=word: ann.word != word)
    assert (ann.game["turn"]["end"], ann.game["turn"]["marks"]) == ("empty", ["correct"] * 4)


@needs_model
async def test_a_computer_ends_its_turn_once_it_has_skipped_every_word(server, session):
    (ann,) = await open_room(session, server, ["Ann"], game="hat", fishbowl={"words_each": 1})
    for _ in range(3):
        await ann.do("addbot", strength="hard")
    await ann.do("hat", player=ann.player, words=["Zorblat", "Quixby", "Vrumple", "Skwonk"])
    await ann.do("start")
    await ann.play("pass")
    await ann.until(lambda: ann.game["phase"] == "review")
    assert ann.game["turn"]["marks"] == ["skip"] * 5
