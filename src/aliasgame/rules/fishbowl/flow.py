"""How one turn leads to the next, and back again."""

from dataclasses import replace
from typing import Literal, TypeVar

from aliasgame.rules.fishbowl.position import Past, Position
from aliasgame.rules.fishbowl.turn import Card, Turn
from aliasgame.rules.talk import MAX_CLUE
from aliasgame.rules.teams import Team
from aliasgame.rules.timer import Timer

P = TypeVar("P", bound=Position)
Step = Literal["word", "turn"]

# Less is no time to play in. 30 - 27 must count as 3, whichever way the floats round.
_LEAST_CARRIED = 3 - 1e-9


def noted(game: Position, card: Card, at: float) -> Card:
    """A card that is about to be marked. Only the first time counts."""
    if card.explainer is not None:
        return card
    mates, since = tuple(p for p in game.guessers if p not in game.away), game.turn.since
    seconds = None if since is None else at - since
    return replace(card, explainer=game.turn.explainer, mates=mates, seconds=seconds)


def with_card_in_hand(game: P, at: float) -> P:
    """Draws again, or ends the turn if the hat is empty."""
    turn, remaining = game.turn, game.remaining
    # A word may have come twice, and be waiting behind its own undone card.
    cards = tuple(card for card in turn.cards if card.mark or card.word in remaining)
    turn = replace(turn, cards=cards)
    if not remaining:
        return replace(game, turn=replace(turn.stopped(at), end="empty"))
    return replace(
        game, turn=replace(turn, cards=(*cards, Card()), since=at) if turn.hand is None else turn
    )


def out_of_time(game: P, at: float) -> P:
    """The word in hand is listed as not guessed, and so is any that an undo left unmarked."""
    turn, hand = game.turn, game.turn.hand
    cards = tuple(
        card
        if card.mark
        else replace(noted(game, card, at), mark="skip", is_listed=True, is_unfinished=True)
        for index, card in enumerate(turn.cards)
        if card.mark or card.shown or (index == hand and card.word)
    )
    # A word is listed once, or it could be scored twice.
    last = {card.word: index for index, card in enumerate(cards) if card.is_listed}
    cards = tuple(
        card for at, card in enumerate(cards) if not card.is_listed or last[card.word] == at
    )
    return replace(game, turn=replace(turn, cards=cards, timer=Timer(0), end="time", since=None))


def confirm(game: P, at: float) -> P:
    """Also ends a turn in which nothing was played."""
    turn, remaining = game.turn, tuple(game.remaining)
    past = Past(turn, game.teams, game.positions, game.round, game.lap, game.in_hat)
    points = {**game.positions, turn.team: game.positions[turn.team] + len(turn.guessed)}
    game = replace(game, positions=points, in_hat=remaining, past=past, heard=_heard(game))
    game = replace(game, settlings=game.settlings + 1, turns_begun=game.turns_begun + 1)
    if game.is_revealed:
        return _finished(game)
    if remaining:
        return _next_team(game, at)
    if game.round == len(game.playable_rounds):
        return _finished(game)
    game = replace(game, round=game.round + 1, in_hat=game.words)
    if turn.timer.left < _LEAST_CARRIED:
        return _next_team(game, at)
    return _begin(
        game, Turn(turn.team, turn.explainer, Timer(turn.timer.left), is_carried=True), at
    )


def _heard(game: Position) -> dict[str, str]:
    heard = dict(game.heard)
    for card in game.turn.cards:
        if card.word and (card.shown or card.mark == "correct"):
            clues = " ".join(line.text for line in card.talk.lines if line.is_clue)
            heard[card.word] = f"{heard.get(card.word, '')} {clues}".strip()[:MAX_CLUE]
    return heard


def _next_team(game: P, at: float) -> P:
    game = with_team(game, game.team_in_turn.after(game.turn.explainer))
    playing = [team for team in game.teams if team.players] or list(game.teams)
    later = [t for t in game.teams[game.teams.index(game.team_in_turn) + 1 :] if t in playing]
    if not later and game.called_lap is not None and game.lap >= game.called_lap:
        return _finished(game)
    team = (later or playing)[0]
    turn = Turn(team.name, game.next_explainer(team), Timer(game.rules.turn_seconds))
    return _begin(replace(game, lap=game.lap + (not later)), turn, at)


def _begin(game: P, turn: Turn, at: float) -> P:
    waiting = game.interrupted
    if waiting and (waiting.team, game.interrupted_round) == (turn.team, game.round):
        # The amended turn may have taken some of its words.
        turn = replace(waiting, cards=tuple(c for c in waiting.cards if c.word in game.in_hat))
    return staff(replace(game, turn=turn, interrupted=None), at)


def _finished(game: P) -> P:
    most = max(game.positions.values())
    winners = tuple(team for team, points in game.positions.items() if points == most)
    is_revealed = game.is_revealed or bool(game.in_hat)
    return replace(game, winners=winners, is_revealed=is_revealed, interrupted=None)


def with_team(game: P, team: Team) -> P:
    return replace(game, teams=tuple(team if t.name == team.name else t for t in game.teams))


def staff(game: P, at: float) -> P:
    """Fits the turn to those who are in its team now. One that has begun keeps its explainer."""
    turn, team = game.turn, game.team_in_turn
    if game.phase in ("review", "finished"):
        return game
    if turn.explainer not in game.side or (turn.explainer in game.away and not turn.cards):
        explainer = game.next_explainer(team)
        if explainer != turn.explainer and (
            explainer not in game.away or turn.explainer not in game.side
        ):
            game = replace(game, turn=turn.handed_to(explainer, at))
    return replace(game, turn=game.turn.stopped(at)) if game.is_short else game


def next_step_back(game: Position) -> Step | None:
    """Once a turn's time is up, its marks are changed in the review instead."""
    if game.is_over or game.is_revealed or game.turn.last_marked is None:
        return "turn" if game.reopenable else None
    return "word" if game.turn.end != "time" else None


def undoers(game: Position) -> tuple[str, ...]:
    """Beside the host: the explainer, and the one whose result would be taken back."""
    is_theirs = game.past and next_step_back(game) == "turn"
    players = (game.turn.explainer, game.past.turn.explainer if game.past and is_theirs else None)
    return tuple(dict.fromkeys(player for player in players if player is not None))


def unmark(game: P, at: float) -> P:
    turn, index = game.turn, game.turn.last_marked
    assert index is not None
    card = replace(turn.cards[index], mark=None, is_listed=False, amended_by=None)
    return staff(replace(game, turn=replace(turn.with_card(index, card), end=None, since=None)), at)


def reopen(game: P, at: float) -> P:
    """Back to the end of the last turn, with the players who are here now."""
    past = game.past
    assert past is not None
    has_begun = game.turn.cards and not game.is_over
    game = replace(
        game,
        turn=past.turn,
        teams=tuple(then.of(now.players) for then, now in zip(past.teams, game.teams, strict=True)),
        positions=past.positions,
        round=past.round,
        lap=past.lap,
        in_hat=past.in_hat,
        winners=(),
        past=None,
        interrupted=game.turn.stopped(at) if has_begun else None,
        interrupted_round=game.round,
        turns_begun=game.turns_begun + 1,
    )
    return staff(game, at)
