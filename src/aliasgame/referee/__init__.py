"""Judges clues and guesses. These names, as docs/referee.md describes them, are public."""

from aliasgame.referee.referee import Referee
from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import Ruling

__all__ = ["Referee", "Refused", "Ruling"]
