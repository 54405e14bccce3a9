import pytest

from aliasgame.replay.lines import Unreadable
from tests.replay.test_player import outcomes, text

TABLE = {"game": "dice", "players": ["Ada", "Cem", "Dee"], "rolls": ["planets", "CRIMBOG"]}


def test_each_action_gets_the_state_after_it():
    lines = [
        {**TABLE, "finish": 2, "discs": ["sky", "sea", "sand"]},
        {"at": 1, "by": "Dee", "do": "claim", "word": "planes"},
        {"at": 2, "by": "Dee", "do": "claim", "word": "tnalp", "insist": True, "labels": []},
        {"at": 3, "by": "Dee", "do": "claim", "word": "Planet"},
        {"at": 100, "do": "wait"},
        {"at": 123, "by": "Cem", "do": "claim", "word": "planet"},
        {"at": 124, "by": "Cem", "do": "claim"},
        {"at": 125, "by": "Cem", "do": "correct", "player": "Ada", "fits": True},
    ]
    played = outcomes(text(lines).encode())
    assert [outcome.get("error") for outcome in played[:5]] == [
        "use the dictionary form: plane",
        "tnalp isn't in the dictionary",
        None,
        None,
        "planet has already been played",
    ]
    assert [(o["letters"], o["disc"]) for o in played[2:5]] == [
        ("planets", "sky"),
        ("crimbog", "sea"),
        ("planets", "sand"),
    ]
    assert played[-1] == {
        "ok": True,
        "phase": "finished",
        "explainer": None,
        "letters": None,
        "disc": None,
        "positions": {"Ada": 1, "Cem": 2, "Dee": 0},
        "winners": ("Cem",),
    }


def test_a_wait_of_any_length_costs_nothing():
    [outcome] = outcomes(text([TABLE, {"at": 30 * (10**12 + 1), "do": "wait"}]).encode())
    assert (outcome["letters"], outcome["disc"]) == ("crimbog", None)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([{**TABLE, "players": ["a", "b"]}], "line 1: .*at least 3"),
        ([{**TABLE, "players": ["a", "b", "c", "a"]}], "line 1: a is listed more than once"),
        ([{**TABLE, "rolls": []}], "line 1: .*rolls"),
        ([{**TABLE, "rolls": ["planets", "abc"]}], "line 1: .*'abc'"),
        ([{**TABLE, "rolls": ["abcdef1"]}], "line 1: .*'abcdef1'"),
        ([TABLE, {"at": 0, "by": "Ada", "do": "ready"}], "line 2: .*no action 'ready'"),
        ([TABLE, {"at": 0, "by": "Ada", "do": "claim", "word": 5}], "line 2: .*word"),
        ([TABLE, {"at": 0, "by": "Ada", "do": "correct"}], "line 2: .*player"),
        ([TABLE, {"at": 1e300, "do": "wait"}], "line 2: .*at most"),
    ],
)
def test_what_cant_be_read_is_named(lines, cause):
    with pytest.raises(Unreadable, match=cause):
        outcomes(text(lines).encode())
