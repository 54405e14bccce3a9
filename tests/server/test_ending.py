"""The last round, settings in mid-game, a host who keeps control, and easier cards."""

import pytest

from aliasgame.words.deck import deck
from aliasgame.words.pictures import pictures
from tests.support.devices import begin, open_room
from tests.support.marks import one_server


async def play_turn(server, devices, correct, seconds=0):
    game = (await devices[0].catch_up()).game
    explainer = next(each for each in devices if each.player == game["turn"]["explainer"])
    if game["phase"] == "choosing":
        await devices[devices.index(explainer) - 1].play("choose", number=1)
    await explainer.play("ready")
    for _ in range(correct):
        await explainer.play("correct")
    await explainer.play("pass")
    server.skip(seconds)
    await explainer.play("confirm")
    return (await devices[0].catch_up()).game


async def test_after_the_last_round_is_called_all_have_as_many_turns_and_the_furthest_wins(
    server, lobby
):
    ann, bo, *_ = lobby
    await ann.do("start")
    for correct in (1, 1, 3):
        await play_turn(server, lobby, correct)
    assert await bo.ask("wind") == "not_the_host"
    await ann.do("wind")
    assert ann.game["last_round"] == ann.game["round"] == 2
    assert (await play_turn(server, lobby, 4))["winners"] == ["blue"]
    await ann.play("undo", by=None)
    await ann.play("amend", card=1, to="skip")
    await ann.play("amend", card=5, to="correct")
    await ann.play("confirm", by=None)
    assert ann.game["winners"] == ["red", "blue"]


@pytest.mark.parametrize(("correct", "winners"), [(4, ["red"]), (5, ["red", "blue"])])
@pytest.mark.parametrize("is_taken_back", [False, True])
@one_server
async def test_a_called_last_round_is_played_out_past_a_pawn_on_finish(
    server, lobby, correct, winners, is_taken_back
):
    ann, bo, *_ = lobby
    await ann.do("configure", changes={"classic": {"finish": 5}})
    await ann.do("start")
    await ann.do("wind")
    assert (await play_turn(server, lobby, 5))["winners"] == []
    assert (await bo.catch_up()).view["last_round"]
    if is_taken_back:
        await ann.do("wind", last=False)
    assert (await play_turn(server, lobby, correct))["winners"] == winners
    assert not ann.view["last_round"]


@one_server
async def test_the_set_time_does_not_call_again_what_the_host_took_back(server, lobby):
    ann = lobby[0]
    await ann.do("configure", changes={"minutes": 1})
    await ann.do("start")
    assert ann.view["last_round"]
    await ann.do("wind", last=False)
    for _ in range(3):
        assert (await play_turn(server, lobby, 1, 60))["winners"] == []
    assert not ann.view["last_round"]


@one_server
async def test_a_longer_board_after_a_win_waits_for_the_next_game(server, lobby):
    ann = lobby[0]
    await ann.do("configure", changes={"classic": {"finish": 2}})
    await ann.do("start")
    await play_turn(server, lobby, 2)
    await ann.do("configure", changes={"classic": {"finish": 9}})
    await ann.play("undo", by=None)
    assert ann.view["room"]["settings"]["classic"]["finish"] == ann.game["finish"] == 2
    await ann.play("confirm", by=None)
    await ann.do("start")
    assert ann.view["room"]["settings"]["classic"]["finish"] == ann.game["finish"] == 9


@one_server
async def test_a_turn_passed_after_its_explainer_left_has_no_blank_card(playing):
    ann, bo, cy, _ = playing
    await ann.play("skip")
    await ann.do("leave")
    await (await cy.catch_up()).play("pass")
    turn = (await bo.catch_up()).game["turn"]
    assert ([card["mark"] for card in turn["cards"]], turn["steps"]) == (["skip"], -1)


@one_server
@pytest.mark.parametrize("seconds", [40, 75, 130])
async def test_a_game_set_to_ten_minutes_ends_within_half_a_round_of_them(server, lobby, seconds):
    await lobby[0].do("configure", changes={"minutes": 10})
    await lobby[0].do("start")
    turns = 1
    while not (await play_turn(server, lobby, 1, seconds))["winners"]:
        turns += 1
    assert turns % 2 == 0
    assert abs(turns * seconds - 600) <= seconds + 20


@pytest.mark.parametrize("is_found", [True, False])
async def test_in_dice_it_is_the_last_word(server, session, is_found):
    ann, bo, cy = await open_room(session, server, ["Ann", "Bo", "Cy"], game="dice")
    await ann.do("start")
    await ann.play("claim")
    await ann.play("correct", player=bo.player)
    await ann.do("wind")
    if is_found:
        await bo.play("claim")
        await bo.play("correct", player=cy.player)
    else:
        server.skip(31)
    await ann.until(lambda: ann.game["winners"])
    assert ann.game["winners"] == (["p2"] if is_found else ["p1", "p2"])


async def test_a_setting_holds_from_the_next_turn_and_the_pawns_stay(server, lobby):
    ann, bo, *_ = lobby
    await ann.do("start")
    await play_turn(server, lobby, 5)
    await ann.play("choose", number=1)
    await bo.play("ready")
    for changes, code in [
        ({"game": "dice"}, "already_playing"),
        ({"classic": {"finish": 5}}, "behind_a_pawn"),
    ]:
        assert await ann.ask("configure", changes=changes) == code
    rules = {"turn_seconds": 20, "finish": 6, "stealing": "off"}
    await ann.do("configure", changes={"classic": rules, "levels": ["hard"]})
    assert (await bo.catch_up()).view["room"]["next_settings"]["levels"] == ["hard"]
    assert (bo.seconds_left > 30, bo.game["finish"]) == (True, 40)
    for _ in range(7):
        await bo.play("correct")
    await bo.play("pass")
    await bo.play("confirm")
    # Blue has passed the new Finish meanwhile, and a change of settings wins nobody the game.
    assert [pawn["position"] for pawn in bo.game["pawns"]] == [5, 7]
    assert (bo.game["finish"], bo.game["turn"]["timer"]["left"]) == (8, 20)
    assert bo.view["room"]["settings"]["classic"]["finish"] == 8
    await lobby[2].play("ready")
    assert deck("en").by_word[lobby[2].word].level == "hard"


async def test_the_host_can_keep_marks_pause_and_undo_to_themselves(playing):
    ann, bo, *_ = playing
    await ann.play("correct")
    await ann.play("pass")
    await bo.play("amend", card=1, to="skip")
    assert (await ann.catch_up()).game["turn"]["cards"][0]["amended_by"] == bo.player
    await ann.do("configure", changes={"host_only": True})
    await bo.catch_up()
    for action in (bo.action("amend", card=1, to="mistake"), bo.action("undo")):
        assert await bo.ask("play", **action) == "not_the_host"
    assert await bo.ask("pause") == "not_the_host"
    await ann.play("amend", card=1, to="correct")


async def test_one_player_gets_pictures_and_nobody_else_is_sent_them(lobby):
    ann, bo, *_ = lobby
    await ann.do("configure", changes={"levels": ["hard"], "language": "fi"})
    assert await bo.ask("ease", player="p2", cards="easy") == "not_the_host"
    await ann.do("ease", player="p1", cards="pictures")
    await begin(ann, bo)
    for _ in range(5):
        picture = ann.view["you"]["picture"]
        assert picture == pictures("fi")[ann.word]
        assert picture not in "".join((await bo.catch_up()).frames)
        await ann.play("correct")
    await ann.play("hand_over", to="p3")
    cy = await lobby[2].catch_up()
    await cy.play("ready")
    assert (deck("fi").by_word[cy.word].level, cy.view["you"]["picture"]) == ("hard", None)
