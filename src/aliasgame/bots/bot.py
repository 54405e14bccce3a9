"""One computer player, as a task that watches its room.

It decides on a move and on how long to wait, and makes the move unless something happens first.
All that it remembers can be worked out again from its view, so a restart loses nothing.
"""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from random import Random
from typing import Any

from aliasgame.bots.games import Strategy, strategy_for
from aliasgame.bots.seat import Move, Seat
from aliasgame.bots.shared_guesser import SharedGuesser
from aliasgame.protocol.commands import Play
from aliasgame.protocol.internal import AdvanceClock, LastClue
from aliasgame.protocol.views import Update
from aliasgame.rooms.parts.roster import Player
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.storage.store import StoreError

_log = logging.getLogger(__name__)

_SPEEDS = {None: 1, "fast": 4, "skipped": 200}
# Other people's typing doesn't make it begin these again.
_STEADY = ("clue", "guess", "skip")
_RETRY_SECONDS, _A_MOMENT = 2.0, 0.02


class Bot:
    def __init__(
        self,
        live: LiveRoom,
        player: Player,
        guesser: SharedGuesser,
        speed: float,
        mates: Collection["Bot"],
    ) -> None:
        self._mates = mates
        self._is_deciding = False
        self._live, self._player, self._guesser, self._speed = live, player, guesser, speed
        self._news = asyncio.Event()
        self._situation: object = None
        self._moment: int | None = None
        self._move: Move | None = None
        self._due = 0.0
        self._refused: set[str] = set()
        self._is_stopped = False
        self.task = asyncio.create_task(self._play())

    @property
    def _room(self) -> Room:
        """In a class, its table."""
        return self._live.room.as_seen_by(self._player.device)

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
        live, room = self._live, self._room
        view = live.views.shown_to(self._player.device).update(
            self._player.device, live.now(), False
        )
        game, strategy = room.game and room.game.view(), strategy_for(room.spec)
        if game is None or view.pause:
            self._situation = self._move = None
            await self._news.wait()
        elif (situation := _situation(view, game, strategy)) != self._situation:
            self._situation = situation
            self._is_deciding = True
            try:
                await self._decide(view, game, strategy)
            finally:
                self._is_deciding = False
        elif self._move is None:
            await self._news.wait()
        else:
            seconds = (self._due - view.now) / _SPEEDS[view.bot_speed] / self._speed
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), max(0, seconds))
            # Putting the clock forward mustn't rob another of its move.
            while (
                view.bot_speed
                and not self._news.is_set()
                and any(map(self._waits_for, self._mates))
            ):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), _A_MOMENT)
            if not self._news.is_set():
                await self._act(self._move, view)

    def _waits_for(self, mate: "Bot") -> bool:
        is_earlier = mate._move is not None and mate._due < self._due
        return mate._room is self._room and (mate._is_deciding or mate._news.is_set() or is_earlier)

    async def _decide(self, view: Update, game: Any, strategy: Strategy) -> None:
        is_same_moment = view.moment == self._moment
        if not is_same_moment:
            self._refused.clear()
        random = Random(f"{self._live.code} {self._player.id} {view.seq}")
        live = self._live
        seen = live.views.shown_to(self._player.device).room_view
        known = (game, seen, view.you, live.room.words.own, self._refused)
        remembered = self._room.with_hat.remembered if self._room.spec.has_hat else {}
        seat = Seat(*known, self._guesser, live.deps.slow_work, random, remembered)
        move = await strategy.next_move(seat)
        if move is not None:
            due = view.now + move.wait
            goes_on = is_same_moment and self._move and self._move.do == move.do in _STEADY
            self._due = min(due, self._due) if goes_on else due
        self._moment, self._move = view.moment, move

    async def _act(self, move: Move, view: Update) -> None:
        device, self._move = self._player.device, None
        # Every server runs it. They act once, since a move counts only on the very room that it
        # was made for, and has the same id on each.
        seq = view.seq
        name = f"{self._live.code} {self._player.id} {view.moment} {seq}"
        try:
            if view.bot_speed:
                await self._live.submit(device, AdvanceClock(f"{name}+", self._due), seq)
                seq = min(seq + 1, self._room.seq)
            fields = {"by": self._player.id, **move.fields}
            kind = LastClue if move.is_last_clue else Play
            await self._live.submit(device, kind(name, view.moment, move.do, fields), seq)
        except Refused as refusal:
            if refusal.code == "overtaken":
                self._move = move
            elif refusal.code != "stale" and (
                said := move.fields.get("text") or move.fields.get("word")
            ):
                self._refused.add(said)
                if move.do != "guess":
                    self._situation = None


def _situation(view: Update, game: Any, strategy: Strategy) -> object:
    return view.moment, view.you.prompts, strategy.situation(game)
