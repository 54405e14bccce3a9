"""What a release has saved opens, whole, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.devices import Device
from tests.support.servers import LocalServer

# A room's code, and its explainer's token.
ALIAS = "SKZNXR", "QMwnQ0Qb5kjgxyeOJkOYMdywufsisNvrcw91bqlMnMw"
DICE = "KVTXKK", "Z2fpwggl3iQuFiYQ5ujLQ0nie9L318MDO9Rx3dR_bTI"


@pytest.fixture(params=["from the snapshot", "from the first entry"])
async def format_1(db, request):
    with closing(sqlite3.connect(db)) as disk:
        disk.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
        if request.param == "from the first entry":
            disk.executescript("DELETE FROM snapshots")
    async with LocalServer(db).running() as server:
        yield server


async def test_alias_in_format_1(format_1, session):
    explainer = await Device(session, format_1, *ALIAS).connect()
    players = [(p["name"], p["team"]) for p in explainer.view["room"]["players"]]
    assert players == [("Ann", "red"), ("Bo", "blue"), ("Юля", "red"), ("Di", "blue")]
    assert [pawn["position"] for pawn in explainer.game["pawns"]] == [7, 18]
    assert explainer.view["pause"]["cause"] == "interrupted"
    assert explainer.seconds_left == pytest.approx(48, abs=0.1)
    await explainer.do("resume")
    assert (explainer.game["turn"]["cards"][0]["word"], explainer.word) == ("monocle", "tuxedo")
    await explainer.play("reopen")
    assert (explainer.game["phase"], explainer.game["turn"]["steps"]) == ("review", 14)


async def test_dice_in_format_1(format_1, session):
    explainer = await Device(session, format_1, *DICE).connect()
    await explainer.do("resume")
    game = explainer.game
    assert (game["round"], game["letters"], game["disc"]) == (5, "efiwrnv", "clothes")
    assert (game["last"]["mark"], explainer.word) == ("mistake", "friend")
    assert game["timer"]["ends"] - explainer.view["now"] == pytest.approx(48, abs=1)
    await explainer.play("correct", player="p1")
    assert [pawn["position"] for pawn in explainer.game["pawns"]] == [1, 1, 2]
