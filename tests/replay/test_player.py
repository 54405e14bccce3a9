import io
import json

import pytest

from aliasgame.replay.lines import Unreadable
from aliasgame.replay.player import replay

TABLE = {"game": "classic", "teams": {"owls": ["Ada", "Юля"], "cats": ["Cem", "Dee"]}}
SHORT_GAME = [
    {**TABLE, "finish": 4.0, "stealing": [1], "turn_seconds": 10},
    {"at": 0, "by": "Cem", "do": "choose", "number": 6},
    {"at": 0.5, "by": "Ada", "do": "ready"},
    {"at": 3, "by": "Ada", "do": "correct", "team": "owls"},
    {"at": 4, "by": "Ada", "do": "skip", "team": "ignored"},
    {"at": 10.5, "by": "Zed", "do": "correct"},
    {"at": 11, "by": "Ada", "do": "correct", "team": "cats"},
    {"at": 12, "by": "Юля", "do": "amend", "card": 2, "to": "correct"},
    {"at": 13, "by": "Ada", "do": "confirm"},
    {"at": 14, "by": "Ada", "do": "correct"},
    {"at": 15, "by": "Ada", "do": "correct"},
    {"at": 99, "do": "wait"},
]


def text(lines):
    return "".join(
        f"{x if isinstance(x, str) else json.dumps(x, ensure_ascii=False)}\n" for x in lines
    )


def outcomes(data):
    return list(replay(io.BufferedReader(io.BytesIO(data))))


def test_each_action_gets_the_state_after_it():
    played = outcomes(text(SHORT_GAME).encode())
    phases = "ready explaining explaining explaining open review review stealing stealing finished"
    assert [outcome["phase"] for outcome in played[:-1]] == phases.split()
    assert played[4] == {
        "ok": False,
        "error": "Zed isn't playing",
        "phase": "open",
        "team": "owls",
        "explainer": "Ada",
        "number": 6,
        "positions": {"owls": 0, "cats": 0},
        "winners": (),
    }
    assert played[-1] == {
        "ok": True,
        "phase": "finished",
        "team": None,
        "explainer": None,
        "number": None,
        "positions": {"owls": 4, "cats": 1},
        "winners": ("owls",),
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \n\n"])
def test_a_file_as_any_editor_saves_it_plays_the_same(encoding, line_end):
    saved = text(SHORT_GAME).replace("\n", line_end).rstrip().encode(encoding)
    assert outcomes(saved) == outcomes(text(SHORT_GAME).encode())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "isn't JSON"),
        ("[1]", "JSON object"),
        ('{"at": NaN, "do": "wait"}', "isn't JSON"),
        ('{"a": ' + "[" * 100_000, "nested"),
        (" " * 1_000_001, "longer"),
        ({"at": 4, "do": "wait"}, "backwards"),
        ({"at": "6", "do": "wait"}, "at"),
        ({"at": True, "do": "wait"}, "at"),
        ({"do": "wait"}, "missing required field `at`"),
        ({"at": 6, "by": "Ada"}, "missing required field `do`"),
        ({"at": 6, "by": "Ada", "do": "claim"}, "no action 'claim'"),
        ({"at": 6, "do": "confirm"}, "missing required field `by`"),
        ({"at": 6, "by": None, "do": "confirm"}, "by"),
        ({"at": 6, "by": "Cem", "do": "choose"}, "number"),
        ({"at": 6, "by": "Cem", "do": "choose", "number": 1.5}, "number"),
        ({"at": 6, "by": "Cem", "do": "amend", "card": 1, "to": "great"}, "great"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_line_that_cant_be_read_is_named_by_its_number(line, cause):
    with pytest.raises(Unreadable, match=f"^line 4: .*{cause}"):
        outcomes(text([TABLE, "", {"at": 5, "do": "wait"}, line]).encode())


def test_another_encoding_is_named_at_its_own_line():
    with pytest.raises(Unreadable, match=r"^line 2: .*UTF-8"):
        outcomes(text([TABLE]).encode() + '{"at": 0, "by": "Åsa", "do": "ready"}'.encode("cp1252"))


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({**TABLE, "game": "chess"}, "no game 'chess'"),
        ({"game": "classic"}, "teams"),
        ({**TABLE, "teams": {"a": ["x", "y"], "b": ["z"]}}, "team b needs"),
        ({**TABLE, "finish": 0}, "Finish"),
        ({**TABLE, "stealing": [41]}, "space 41"),
        ({**TABLE, "turn_seconds": -1}, "turn"),
        (
            '{"game": "classic", "teams": {"a": ["x", "y"], "b": ["z", "w"], "a": ["u", "v"]}}',
            "'a' twice",
        ),
    ],
)
def test_an_impossible_table_is_named(table, cause):
    with pytest.raises(Unreadable, match=f"^line 1: .*{cause}"):
        outcomes(text([table]).encode())


def test_a_board_of_any_length_costs_nothing():
    [outcome] = outcomes(text([{**TABLE, "finish": 10**15}, {"at": 0, "do": "wait"}]).encode())
    assert outcome["phase"] == "choosing"
