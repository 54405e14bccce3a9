"""How one turn leads to the next: moving the pawns, stealing rounds and winning."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from aliasgame.rules.board import START, number_at
from aliasgame.rules.classic.endings import recorded
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.classic.position import Position
from aliasgame.rules.classic.turn import Turn
from aliasgame.rules.timer import Timer

P = TypeVar("P", bound=Position)

# Passes could otherwise grow the history without end.
_MOST_PASTS = 8


def new_turn(
    rules: HouseRules,
    positions: Mapping[str, int],
    team: str,
    explainer: str | None,
    stealing: bool = False,
    has_rivals: bool = True,
) -> Turn:
    position = positions[team]
    number: int | None = number_at(position)
    if position == START and not stealing:
        number = None if has_rivals else 1
    timer = None if stealing else Timer(rules.turn_seconds)
    return Turn(team, explainer, number, timer, positions)


def after_review(game: P) -> P:
    """With the pawns where confirming the marks as they stand would put them."""
    turn, thief = game.turn, game.turn.cards[-1].team
    if thief is not None and thief != turn.team:
        game = game.moved(thief, 1)
    for pawn in () if game.is_won else game.movers:
        game = game.moved(pawn, turn.total(game.rules))
    return game


def earns_stealing(moved: Position) -> bool:
    """Whether the move that `after_review` made calls for a stealing round."""
    origin, landing = moved.turn.origin[moved.turn.team], moved.positions[moved.turn.team]
    return landing < moved.rules.finish and moved.rules.board.passes_dark(origin, landing)


def confirm(game: P, at: float) -> P:
    turn, rules = game.turn, game.rules
    game = after_review(game.with_history((game.as_past(),)).explainer_to_the_back())
    if game.is_won:
        return replace(game, winners=game.on_finish())
    if not earns_stealing(game):
        # An amended result can take away a stealing round that had already begun.
        kept = tuple(t for t in game.interrupted if not (t.is_stealing and t.team == turn.team))
        return _next_team(replace(game, interrupted=kept), at)
    if rules.stealing == "next_turn":
        return _next_team(replace(game, owed=(*game.owed, turn.team)), at)
    return _begin(game, turn.team, turn.explainer, at, stealing=True)


def settle_stealing(game: P, at: float) -> P:
    """Puts the pawns where the round's marks say, then deals on or ends the round."""
    turn = game.turn
    game = replace(game, positions=turn.origin)
    for index, card in enumerate(turn.cards):
        if card.team is not None:
            game = game.moved(card.team, 1)
        else:
            game = game.moved(turn.team, turn.steps(index, game.rules))
        if game.is_won:
            game = replace(game, turn=replace(turn, cards=turn.cards[: index + 1]))
            return replace(_remember(game), winners=game.on_finish())
    # A round's first card waits under a cover, so there is no telling when it comes into play.
    game = replace(game, turn=turn.with_card_in_hand(at if turn.cards else None))
    return end_turn(game, at) if game.turn.hand is None else game


def end_turn(game: P, at: float) -> P:
    """Ends a stealing round, or a turn in which nothing was played."""
    return _next_team(_remember(game).explainer_to_the_back(), at)


def handed_to(game: Position, explainer: str | None, at: float) -> Turn:
    """The turn with another explainer. An open word ends, and stays the last explainer's."""
    turn = game.turn
    if game.phase == "open" and not turn.cards[-1].shown:
        turn = turn.with_card(
            -1, recorded(turn.cards[-1], turn, game.teams, game.away, turn.in_play_for(at))
        )
    return turn.handed_to(explainer, at)


def staff(game: P, at: float) -> P:
    """Fits the turn to the players who are in its team now."""
    turn, team = game.turn, game.team_in_turn
    if game.phase in ("review", "finished"):
        return game
    is_passed_over = (
        turn.explainer in game.away and not turn.cards and not game.away.issuperset(team.players)
    )
    if is_passed_over or turn.explainer not in team.players:
        team = team.past(game.away)
        game = replace(game, teams=tuple(team if t.name == team.name else t for t in game.teams))
        turn = handed_to(game, team.next_explainer, at)
    game = replace(game, turn=replace(turn, partner=game.partner_for(turn.explainer)))
    return replace(game, turn=game.turn.stopped(at)) if game.is_short else game


def pass_over(game: P, at: float) -> P:
    """Fits the turn to those who are away now. One that has begun stays with its explainer."""
    if not (game.is_over or game.turn.cards) and game.is_passed_over(game.team_in_turn):
        return _next_team(game, at)
    return staff(game, at)


def _remember(game: P) -> P:
    first, later = game.history[:1], game.history[1:]
    return game.with_history((*first, *later[2 - _MOST_PASTS :], game.as_past()))


def _next_team(game: P, at: float) -> P:
    playing = [t for t in game.teams if t.players and not game.is_passed_over(t)]
    playing = playing or list(game.teams)
    # A pawn on Finish has nothing to play for, unless it has a partner who has.
    playing = [t for t in playing if t.name not in game.on_finish() or not game.has_rivals]
    later = game.teams[game.teams.index(game.team_in_turn) + 1 :]
    this_round = [team for team in later if team in playing]
    if not this_round and game.on_finish():
        return replace(game, winners=game.on_finish())
    if not this_round:
        if game.last_round is not None and game.round >= game.last_round:
            return replace(game, winners=game.furthest(), is_up=True)
        game = replace(game, round=game.round + 1)
    team = (this_round or playing)[0]
    stealing = team.name in game.owed
    game = replace(game, owed=tuple(name for name in game.owed if name != team.name))
    return _begin(game, team.name, team.next_explainer, at, stealing)


def _begin(game: P, team: str, explainer: str | None, at: float, stealing: bool) -> P:
    turn = new_turn(game.rules, game.positions, team, explainer, stealing, game.has_rivals)
    for index, earlier in enumerate(game.interrupted):
        if (earlier.team, earlier.is_stealing) == (team, stealing):
            number = turn.number if stealing else earlier.number
            turn = replace(earlier, origin=game.positions, number=number)
            others = game.interrupted[:index] + game.interrupted[index + 1 :]
            game = replace(game, interrupted=others)
            break
    game = staff(replace(game, turn=turn, turns_begun=game.turns_begun + 1), at)
    return settle_stealing(game, at) if stealing else game
