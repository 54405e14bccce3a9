"""Keeps a computer player running for each seat that a room has given one."""

import asyncio

from aliasgame.bots.bot import Bot
from aliasgame.bots.shared_guesser import SharedGuesser
from aliasgame.runtime.live_room import LiveRoom


class BotManager:
    def __init__(self, guesser: SharedGuesser, speed: float = 1) -> None:
        """`speed` divides their waiting, for tests."""
        self.guesser = guesser
        self.speed = speed
        self._bots: dict[str, dict[str, Bot]] = {}
        self._is_closed = False

    def notice(self, live: LiveRoom) -> None:
        """Told of every change in every room."""
        are_wanted = live.bots_run
        if self._is_closed or not (are_wanted or live.code in self._bots):
            return
        seats = {p.id: p for p in live.room.players if p.bot} if are_wanted else {}
        if seats:
            self.guesser.wake(live.room.settings.language)
        bots = self._bots.setdefault(live.code, {})
        for player in bots.keys() - seats.keys():
            bots.pop(player).stop()
        for player in seats.keys() - bots.keys():
            bots[player] = Bot(live, seats[player], self.guesser, self.speed, bots.values())
        for bot in bots.values():
            bot.notice()
        if not bots:
            del self._bots[live.code]

    async def close(self) -> None:
        self._is_closed = True
        bots = [bot for room in self._bots.values() for bot in room.values()]
        for bot in bots:
            bot.stop()
        await asyncio.gather(*(bot.task for bot in bots))
        self.guesser.close()
