"""What a release has saved opens, whole, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.devices import Device
from tests.support.servers import LocalServer

CODE, EXPLAINERS_TOKEN = "ZXMGVP", "tDlR78HlaHaiueuEaDO3jdBCP4Z4YA9QYmWjuVQ8Wy0"


@pytest.mark.parametrize("start", ["snapshot", "first entry"])
async def test_format_1(db, session, start):
    with closing(sqlite3.connect(db)) as disk:
        disk.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
        if start == "first entry":
            disk.executescript("DELETE FROM snapshots")
    async with LocalServer(db).running() as server:
        explainer = await Device(session, server, CODE, EXPLAINERS_TOKEN).connect()
        players = [(p["name"], p["team"]) for p in explainer.view["room"]["players"]]
        assert players == [("Ann", "red"), ("Bo", "blue"), ("Юля", "red"), ("Di", "blue")]
        assert [pawn["position"] for pawn in explainer.game["pawns"]] == [7, 18]
        assert explainer.view["pause"]["interrupted"]
        assert explainer.seconds_left == pytest.approx(48, abs=0.1)
        await explainer.do("resume")
        assert (explainer.game["turn"]["cards"][0]["word"], explainer.word) == ("lace", "veil")
        await explainer.play("reopen")
        assert (explainer.game["phase"], explainer.game["turn"]["steps"]) == ("review", 14)
