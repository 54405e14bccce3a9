"""Names that must wait, names that must stay, and the names of those who have left."""

from tests.support.classes import open_class
from tests.support.devices import Device
from tests.support.games import good_words, start_dice
from tests.support.marks import one_server
from tests.support.servers import LocalServer


async def names(device):
    return [player["name"] for player in (await device.catch_up()).view["room"]["players"]]


async def test_an_explainers_new_names_are_shown_only_after_the_turn(playing):
    ann, bo, cy, _ = playing
    word = ann.word[:20]
    assert (ann.view["you"]["holds_names"], cy.view["you"]["holds_names"]) == (True, False)
    await ann.do("pause")
    await ann.do("rename", player=ann.player, name=word)
    await ann.do("rename", player=bo.player, name=f"{word}!")
    await ann.do("join", name=f"{word}?")
    await ann.do("resume")
    await cy.do("rename", player=cy.player, name="Cyrus")
    assert await names(cy) == ["Ann", "Bo", "Cyrus", "Di", "…"]
    assert not any(f'"{word}' in frame for frame in cy.frames)
    await ann.play("pass")
    await ann.play("confirm")
    assert await names(cy) == [word, f"{word}!", "Cyrus", "Di", f"{word}?"]


@one_server
async def test_in_dice_the_name_waits_for_the_word_and_goes_with_a_leaver(server, session):
    ann, bo, cy = await start_dice(session, server)
    first, second, *_ = good_words(ann)
    await bo.play("claim", word=first)
    await bo.do("rename", player=bo.player, name=first)
    assert await names(ann) == ["Ann", "Bo", "Cy"]
    server.skip(61)
    await ann.until(lambda: ann.view["room"]["players"][1]["name"] == first)
    await cy.play("claim", word=second)
    await cy.do("rename", player=cy.player, name=second)
    await cy.do("leave")
    assert (await ann.catch_up()).view["room"]["leavers"] == {"p3": "Cy"}


async def test_a_pupil_cant_undo_the_teachers_renaming(server, session):
    teacher, (pupil, other) = await open_class(session, server, 2)
    await teacher.do("rename", player=pupil.player, name="Pia")
    assert await pupil.ask("rename", player=pupil.player, name="Rude") == "named_by_teacher"
    await pupil.do("leave")
    await pupil.do("join", name="Rude")
    await other.do("rename", player=other.player, name="Otto")
    assert await names(teacher) == ["Otto", "Pia"]


async def test_a_leaver_keeps_their_name_for_the_game_and_through_a_restart(db, session):
    server = LocalServer(db)
    async with server.running():
        ann, _, cy = await start_dice(session, server)
        await cy.do("leave")
    async with server.running():
        ann = await Device(session, server, ann.code, ann.token).connect()
        assert ann.view["room"]["leavers"] == {"p3": "Cy"}
        await ann.do("end")
        assert ann.view["room"]["leavers"] == {}
