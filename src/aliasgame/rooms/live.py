"""A room in memory: one queue, in which each command is expired, decided, saved and then sent."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom
from typing import Protocol

from aliasgame.protocol.commands import AddBot, Ask, Command, Configure, Play, Upload
from aliasgame.referee.language import language
from aliasgame.rooms import dealer, saved, typed
from aliasgame.rooms.clock import Clock, steady_clock
from aliasgame.rooms.decide import decide, stand_in
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.events import Hosted, Paused
from aliasgame.rooms.pace import Pace
from aliasgame.rooms.room import Room
from aliasgame.rooms.views import Views
from aliasgame.rules.ruling import Ruling
from aliasgame.storage.store import Store, StoreError

_log = logging.getLogger(__name__)

_SNAPSHOT_EVERY = 100
_RETRY_SECONDS = 1.0

Listener = Callable[[], None]
"""Told that there is something new in `views`. It must not block."""


@dataclass(frozen=True)
class Surroundings:
    """What all the rooms of a server share."""

    store: Store
    clock: Clock = field(default_factory=steady_clock)
    random: Random = field(default_factory=SystemRandom)
    packs: Path | None = None
    """The folder whose word lists are offered to every host."""
    host_grace: float = 10.0
    """How long the host may be away before another device stands in."""


class Keeper(Protocol):
    """What a room needs of the house that it is in."""

    def notice(self, live: "LiveRoom") -> None: ...

    def check_room_for_bots(self, more: int) -> None: ...


class LiveRoom:
    def __init__(self, code: str, room: Room, around: Surroundings, keeper: Keeper) -> None:
        self._keeper = keeper
        self.code = code
        self.room = room
        self._around = around
        self._listeners: dict[str, list[Listener]] = {}
        self.views = Views(code, room, self._listeners)
        # asyncio's lock wakes its waiters in order, so it is the queue.
        self._queue = asyncio.Lock()
        self._host_seen = around.clock()
        self._alarm: asyncio.TimerHandle | None = None
        self._waking: set[asyncio.Task[None]] = set()
        self._is_closed = False
        self._lines = Pace(typed.LINES_AT_ONCE, typed.LINES_A_SECOND)
        self._questions = Pace(typed.QUESTIONS_AT_ONCE, typed.QUESTIONS_A_SECOND)

    @property
    def is_attended(self) -> bool:
        return bool(self._listeners)

    def now(self) -> float:
        return self._around.clock()

    def attach(self, device: str, listener: Listener) -> None:
        self._listeners.setdefault(device, []).append(listener)
        self._changed()

    def detach(self, device: str, listener: Listener) -> None:
        self._listeners[device].remove(listener)
        if not self._listeners[device]:
            del self._listeners[device]
            if device == self.room.host:
                self._host_seen = self.now()
            self._changed()

    async def submit(self, device: str, command: Command | Upload) -> None:
        """Returns once the command is saved. Raises `Refused` or `StoreError` if it wasn't."""
        # Ids are the sender's own, so one device can't use up another's.
        key = f"{device[:8]}:{command.id}"
        async with self._queue:
            if isinstance(command, Configure):
                await dealer.prepare_for(command.changes)
            now = await self._catch_up()
            if key not in self.room.answered:
                draft = self._draft(now)
                decide(draft, device, command, self._listeners)
                # Computer players have no socket, and keep their own pace.
                if (
                    isinstance(command, Play)
                    and command.do in typed.TYPED
                    and device in self._listeners
                ):
                    self._lines.check(device, now)
                if isinstance(command, AddBot):
                    self._keeper.check_room_for_bots(1)
                await self._save(draft, key)

    async def ask(self, device: str, question: Ask) -> Ruling:
        self._questions.check(device, self.now())
        for code in dealer.languages_of(self.room):
            await language.load(code)
        return typed.answer(self.room, device, question)

    async def recover(self, heartbeat: float) -> None:
        """Pauses the turn as of the last moment at which a server is known to have been alive."""
        draft = self._draft(max(heartbeat, self.room.saved_at))
        draft.expire()
        if draft.room.deadline is not None:
            draft.add(Paused(None, "interrupted"))
        await self._save(draft)

    async def close(self) -> None:
        self._is_closed = True
        self._set_alarm(None)
        await asyncio.gather(*self._waking)

    def _draft(self, at: float) -> Draft:
        return Draft(self.room, at, self._around.random)

    async def _catch_up(self) -> float:
        """Does what time alone has brought about, and returns the time that it went by."""
        draft = self._draft(self.now())
        draft.expire()
        host, due = self._next_host()
        if host is not None and due <= draft.at:
            draft.add(Hosted(host, self.room.owner))
        await self._save(draft)
        return draft.at

    def _next_host(self) -> tuple[str | None, float]:
        """The device that should take over as host, if any, and from when."""
        room = self.room
        if room.owner in self._listeners:
            return (None if room.host == room.owner else room.owner), 0.0
        heir = None if room.host in self._listeners else stand_in(room, self._listeners)
        return heir, self._host_seen + self._around.host_grace

    async def _save(self, draft: Draft, command: str | None = None) -> None:
        if not draft.events:
            return
        await dealer.prepare(draft.room)
        entry, room = draft.finish(command)
        snapshot = saved.write(room) if room.seq % _SNAPSHOT_EVERY == 0 else None
        await self._around.store.append(
            self.code, room.seq, saved.write(entry), room.deadline, snapshot
        )
        if room.host != self.room.host:
            self._host_seen = entry.at
        self.room = room
        self._changed()

    def _changed(self) -> None:
        self.views = Views(self.code, self.room, self._listeners)
        for listeners in self._listeners.values():
            for listener in listeners:
                listener()
        self._keeper.notice(self)
        self._plan()

    def _plan(self) -> None:
        host, host_due = self._next_host()
        times = [self.room.deadline, None if host is None else host_due]
        self._set_alarm(min((at for at in times if at is not None), default=None))

    def _set_alarm(self, at: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if at is not None and not self._is_closed:
            self._alarm = asyncio.get_running_loop().call_later(at - self.now(), self._ring)

    def _ring(self) -> None:
        task = asyncio.create_task(self._wake())
        self._waking.add(task)
        task.add_done_callback(self._waking.discard)

    async def _wake(self) -> None:
        async with self._queue:
            try:
                await self._catch_up()
            except StoreError as error:
                _log.error("A deadline couldn't be saved, and will be tried again: %s", error)
                self._set_alarm(self.now() + _RETRY_SECONDS)
            else:
                # An alarm can ring a moment early.
                self._plan()
