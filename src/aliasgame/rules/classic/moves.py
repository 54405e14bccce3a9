"""Who may do what in which phase, and what it does."""

from dataclasses import replace
from typing import assert_never, get_args

from aliasgame.rules.board import NUMBERS
from aliasgame.rules.classic import actions as do
from aliasgame.rules.classic import flow, overturn, undo
from aliasgame.rules.classic.card import Card, Mark
from aliasgame.rules.classic.endings import recorded
from aliasgame.rules.classic.flow import P
from aliasgame.rules.classic.position import Position
from aliasgame.rules.classic.turn import CARD_PHASES, Phase, Turn
from aliasgame.rules.refusal import Refused, check_phase
from aliasgame.rules.talk import Clue, Flag, Guess, ended_already, no_word, with_flag
from aliasgame.rules.timer import Timer

_BEFORE_REVIEW: tuple[Phase, ...] = ("choosing", "ready", *CARD_PHASES)


def play(game: P, action: do.Action, at: float) -> P:
    if action.by is not do.HOST and game.team_of(action.by) is None:
        raise Refused("no_such_player", f"{action.by} isn't playing")
    match action:
        case do.Correct():
            return _mark(game, action.by, "correct", action.team, at)
        case do.Skip():
            return _mark(game, action.by, "skip", None, at)
        case do.Mistake():
            return _mark(game, action.by, "mistake", None, at)
        case Clue():
            return _clue(game, action, at)
        case Guess():
            return _guess(game, action, at)
        case Flag():
            return _flag(game, action)
        case do.Challenge():
            return _challenge(game, action)
        case do.Dispute():
            _last_stolen(game)
            return replace(game, objector=action.by)
        case do.Overturn():
            return _overturn(game, action, at)
        case do.Choose():
            return _choose(game, action)
        case do.Ready():
            return _ready(game, action, at)
        case do.Amend():
            return _amend(game, action)
        case do.Confirm():
            check_phase(game.phase, "review")
            _check_in_charge(game, action.by)
            return flow.confirm(game, at)
        case do.Undo():
            if undo.next_step(game) is None:
                raise Refused("nothing_to_undo", "there is nothing to undo")
            _check_in_charge(game, action.by, *undo.undoers(game))
            return undo.undo(replace(game, objector=None), at)
        case do.Reopen():
            if undo.reopenable(game) is None:
                raise Refused("nothing_to_undo", "there is no confirmed turn to reopen")
            _check_in_charge(game, action.by, *undo.undoers(game))
            return undo.reopen(game, at)
        case do.HandOver():
            return _hand_over(game, action, at)
        case do.Pass():
            return _pass(game, action, at)
        case _:
            assert_never(action)


def _choose(game: P, action: do.Choose) -> P:
    check_phase(game.phase, "choosing")
    if game.team_of(action.by) == game.turn.team:
        raise Refused("own_number", "another team chooses the number")
    if action.number not in NUMBERS:
        raise Refused("no_such_number", f"the number must be 1 to 8, not {action.number}")
    return replace(game, turn=replace(game.turn, number=action.number))


def _ready(game: P, action: do.Ready, at: float) -> P:
    check_phase(game.phase, "ready")
    _check_explainer(game, action.by)
    if game.is_short:
        raise Refused("short_team", f"team {game.turn.team} has nobody to guess")
    assert game.turn.timer is not None
    turn = replace(game.turn, timer=game.turn.timer.turn(at))
    if turn.hand is not None and turn.cards[turn.hand].word is None:
        turn = replace(turn, since=at)
    return replace(game, turn=turn.with_card_in_hand(at))


def _clue(game: P, clue: Clue, at: float) -> P:
    _check_explainer(game, clue.by)
    game = _heard(game, clue)
    return _ended(game, "mistake", None, at) if clue.ruling.verdict == "foul" else game


def _guess(game: P, guess: Guess, at: float) -> P:
    if guess.by == game.turn.explainer:
        raise Refused("own_word", "the explainer can't guess")
    if game.phase in CARD_PHASES and guess.by not in game.guessers:
        raise _not_open()
    team = game.team_of(guess.by) if game.has_rivals else None
    game = _heard(game, guess)
    return _ended(game, "correct", team, at) if guess.correct else game


def _heard(game: P, said: Clue | Guess) -> P:
    check_phase(game.phase, *CARD_PHASES)
    card, hand = game.hidden_card, game.turn.hand
    if card is None or hand is None:
        raise no_word()
    return replace(game, turn=game.turn.with_card(hand, replace(card, talk=card.talk.after(said))))


def _flag(game: P, flag: Flag) -> P:
    turn = game.turn
    index = max((i for i, card in enumerate(turn.cards) if card.word == flag.word), default=None)
    if index is None or game.is_over:
        raise ended_already()
    card = turn.cards[index]
    talk = replace(card.talk, lines=with_flag(card.talk.lines, flag))
    return replace(game, turn=turn.with_card(index, replace(card, talk=talk)))


def _challenge(game: P, action: do.Challenge) -> P:
    check_phase(game.phase, "explaining", "open")
    card, hand = game.hidden_card, game.turn.hand
    if card is None or hand is None:
        raise no_word()
    if action.by in game.side:
        raise Refused("not_listening", "only those who wait may call a mistake")
    card = replace(card, challengers=tuple(dict.fromkeys((*card.challengers, action.by))))
    return replace(game, turn=game.turn.with_card(hand, card))


def _mark(game: P, by: str, mark: Mark, team: str | None, at: float) -> P:
    check_phase(game.phase, *CARD_PHASES)
    _check_explainer(game, by)
    return _ended(game, mark, team, at)


def _ended(game: P, mark: Mark, team: str | None, at: float) -> P:
    turn, hand = game.turn, game.turn.hand
    assert hand is not None
    card = recorded(turn.cards[hand], turn, game.teams, game.away, turn.in_play_for(at))
    turn = turn.with_card(hand, card.marked(mark, _who_got_it(game, turn, card, mark, team)))
    if turn.is_stealing:
        return flow.settle_stealing(replace(game, turn=turn, objector=None), at)
    return replace(game, turn=turn.with_card_in_hand(at), objector=None)


def _amend(game: P, action: do.Amend) -> P:
    check_phase(game.phase, "review")
    turn = game.turn
    if not 1 <= action.card <= len(turn.cards):
        raise Refused("no_such_card", f"this turn has cards 1 to {len(turn.cards)}")
    index = action.card - 1
    return replace(game, turn=turn.with_card(index, _amended(game, turn, index, action)))


def _overturn(game: P, action: do.Overturn, at: float) -> P:
    turn, index = _last_stolen(game)
    if action.by is not do.HOST and (action.by != turn.explainer or game.objector):
        raise Refused("not_the_host", "anyone may object, but the host settles it")
    card = _amended(game, turn, index, action)
    return overturn.overturn(replace(game, objector=None), index, card, at)


def _last_stolen(game: Position) -> tuple[Turn, int]:
    if (found := overturn.last_stolen(game)) is None:
        raise Refused("nothing_to_undo", "the last word wasn't in a stealing round")
    return found


def _amended(game: Position, turn: Turn, index: int, action: do.Amend | do.Overturn) -> Card:
    if action.to not in get_args(Mark):
        raise Refused("no_such_mark", f"a mark is one of {', '.join(get_args(Mark))}")
    card = recorded(turn.cards[index], turn, game.teams, game.away, None)
    return card.marked(action.to, _who_got_it(game, turn, card, action.to, action.team), action.by)


def _hand_over(game: P, action: do.HandOver, at: float) -> P:
    check_phase(game.phase, *_BEFORE_REVIEW)
    _check_in_charge(game, action.by)
    if action.to == game.turn.explainer or game.team_of(action.to) != game.turn.team:
        raise Refused("not_a_team_mate", f"{action.to} isn't the explainer's team-mate")
    return replace(game.explainer_to_the_back(), turn=flow.handed_to(game, action.to, at))


def _pass(game: P, action: do.Pass, at: float) -> P:
    check_phase(game.phase, *_BEFORE_REVIEW)
    _check_in_charge(game, action.by)
    turn = game.turn
    if game.phase == "ready" and turn.cards[-1:] == (Card(),):
        # The last explainer's word went with them, and the next has had none yet.
        turn = replace(turn, cards=turn.cards[:-1], ended_empty_handed=True)
    if turn.is_stealing or not turn.cards:
        return flow.end_turn(game, at)
    cards = tuple(
        card
        if card.mark
        else recorded(card, turn, game.teams, game.away, turn.in_play_for(at)).marked("skip")
        for card in turn.cards
    )
    return replace(game, turn=replace(turn, cards=cards, timer=Timer(0)))


def _who_got_it(game: Position, turn: Turn, card: Card, mark: Mark, team: str | None) -> str | None:
    if mark != "correct":
        return None
    if team is None or team == turn.team:
        return turn.team
    if team not in game.positions:
        raise Refused("no_such_team", f"there is no team {team}")
    if not (game.has_rivals and (card.open or turn.is_stealing)):
        raise _not_open()
    return team


def _not_open() -> Refused:
    return Refused("not_open", "only the open word and a stealing round are open to all teams")


def _check_explainer(game: Position, by: str | None) -> None:
    if by is None or by != game.turn.explainer:
        raise Refused("not_your_turn", "only the explainer may do that")


def _check_in_charge(game: Position, by: str | None, *others: str) -> None:
    if by is not do.HOST and by not in others:
        _check_explainer(game, by)
