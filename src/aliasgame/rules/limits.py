"""The most that a room's house rules may ask for. The library and replay files have no limit."""

MAX_FINISH = 200
MAX_TURN_SECONDS = 3600
MAX_TURNS = 200


def check_board(finish: int) -> None:
    if finish > MAX_FINISH:
        raise ValueError(f"the board can have at most {MAX_FINISH} spaces")


def check_timer(seconds: float) -> None:
    if seconds > MAX_TURN_SECONDS:
        raise ValueError(f"a turn can last at most {MAX_TURN_SECONDS} seconds")
