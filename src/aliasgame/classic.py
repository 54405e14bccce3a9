"""The rules of Alias as a library. These names, as docs/library.md describes them, are public."""

from aliasgame.rules.classic.actions import (
    HOST,
    Amend,
    Choose,
    Confirm,
    Correct,
    HandOver,
    Mistake,
    Pass,
    Ready,
    Reopen,
    Skip,
    Undo,
)
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.pack import Pack
from aliasgame.rules.refusal import Refused

__all__ = [
    "HOST",
    "Amend",
    "Choose",
    "Confirm",
    "Correct",
    "Game",
    "HandOver",
    "HouseRules",
    "Mistake",
    "Pack",
    "Pass",
    "Ready",
    "Refused",
    "Reopen",
    "Skip",
    "Undo",
]
