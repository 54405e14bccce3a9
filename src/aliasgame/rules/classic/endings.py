"""Who explained and who guessed each word that can still be put right."""

from collections.abc import Iterator, Sequence

from aliasgame.rules.box import Ending
from aliasgame.rules.classic.card import Card
from aliasgame.rules.classic.position import Position
from aliasgame.rules.classic.team import Team
from aliasgame.rules.classic.turn import Turn


def endings_of(game: Position) -> dict[str, Ending]:
    # Of the turns that an undo has cut short, only a stealing round has moved a pawn.
    cut_short = (turn for turn in game.interrupted if turn.is_stealing)
    waiting = ((turn, game.teams, game.round) for turn in (*cut_short, game.turn))
    played = ((past.turn, past.teams, past.round) for past in game.history)
    # A finished game's last turn is in both, and the history has it as it was.
    turns = played if game.is_over else (*played, *waiting)
    return {key: ending for each in turns for key, ending in _of_turn(*each)}


def _of_turn(turn: Turn, teams: Sequence[Team], lap: int) -> Iterator[tuple[str, Ending]]:
    for index, card in enumerate(turn.cards):
        is_stolen = card.team not in (None, turn.team)
        ending = Ending(
            card.word, turn.explainer, card.mark, _guessers(turn, teams, card), is_stolen
        )
        yield f"{lap} {turn.team} {turn.is_stealing} {index}", ending


def _guessers(turn: Turn, teams: Sequence[Team], card: Card) -> tuple[str, ...]:
    """Aloud, there is no telling which of a team it was, so they share it."""
    if card.mark != "correct":
        return ()
    if turn.partner is not None:
        return (turn.partner,)
    team = [p for each in teams if each.name == card.team for p in each.players]
    typed = [line.by for line in card.talk.lines if line.correct and line.by in team]
    return tuple(typed[-1:] or (player for player in team if player != turn.explainer))
