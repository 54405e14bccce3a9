"""Who may do what in which phase, and what it does."""

from dataclasses import replace
from typing import TypeVar, assert_never

from aliasgame.rules.dice import actions as do
from aliasgame.rules.dice import word as words
from aliasgame.rules.dice.position import MIN_PLAYERS, Position
from aliasgame.rules.dice.round import Call, Result
from aliasgame.rules.refusal import Refused, check_phase
from aliasgame.rules.talk import Clue, Flag, Guess, ended_already, no_word, with_flag
from aliasgame.rules.timer import Timer

P = TypeVar("P", bound=Position)


def play(game: P, action: do.Action, at: float) -> P:
    if action.by is not None:
        _check_playing(game, action.by)
    match action:
        case do.Claim():
            return _claim(game, action, at)
        case do.Correct(by, player, fits):
            return _guessed(game, _own_word(game, by), player, fits, at)
        case do.Skip(by):
            return game.word_ended(_own_word(game, by), at)
        case do.Mistake(by):
            return game.word_ended(_marked(game, _own_word(game, by), "mistake"), at)
        case Clue(by, ruling=ruling):
            _own_word(game, by)
            game = _heard(game, action)
            return play(game, do.Mistake(by), at) if ruling.verdict == "foul" else game
        case Guess(by, correct=correct):
            game = _heard(game, action)
            result = game.result_of_call()
            if by == result.explainer:
                raise Refused("own_word", "the explainer can't guess")
            return _guessed(game, result, by, False, at) if correct else game
        case Flag():
            return _flag(game, action)
        case do.Dispute(by):
            return replace(game, last=replace(_last(game), disputed=True, objector=by))
        case do.Uphold(by):
            if by is not None:
                raise Refused("not_the_host", "the host settles a dispute")
            return replace(game, last=_settled(_last(game)))
        case do.Amend(by, to, player, fits):
            last = _last(game)
            if by is not None and (by != last.explainer or last.disputed):
                raise Refused("not_the_host", "anyone may object, but the host settles it")
            return game.scored(_marked(game, _settled(last), to, player, fits), at).after_amending(
                at
            )
        case do.Fits(by):
            last = _last(game)
            if by != last.explainer or last.disputed or not any(x.correct for x in last.talk):
                raise Refused("not_the_host", "only the host can change that result")
            return game.scored(_marked(game, last, last.mark, last.guesser, fits=True), at)
        case _:
            assert_never(action)


def _claim(game: P, claim: do.Claim, at: float) -> P:
    check_phase(game.phase, "searching")
    if game.is_short:
        raise Refused("few_players", f"Alias Dice needs at least {MIN_PLAYERS} players")
    if claim.by == game.round.barred:
        raise Refused("barred", "whoever explained the previous word may not call")
    if claim.word is not None:
        words.check(claim, claim.word, game.round.letters, game.spent, game.rules)
    call = Call(claim.by, claim.word, insisted="unknown" in claim.labels, written=claim.written)
    timer = Timer(game.rules.explain_seconds).turn(at)
    return replace(game, call=call, timer=timer, empty_rolls=0)


def _heard(game: P, said: Clue | Guess) -> P:
    check_phase(game.phase, "explaining")
    if game.call is None or game.talk is None:
        raise no_word()
    return replace(game, call=replace(game.call, talk=game.talk.after(said)))


def _flag(game: P, flag: Flag) -> P:
    call, last = game.call, game.last
    if call is not None and flag.word == (call.written or call.word):
        talk = replace(call.talk, lines=with_flag(call.talk.lines, flag))
        return replace(game, call=replace(call, talk=talk))
    if last is None or flag.word != (last.written or last.word):
        raise ended_already()
    return replace(game, last=replace(last, talk=with_flag(last.talk, flag)))


def _guessed(game: P, result: Result, guesser: str, fits: bool, at: float) -> P:
    result = _marked(game, result, "correct", guesser, fits)
    return game.word_ended(replace(result, disputed=result.insisted), at)


def _own_word(game: Position, by: str | None) -> Result:
    check_phase(game.phase, "explaining")
    result = game.result_of_call()
    if by is not None and by != result.explainer:
        raise Refused("not_your_turn", "only the explainer may do that")
    return result


def _marked(
    game: Position, result: Result, mark: do.Mark, guesser: str | None = None, fits: bool = False
) -> Result:
    if mark != "correct":
        return replace(result, mark=mark, guesser=None, fits=False)
    if guesser is None or guesser == result.explainer:
        raise Refused("own_word", "another player must have guessed the word")
    _check_playing(game, guesser)
    return replace(result, mark=mark, guesser=guesser, fits=fits and result.disc is not None)


def _last(game: Position) -> Result:
    if game.last is None:
        raise Refused("nothing_to_undo", "no word has ended yet")
    return game.last


def _settled(result: Result) -> Result:
    return replace(result, disputed=False, objector=None)


def _check_playing(game: Position, player: str) -> None:
    if player not in game.positions:
        raise Refused("no_such_player", f"{player} isn't playing")
