from tests.replay.test_player import outcomes, text


def test_each_action_gets_the_state_after_it():
    teams = {"Owls": ["Ada", "Cem"], "Bats": ["Bea", "Dee"]}
    lines = [
        {"game": "hat", "teams": teams, "words": 2, "rounds": 1, "turn_seconds": 10},
        {"at": 0, "by": "Ada", "do": "ready"},
        {"at": 1, "by": "Cem", "do": "correct"},
        {"at": 2, "by": "Ada", "do": "correct"},
        {"at": 10, "do": "wait"},
        {"at": 11, "by": "Bea", "do": "amend", "card": 2, "to": "correct"},
        {"at": 12, "by": "Ada", "do": "confirm"},
    ]
    played = outcomes(text(lines).encode())
    assert [(each["ok"], each["phase"], each["left"]) for each in played[:-1]] == [
        (True, "explaining", 2),
        (False, "explaining", 2),
        (True, "explaining", 1),
        (True, "review", 1),
        (True, "review", 0),
    ]
    assert (played[-1]["points"], played[-1]["winners"]) == ({"Owls": 2, "Bats": 0}, ("Owls",))
