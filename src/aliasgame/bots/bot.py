"""One computer player. It decides from its view alone, so a restart costs it nothing."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from random import Random
from typing import Any

import msgspec

from aliasgame.bots import classic, dice
from aliasgame.bots.mind import Mind
from aliasgame.bots.seat import Move, Seat
from aliasgame.protocol.commands import Play
from aliasgame.protocol.inside import Hurry
from aliasgame.rooms.live import LiveRoom
from aliasgame.rooms.room import Player
from aliasgame.rules.refusal import Refused
from aliasgame.storage.store import StoreError

_log = logging.getLogger(__name__)

GAMES = {
    "classic": classic.next_move,
    "together": classic.next_move,
    "pairs": classic.next_move,
    "dice": dice.next_move,
}
_SPEEDS = {None: 1, "fast": 4, "skipped": 200}
# Other people's typing doesn't make it begin these again.
_STEADY = ("clue", "guess", "skip")
_RETRY_SECONDS, _A_MOMENT = 2.0, 0.02


class Bot:
    def __init__(
        self, live: LiveRoom, player: Player, mind: Mind, speed: float, mates: Collection["Bot"]
    ) -> None:
        self._mates = mates
        self._is_deciding = False
        self._live, self._player, self._mind, self._speed = live, player, mind, speed
        self._news = asyncio.Event()
        self._situation: object = None
        self._view: dict[str, Any] = {}
        self._move: Move | None = None
        self._due = 0.0
        self._refused: set[str] = set()
        self._is_stopped = False
        self.task = asyncio.create_task(self._play())

    def notice(self) -> None:
        self._news.set()

    def stop(self) -> None:
        """Not by cancelling, which in mid-save would leave the room behind the disk."""
        self._is_stopped = True
        self._news.set()

    async def _play(self) -> None:
        while not self._is_stopped:
            self._news.clear()
            try:
                await self._step()
            except Exception as error:
                if not isinstance(error, StoreError):
                    _log.exception("A computer player failed")
                self._situation = None
                await asyncio.sleep(_RETRY_SECONDS)

    async def _step(self) -> None:
        update = self._live.views.update(self._player.device, self._live.now())
        view = msgspec.json.decode(msgspec.json.encode(update))
        if view["game"] is None or view["pause"]:
            self._situation = self._move = None
            await self._news.wait()
        elif (situation := _situation(view)) != self._situation:
            self._situation = situation
            self._is_deciding = True
            try:
                await self._decide(view)
            finally:
                self._is_deciding = False
        elif self._move is None:
            await self._news.wait()
        else:
            seconds = (self._due - view["now"]) / _SPEEDS[view["haste"]] / self._speed
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), max(0, seconds))
            # Putting the clock forward mustn't rob another of its move.
            while (
                view["haste"] and not self._news.is_set() and any(map(self._waits_for, self._mates))
            ):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), _A_MOMENT)
            if not self._news.is_set():
                await self._act(self._move, view)

    def _waits_for(self, mate: "Bot") -> bool:
        is_earlier = mate._move is not None and mate._due < self._due
        return mate._is_deciding or mate._news.is_set() or is_earlier

    async def _decide(self, view: dict[str, Any]) -> None:
        is_same_moment = view["moment"] == self._view.get("moment")
        if not is_same_moment:
            self._refused.clear()
        random = Random(f"{self._live.code} {self._player.id} {view['seq']}")
        seat = Seat(view, self._live.room.own, self._refused, self._mind, random)
        move = await GAMES[view["game"]["game"]](seat)
        if move is not None:
            due = view["now"] + move.wait
            goes_on = is_same_moment and self._move and self._move.do == move.do in _STEADY
            self._due = min(due, self._due) if goes_on else due
        self._view, self._move = view, move

    async def _act(self, move: Move, view: dict[str, Any]) -> None:
        device, self._move = self._player.device, None
        # Every server runs it. They act once, since a move counts only on the very room that it
        # was made for, and has the same id on each.
        seq = view["seq"]
        name = f"{self._live.code} {self._player.id} {seq}"
        try:
            if view["haste"]:
                await self._live.submit(device, Hurry(f"{name}+", self._due), seq)
                seq = min(seq + 1, self._live.room.seq)
            fields = {"by": self._player.id, **move.fields}
            await self._live.submit(device, Play(name, view["moment"], move.do, fields), seq)
        except Refused as refusal:
            if refusal.code == "overtaken":
                self._move = move
            elif refusal.code != "stale" and (
                said := move.fields.get("text") or move.fields.get("word")
            ):
                self._refused.add(said)
                if move.do != "guess":
                    self._situation = None


def _situation(view: dict[str, Any]) -> object:
    """It thinks again when this changes."""
    game = view["game"]
    marks = [(card["mark"], card["team"]) for card in game.get("turn", {}).get("cards", ())]
    return (view["moment"], (game["talk"] or [])[-1:], marks, game["short"], game.get("guessers"))
