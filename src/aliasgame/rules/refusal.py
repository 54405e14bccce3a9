"""The one way that a game or a room says no."""


class Refused(Exception):
    """An action that isn't allowed now. Nothing has changed.

    `code` is a stable name for programs and translations; `str()` gives the cause in English, and
    `details` fill the blanks of a translation.
    """

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


def check_phase(phase: str, *allowed: str) -> None:
    if phase not in allowed:
        raise Refused("wrong_phase", f"that can't be done now: the phase is {phase}")
