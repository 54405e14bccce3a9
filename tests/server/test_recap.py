from tests.support.devices import Device, begin, open_room
from tests.support.games import typing
from tests.support.marks import one_server
from tests.support.servers import LocalServer


async def recap(device):
    return (await device.catch_up()).view["room"]["recap"]


def tallies(found):
    return {player: tuple(tally.values()) for player, tally in found["tallies"].items()}


async def turn(explainer, *marks):
    for mark in marks:
        await explainer.play(mark)
    await explainer.play("pass")
    await explainer.play("confirm")


async def test_it_follows_every_correction_and_outlasts_a_restart(db, session):
    server = LocalServer(db)
    async with server.running():
        ann, bo, cy, _ = await open_room(session, server, "ABCD", classic={"finish": 4})
        server.deal_next("handbag", "giraffe", "elephant")
        await begin(ann, bo)
        for seconds, mark in ((9, "correct"), (30, "skip"), (2, "correct")):
            server.skip(seconds)
            await ann.play(mark)
        await turn(ann)
        await ann.play("choose", number=1)
        await bo.play("ready")
        await bo.play("correct")
        # Red's turn is put right after Blue's has begun.
        await ann.play("reopen", by=None)
        await bo.play("amend", card=2, to="correct")
        await ann.play("confirm")
        await bo.play("ready")
        await turn(bo, "mistake", "correct")
        for _ in range(60):
            await ann.do("lock", locked=False)
            await ann.do("lock")
        assert await recap(ann) is None
        await cy.play("ready")
        await turn(cy, "correct")
        found = await recap(ann)

    # Cards, explained, mistakes, guessed, stolen. The card in hand at the end is a card too.
    assert tallies(found) == {
        "p1": (4, 3, 0, 1, 0),
        "p2": (4, 2, 1, 0, 0),
        "p3": (2, 1, 0, 3, 0),
        "p4": (0, 0, 0, 2, 0),
    }
    laps = [(lap["red"], lap["blue"]) for lap in found["race"]]
    assert list(dict.fromkeys(laps)) == [(0, 0), (3, 0), (3, 1), (4, 1)]
    assert (found["hardest"]["word"], found["hardest"]["seconds"] >= 30) == ("giraffe", True)
    assert found["fastest"]["seconds"] < found["hardest"]["seconds"]
    async with server.running():
        assert await recap(await Device(session, server, ann.code, ann.token).connect()) == found


@one_server
async def test_a_card_keeps_its_own_time_explainer_and_guesser(server, session):
    ann, bo, cy, _ = await open_room(session, server, "ABCD", classic={"finish": 3})
    server.deal_next("handbag", "giraffe")
    await begin(ann, bo)
    server.skip(15)
    for do in ("skip", "undo", "correct"):
        await ann.play(do)
    server.skip(5)
    await ann.play("correct")
    await ann.play("hand_over", to=cy.player)
    server.skip(100)
    await (await cy.catch_up()).play("ready")
    server.skip(10)
    await turn(cy, "correct")
    found = await recap(ann)
    assert tallies(found) == {"p1": (2, 2, 0, 1, 0), "p3": (2, 1, 0, 2, 0)}
    # The giraffe had been seen before the undo, so there is no telling how long it took.
    assert (found["fastest"]["explainer"], found["hardest"]["word"]) == ("p3", "handbag")
    assert 10 <= found["fastest"]["seconds"] < 15 <= found["hardest"]["seconds"]
    assert found["knows_guessers"]


@one_server
async def test_a_cancelled_stealing_round_is_not_counted_and_a_played_one_is_raced(server, session):
    rules = {"finish": 4, "dark_spaces": [1]}
    ann, bo, *_ = await open_room(session, server, "ABCDEF", classic=rules)
    await begin(ann, bo)
    await turn(ann, "correct")
    await ann.play("correct", team="blue")
    await ann.play("reopen")
    await ann.play("amend", card=1, to="skip")
    await ann.play("confirm")
    await ann.play("choose", number=1)
    await bo.play("ready")
    await turn(bo, "correct")
    for _ in range(3):
        await bo.play("correct")
    found = await recap(ann)
    assert tallies(found) == {"p1": (2, 0, 0, 0, 0), "p2": (5, 4, 0, 0, 0)}
    assert [lap["blue"] for lap in found["race"]] == [0, 0, 1, 4]
    # Aloud, either of Blue's two guessers may have got each word.
    assert not found["knows_guessers"]


@one_server
async def test_the_evenings_wins_add_up_and_an_undone_win_is_none(server, session):
    ann, bo, cy, _ = await typing(session, server, "handbag", classic={"finish": 1})
    await cy.play("guess", text="handbag")
    await turn(ann)
    await ann.play("undo")
    await ann.play("confirm")
    assert ((found := await recap(ann))["wins"], found["games"]) == ({"p1": 1, "p3": 1}, 1)

    await ann.do("end")
    await ann.do("configure", changes={"game": "dice", "typed": False, "dice": {"finish": 1}})
    for hours, wins, games in ((0, {"p1": 2, "p2": 1, "p3": 1}, 2), (13, {"p1": 1, "p2": 1}, 1)):
        server.skip(3600 * hours)
        await ann.do("start")
        await ann.play("claim")
        await ann.play("correct", player=bo.player)
        found = await recap(ann)
        assert (found["wins"], found["games"]) == (wins, games)
        assert tallies(found) == {"p1": (1, 1, 0, 0, 0), "p2": (0, 0, 0, 1, 0)}


@one_server
async def test_in_the_next_game_those_who_have_not_explained_go_first(server, session):
    ann, bo, cy, _, eve, _ = await open_room(session, server, "ABCDEF", classic={"finish": 1})
    for explainer, marks in ((ann, 3), (cy, 1), (eve, 2), (cy, 1)):
        await ann.do("start")
        await bo.play("choose", number=1)
        assert bo.game["turn"]["explainer"] == explainer.player
        await explainer.play("ready")
        await turn(explainer, *["correct"] * marks)
        if explainer is cy:
            await ann.do("end")
