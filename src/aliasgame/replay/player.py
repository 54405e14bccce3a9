"""Plays the lines: the table first, then one action a line."""

import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from aliasgame.replay import classic
from aliasgame.replay.lines import Unreadable, objects
from aliasgame.rules.box import Playable
from aliasgame.rules.refusal import Refused


@dataclass(frozen=True)
class _Format:
    set_table: Callable[[dict[str, Any]], Playable]
    read_action: Callable[[str, dict[str, Any]], object]
    describe: Callable[[Any], dict[str, Any]]


_FORMATS: Mapping[str, _Format] = {
    "classic": _Format(classic.set_table, classic.read_action, classic.describe),
}


class _Opening(msgspec.Struct):
    game: str


class _Step(msgspec.Struct):
    at: float
    do: str


def replay(file: io.BufferedReader) -> Iterator[dict[str, Any]]:
    """The outcome of each action. Raises `Unreadable` at the first line that can't be read."""
    lines = objects(file)
    first = next(lines, None)
    if first is None:
        raise Unreadable(1, "the file is empty; its first line must set the table")
    form, game = _set_table(*first)
    now = 0.0
    for number, line in lines:
        try:
            step = msgspec.convert(line, _Step)
            if step.at < now:
                raise ValueError(f"time goes backwards, from {now:g} to {step.at:g}")
            action = None if step.do == "wait" else form.read_action(step.do, line)
        except (ValueError, msgspec.ValidationError) as error:
            raise Unreadable(number, error) from None
        now = step.at
        game = game.tick(now)
        outcome: dict[str, Any] = {"ok": True}
        if action is not None:
            try:
                game = game.play(action, now)
            except Refused as refusal:
                outcome = {"ok": False, "error": str(refusal)}
        yield outcome | form.describe(game)


def _set_table(number: int, line: dict[str, Any]) -> tuple[_Format, Playable]:
    try:
        name = msgspec.convert(line, _Opening).game
        if name not in _FORMATS:
            raise ValueError(f"there is no game {name!r}; there is {', '.join(_FORMATS)}")
        return _FORMATS[name], _FORMATS[name].set_table(line)
    except (ValueError, msgspec.ValidationError, Refused) as error:
        raise Unreadable(number, error) from None
