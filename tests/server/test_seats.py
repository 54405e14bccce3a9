from collections import Counter
from itertools import cycle

from aliasgame.words.deck import words_in_play
from tests.support.devices import Device, open_room


def teams(device):
    return {player["name"]: player["team"] for player in device.view["room"]["players"]}


async def test_a_room_seats_64_in_6_even_teams_and_no_more(server, session):
    [host] = await open_room(session, server, ["Host"], teams=6)
    for n in range(63):
        await host.do("join", name=f"Guest {n}")
    assert await host.ask("join", name="One more") == "room_full"
    before = teams(host)
    await host.do("shuffle")
    assert teams(host) != before
    assert sorted(Counter(teams(host).values()).values()) == [10, 10, 11, 11, 11, 11]
    await host.do("configure", changes={"teams": 4})
    assert list(Counter(teams(host).values()).values()) == [16] * 4


async def test_a_game_needs_two_teams_of_two_and_leaves_out_empty_ones(lobby):
    ann, bo, *_ = lobby
    await ann.do("configure", changes={"teams": 3})
    await bo.do("move", player=bo.player, team="green")
    assert await ann.ask("start") == ann.view["room"]["unready"] == "short_team"
    await ann.do("move", player=bo.player, team="blue")
    await ann.do("start")
    assert [pawn["team"] for pawn in ann.game["pawns"]] == ["red", "blue"]
    assert await bo.ask("move", player=bo.player, team="green") == "no_such_team"


async def test_the_token_alone_holds_the_seat(server, session, playing):
    ann = playing[0]
    await ann.close()
    namesake = await Device(session, server, ann.code, "x" * 43).connect()
    await namesake.do("join", name="Ann")
    assert (namesake.word, namesake.view["you"]["host"]) == (None, False)
    assert "Ann 2" in teams(namesake)
    back = await Device(session, server, ann.code, ann.token).connect()
    assert (back.player, back.word) == (ann.player, ann.word)


async def test_a_host_who_leaves_is_succeeded_at_once_and_for_good(playing):
    ann, bo, *_ = playing
    await ann.do("leave")
    await bo.catch_up()
    assert (bo.view["you"]["host"], ann.view["you"]["host"]) == (True, False)
    assert list(teams(bo)) == ["Bo", "Cy", "Di"]


async def test_someone_stands_in_for_a_host_who_is_away(server, session, lobby):
    ann, bo, cy, _ = lobby
    await ann.close()
    await bo.close()
    await cy.until(lambda: sum(p["away"] for p in cy.view["room"]["players"]) == 2)
    assert await cy.ask("shuffle") == "not_the_host"
    server.skip(10)
    await cy.until(lambda: cy.view["you"]["host"])
    await ann.connect()
    await ann.until(lambda: ann.view["you"]["host"])
    assert await cy.ask("shuffle") == "not_the_host"


async def test_the_host_can_hand_the_role_on(lobby):
    ann, bo, *_ = lobby
    await ann.do("promote", player=bo.player)
    assert await ann.ask("start") == "not_the_host"
    await bo.do("start")


async def test_a_rematch_keeps_teams_and_settings_and_repeats_no_word(server, session):
    settings = {"levels": ["hard"], "themes": ["clothes"], "classic": {"finish": 1}}
    ann, bo, cy, _ = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"], **settings)
    explainers = cycle((ann, cy))
    pack = words_in_play("en", ("hard",), ("clothes",))
    room, dealt = (await ann.catch_up()).view["room"], []
    while len(dealt) < 2 * len(pack):
        await ann.do("start")
        await bo.play("choose", number=3)
        await (explainer := next(explainers)).play("ready")
        for action in ("correct", "pass"):
            dealt.append(explainer.word)
            await explainer.play(action)
        await explainer.play("confirm")
        assert (await ann.catch_up()).game["winners"] == ["red"]
    since = {"shuffles": 1, "games_begun": len(pack), "recap": ann.view["room"]["recap"]}
    assert ann.view["room"] == room | since
    assert sorted(dealt[: len(pack)]) == sorted(dealt[len(pack) :]) == sorted(pack)
