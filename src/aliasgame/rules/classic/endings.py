"""Who explained and who guessed each word, from the cards' own records."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from aliasgame.rules.classic.card import Card, Record
from aliasgame.rules.classic.turn import Turn
from aliasgame.rules.interface import Ending, Lap
from aliasgame.rules.teams import Team


def recorded(
    card: Card, turn: Turn, teams: Sequence[Team], away: Collection[str], seconds: float | None
) -> Card:
    """A card that is about to be marked. Only the first time counts."""
    if card.record is not None:
        return card
    side = (
        [turn.partner]
        if turn.partner
        else [p for t in teams if t.name == turn.team for p in t.players]
    )
    mates = tuple([player for player in side if player != turn.explainer and player not in away])
    return replace(
        card, record=Record(turn.explainer, _guessers(card, turn, teams), seconds, mates)
    )


def _guessers(card: Card, turn: Turn, teams: Sequence[Team]) -> dict[str, str]:
    if turn.partner is not None:
        return {turn.team: turn.partner}
    typed, found = [line.by for line in card.talk.lines if line.correct], {}
    for team in teams:
        others = [player for player in team.players if player != turn.explainer]
        if len(known := [player for player in others if player in typed] or others) == 1:
            found[team.name] = known[0]
    return found


def laps_of(turns: Iterable[Turn]) -> list[Lap]:
    laps = (Lap(turn.origin, tuple(_endings(turn))) for turn in turns)
    return [lap for lap in laps if lap.endings]


def _endings(turn: Turn) -> Iterable[Ending]:
    for index, card in enumerate(turn.cards):
        if card.mark is None:
            continue
        # A card has no record if the turn ended on it with nobody marking it.
        record = card.record or Record(turn.explainer, {}, None)
        yield Ending(
            card.word,
            record.explainer,
            card.mark,
            record.guessers.get(card.team or ""),
            card.team not in (None, turn.team),
            record.seconds,
            card.mark == "skip" and turn.was_in_hand_at_the_end(index),
            record.mates,
            bool(card.talk.lines) and any(line.is_clue for line in card.talk.lines),
        )
