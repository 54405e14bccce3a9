"""What the host can set."""

from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from aliasgame.rules.box import Rules
from aliasgame.rules.classic.house_rules import HouseRules as ClassicRules
from aliasgame.rules.classic.team import MAX_TEAMS, MIN_TEAMS
from aliasgame.rules.dice.house_rules import HouseRules as DiceRules
from aliasgame.rules.shelf import SHELF
from aliasgame.words.deck import LEVELS, Level, themes_of, words_in_play

Colour = Literal["red", "blue", "green", "yellow", "purple", "orange"]
Strength = Literal["easy", "medium", "hard"]
Cards = Literal["easy", "pictures"]
"""What one player is dealt, in place of the room's words."""

COLOURS: tuple[Colour, ...] = get_args(Colour)
MAX_PLAYERS = 64
MAX_TABLES = 16
MAX_FINISH = 200
MAX_MINUTES = 600
MAX_TURN_SECONDS = 3600
MAX_TURNS = 200


class Settings(Struct, frozen=True):
    game: Literal["classic", "dice", "together", "pairs"] = "classic"
    teams: Annotated[int, Meta(ge=MIN_TEAMS, le=MAX_TEAMS)] = MIN_TEAMS
    language: str = "en"
    levels: tuple[Level, ...] = LEVELS
    themes: tuple[str, ...] | None = None
    """None is every theme."""
    deck: bool = True
    """The deck is mixed with the room's own words. With none of those, it is played anyway."""
    hat: bool = False
    """Each player may put secret words in the hat."""
    learning: bool = False
    """The guessers answer in their own languages."""
    typed: bool = False
    """Clues and guesses are typed, and the referee judges them."""
    strict: bool = False
    """The explainer gets no warning before a clue is judged."""
    minutes: Annotated[int, Meta(ge=1, le=MAX_MINUTES)] | None = None
    """The last round is called so that the game ends after about so many, pauses aside."""
    host_only: bool = False
    """Only the host may change marks, pause and undo."""
    table_size: Annotated[int, Meta(ge=2, le=8)] | None = None
    """Makes the room a class, whose pupils play at tables of about so many."""
    # Together and Pairs go by Alias's, so that a table keeps its own when it changes game.
    classic: ClassicRules = ClassicRules()
    dice: DiceRules = DiceRules()

    @property
    def colours(self) -> tuple[Colour, ...]:
        return COLOURS[: self.teams]

    @property
    def words(self) -> tuple[str, ...]:
        return words_in_play(self.language, self.levels, self.themes)

    @property
    def house_rules(self) -> Rules:
        rules: Rules = getattr(self, SHELF[self.game].rules)
        return rules

    def with_finish(self, finish: int) -> "Settings":
        name, rules = SHELF[self.game].rules, self.house_rules
        if finish == rules.finish:
            return self
        changes: dict[str, Any] = {"finish": finish}
        if dark_spaces := getattr(rules, "dark_spaces", None):
            changes["dark_spaces"] = [space for space in dark_spaces if space < finish]
        return self.changed({name: changes})

    def changed(self, changes: dict[str, Any]) -> "Settings":
        """With some values replaced. Raises ValueError, naming the cause, if one is wrong."""
        try:
            settings = msgspec.convert(_merged(msgspec.to_builtins(self), changes), Settings)
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from None
        classic, dice = settings.classic, settings.dice
        if max(classic.finish, dice.finish) > MAX_FINISH:
            raise ValueError(f"the board can have at most {MAX_FINISH} spaces")
        if max(classic.turn_seconds, dice.search_seconds, dice.explain_seconds) > MAX_TURN_SECONDS:
            raise ValueError(f"a turn can last at most {MAX_TURN_SECONDS} seconds")
        # A room that was saved with more can still have its other settings changed.
        if classic.turns > MAX_TURNS and classic.turns != self.classic.turns:
            raise ValueError(f"a game can have at most {MAX_TURNS} turns")
        themes = themes_of(settings.language)
        if unknown := set(settings.themes or ()).difference(themes):
            raise ValueError(f"there is no theme {min(unknown)!r}; there are {', '.join(themes)}")
        return settings


def _merged(values: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(values)
    for key, change in changes.items():
        if key not in values:
            raise ValueError(f"there is no setting {key!r}; there are {', '.join(values)}")
        is_group = isinstance(values[key], dict) and isinstance(change, dict)
        merged[key] = _merged(values[key], change) if is_group else change
    return merged
