"""The one way that a game or a room says no."""


class Refused(Exception):
    """An action that isn't allowed now. Nothing has changed.

    `code` is a stable name for programs and translations; `str()` gives the cause in English.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
