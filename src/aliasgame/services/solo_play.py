"""The computer's part in Today's ten and in practice, and the limits on it."""

import asyncio
from weakref import WeakValueDictionary

from aliasgame.bots import explainer
from aliasgame.bots.shared_guesser import SharedGuesser
from aliasgame.bots.talking import GUESSES_A_CLUE
from aliasgame.hosts.host import Host
from aliasgame.policy.rate_limiter import RateLimiter
from aliasgame.protocol.solo import SoloMove
from aliasgame.referee.language import whole_language
from aliasgame.rooms.parts.words import OwnList
from aliasgame.rules.refusal import Refused
from aliasgame.runtime import word_data
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.solo import task as tasks
from aliasgame.solo.practice import Known
from aliasgame.solo.task import Task
from aliasgame.words.deck import deck
from aliasgame.words.tidy import tidy

# Enough for a school's classes behind one address.
_MOVES_AT_ONCE, _MOVES_A_SECOND = 200, 40
# More would keep the rooms' computer players waiting for their own guesses.
_MOST_WAITING = 24


def look_up(code: str, speaks: str, word: str, meaning: str) -> Known:
    """It may read files, so it belongs in slow work."""
    if explainer.is_another_sense(code, word, meaning, speaks):
        return Known((), can_guess=False)
    ways = explainer.headwords(code, word)
    # Only a card's sense can be checked against a list's, so any other word goes by its meaning.
    has_clues = not meaning or any(map(deck(code).card_spelt, ways))
    clues = explainer.clues_for(code, word) if has_clues else ()
    return Known(clues, any(explainer.has_clues(code, way) for way in ways))


class SoloPlay:
    def __init__(self, deps: Dependencies, guesser: SharedGuesser) -> None:
        self._deps, self._guesser = deps, guesser
        self._rate = RateLimiter(_MOVES_AT_ONCE, _MOVES_A_SECOND)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0

    def turn_of(self, host: Host) -> asyncio.Lock:
        """Hold it from reading a record to saving it, so that two tabs don't undo each other."""
        if host.address is not None:
            self._rate.check(host.address, self._deps.clock())
        return self._locks.setdefault(host.id, asyncio.Lock())

    async def load(self, code: str) -> None:
        await word_data.load(self._deps.slow_work, whole_language, code)
        await word_data.load(self._deps.slow_work, deck, code)

    def wake(self, code: str) -> None:
        self._guesser.wake(code)

    async def played(
        self, code: str, task: Task, move: SoloMove, own: OwnList | None = None
    ) -> Task:
        """The same task if the move changes nothing. `own` has any words that aren't cards."""
        text = tidy(move.text)
        if move.do == "pass":
            return tasks.passed(task)
        if move.do == "more":
            return tasks.with_another_clue(task)
        if move.do != "say":
            return task
        if task.role == "guess":
            return tasks.guessed(code, task, text)
        tasks.check_allowed(code, task, text)
        return tasks.explained(code, task, text, await self._guesses(code, task, text, own))

    async def _guesses(self, code: str, task: Task, clue: str, own: OwnList | None) -> list[str]:
        if self._waiting >= _MOST_WAITING:
            raise Refused("server_busy", "the computer is busy: try again shortly")
        self._waiting += 1
        try:
            how = {"top": GUESSES_A_CLUE, "wrong": task.guesses, "own": own, "only_cards": True}
            return await self._guesser.guess(code, [*task.own_clues, clue], **how)
        finally:
            self._waiting -= 1
