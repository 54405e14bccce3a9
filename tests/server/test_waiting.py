"""Nobody holds the table up: not by being away, and not by doing nothing."""

import pytest

from tests.support.classes import open_class
from tests.support.devices import Device, begin, open_room
from tests.support.servers import LocalServer

NAMES = ["Ann", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida"]


async def has_gone(server, device, watcher):
    await device.close()
    await watcher.until(lambda: any(p["away"] for p in watcher.view["room"]["players"]))
    await server.agreed(watcher.code)
    seq = (await watcher.catch_up()).view["seq"]
    server.skip(30)
    await watcher.until(lambda: watcher.view["seq"] > seq)


async def explainers(host, turns):
    found = []
    for _ in range(turns):
        found.append((await host.catch_up()).game["turn"]["explainer"])
        await host.play("pass", by=None)
    return found


async def test_one_who_closed_their_page_is_passed_over_and_comes_back_in_order(server, session):
    ann, bo, *_ = devices = await open_room(session, server, NAMES[:6])
    await has_gone(server, bo, ann)
    await ann.do("start")
    assert await explainers(ann, 3) == ["p1", "p4", "p3"]
    seq = ann.view["seq"]
    devices[1] = await Device(session, server, ann.code, bo.token).connect()
    await ann.until(lambda: ann.view["seq"] > seq)
    assert (await explainers(ann, 5))[::2] == ["p6", "p2", "p4"]


async def test_a_turn_that_waits_for_a_phone_goes_to_a_team_mate(server, lobby):
    ann, bo, _, di = lobby
    await ann.do("start")
    await ann.play("pass")
    await has_gone(server, bo, ann)
    assert ann.game["turn"]["explainer"] == di.player


async def test_nobody_is_passed_over_for_a_break_that_all_took(server, session, lobby):
    ann, bo, *_ = lobby
    await ann.do("start")
    await ann.play("pass")
    await ann.do("pause")
    await bo.close()
    await ann.until(lambda: ann.view["room"]["players"][1]["away"])
    server.skip(600)
    await ann.do("resume")
    assert (await ann.catch_up()).game["turn"]["explainer"] == bo.player


async def test_stepping_out_keeps_the_seat_and_outlasts_a_restart(db, session):
    server = LocalServer(db)
    async with server.running():
        ann, bo, cy, _ = await open_room(session, server, NAMES[:4])
        assert await bo.ask("stepout", player=cy.player) == "not_your_seat"
        await bo.do("stepout", player=bo.player)
        await ann.do("start")
    async with server.running():
        await ann.connect()
        assert (await explainers(ann, 4))[1::2] == ["p4", "p4"]
        await ann.do("stepout", player="p2", out=False)
        assert (await explainers(ann, 2))[1] == "p2"


async def test_in_pairs_one_who_is_out_neither_explains_nor_guesses(server, session):
    ann, bo, *_ = await open_room(session, server, NAMES[:4], game="pairs")
    await ann.do("start")
    assert ann.game["turn"]["partner"] == "p2"
    await bo.do("stepout", player="p2")
    assert (await ann.catch_up()).game["turn"]["partner"] == "p3"
    await ann.do("stepout", player="p1")
    assert await explainers(ann, 3) == ["p3", "p4", "p3"]
    assert len(ann.game["pawns"]) == 4


@pytest.mark.parametrize("game", ["dice", "pairs"])
async def test_a_ninth_sits_out_and_takes_anothers_place_in_the_next_game(server, session, game):
    ann, *_, ida = await open_room(session, server, NAMES, game=game)
    assert await ann.ask("start") in ("many_players", "eight_players")
    await ida.do("stepout", player="p9")
    await ann.do("start")
    assert [p["id"] for p in ann.view["room"]["players"] if p["benched"]] == ["p9"]
    await ann.do("end")
    await ann.do("stepout", player="p2")
    await ida.do("stepout", player="p9", out=False)
    await ann.do("start")
    assert [p["id"] for p in ann.view["room"]["players"] if p["benched"]] == ["p2"]
    assert len(ann.game["pawns"]) == 8


async def refusal_of(device, do, **fields):
    await device.catch_up()
    return await device.ask("play", **device.action(do, **fields))


async def test_after_30_seconds_others_take_the_turn_confirm_and_start_again(server, session):
    ann, bo, cy, _ = await open_room(session, server, NAMES[:4], classic={"finish": 1})
    await ann.do("start")
    await bo.play("choose", number=1)
    server.skip(25)
    assert await refusal_of(cy, "hand_over", to=cy.player) == "not_your_turn"
    server.skip(5)
    assert await refusal_of(bo, "hand_over", to=cy.player) == "not_your_turn"
    assert await refusal_of(bo, "pass") == "not_your_turn"
    await cy.play("hand_over", to=cy.player)
    for do in ("ready", "correct", "pass"):
        await cy.play(do)
    assert await refusal_of(bo, "confirm") == "not_your_turn"
    server.skip(30)
    await bo.play("confirm")
    assert await bo.ask("start") == "not_the_host"
    server.skip(30)
    await bo.do("start")
    assert bo.game["phase"] == "choosing"


async def test_a_running_turn_cannot_be_taken_unless_its_explainer_is_away(server, playing):
    ann, _, cy, _ = playing
    server.skip(45)
    assert await refusal_of(cy, "hand_over", to=cy.player) == "not_your_turn"
    await ann.do("stepout", player=ann.player)
    await cy.play("hand_over", to=cy.player)


async def test_anyone_passes_the_turn_of_a_team_that_is_all_away(lobby):
    ann, bo, cy, _ = lobby
    await ann.do("start")
    await bo.play("choose", number=1)
    for red in (ann, cy):
        await red.do("stepout", player=red.player)
    await bo.play("pass")
    assert bo.game["turn"]["team"] == "blue"


async def test_a_class_and_a_hosts_own_corrections_leave_it_to_the_host(server, session):
    ann, bo, cy, _ = await open_room(session, server, NAMES[:4], host_only=True)
    await begin(ann, bo)
    await ann.play("pass")
    teacher, (first, second) = await open_class(session, server, 2, game="together", table_size=2)
    await teacher.do("start")
    server.skip(120)
    assert await refusal_of(cy, "confirm") == "not_your_turn"
    assert await refusal_of(second, "hand_over", to=second.player) == "not_your_turn"
    assert [(await each.catch_up()).view["you"]["idle"] for each in (cy, second)] == [None, None]
    await has_gone(server, first, teacher)
    await second.until(lambda: second.game["turn"]["explainer"] == second.player)


async def test_anyone_lets_a_disputed_winning_word_stand_if_the_host_does_nothing(server, session):
    _, bo, cy = devices = await open_room(
        session, server, NAMES[:3], game="dice", dice={"finish": 1}
    )
    await devices[0].do("start")
    await bo.play("claim")
    await bo.play("correct", player=cy.player)
    await cy.play("dispute")
    assert await refusal_of(bo, "uphold") == "not_the_host"
    server.skip(30)
    assert await bo.ask("start") == "not_the_host"
    await bo.play("uphold")
    await bo.do("start")


async def test_an_idle_explainers_open_word_stays_theirs_and_costs_nobody_a_turn(server, session):
    ann, bo, cy, _ = await open_room(session, server, NAMES[:4])
    await begin(ann, bo)
    server.skip(60)
    await cy.until(lambda: cy.game and cy.game["phase"] == "open")
    assert cy.view["you"]["idle"]["may"] == {"pass": cy.player}
    server.skip(30)
    await cy.play("pass")
    await ann.play("confirm")
    assert ann.game["pawns"][0]["next_explainer"] == cy.player


async def test_an_open_word_whose_explainer_leaves_is_still_counted_as_theirs(server, session):
    ann, bo, cy, *_ = await open_room(session, server, NAMES[:6], classic={"finish": 1})
    await begin(ann, bo)
    server.skip(60)
    await ann.until(lambda: ann.game["phase"] == "open")
    await ann.do("remove", player=ann.player)
    await cy.play("amend", card=1, to="correct")
    await cy.play("confirm")
    tallies = cy.view["room"]["recap"]["tallies"]
    assert [player for player, own in tallies.items() if own["cards"]] == ["p1"]


async def test_a_turn_whose_guessers_are_all_away_can_be_passed_at_once(server, session):
    ann, bo, cy, _ = await open_room(session, server, NAMES[:4])
    await cy.do("stepout", player=cy.player)
    await ann.do("start")
    await bo.play("choose", number=1)
    await bo.play("pass")
    assert bo.game["turn"]["team"] == "blue"


async def test_the_ninth_is_back_in_when_the_next_game_seats_nine(server, session):
    ann, *_ = await open_room(session, server, NAMES, game="pairs")
    await ann.do("stepout", player="p9")
    await ann.do("configure", changes={"game": "classic"})
    assert not any(player["out"] for player in ann.view["room"]["players"])


async def test_ending_a_class_counts_turns_under_way_and_others_explain_next(server, session):
    teacher, pupils = await open_class(session, server, 4, by_hand=2, game="together")
    await teacher.do("start")
    for explainer, marks in (
        (pupils[0], ("correct", "correct", "pass")),
        (pupils[2], ("correct",)),
    ):
        await server.agreed(teacher.code)
        for do in ("ready", *marks):
            await (await explainer.catch_up()).play(do)
    await teacher.do("end")
    assert [table["positions"]["all"] for table in teacher.view["room"]["scores"]] == [2, 1]
    await teacher.do("start")
    assert [table["explainer"] for table in teacher.view["tables"]] == ["p2", "p4"]


async def test_the_teacher_is_told_of_a_table_with_nobody_here_to_guess(server, session):
    teacher, pupils = await open_class(session, server, 4, by_hand=2, game="together")
    await teacher.do("start")
    await teacher.do("stepout", player=pupils[3].player)
    assert [table["short"] for table in teacher.view["tables"]] == [False, True]
