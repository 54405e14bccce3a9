"""One room in memory, with the queue that all its changes go through.

Commands are taken one at a time. For each, any deadline that has passed takes effect first. Then
the command is decided on a draft, and the draft's entry is saved. Only after that does the draft
become the room, and are the devices told. So a command that can't be saved changes nothing.

With several servers, each may hold its own copy of a room. The store takes an entry only from a
copy that is up to date, so one that has fallen behind reads what it missed and decides again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol

from aliasgame.classroom.events import Forgotten
from aliasgame.classroom.kinds import CLASS, kind_of
from aliasgame.formats import codec
from aliasgame.policy import retention
from aliasgame.policy.bot_quota import BotQuota
from aliasgame.policy.rate_limiter import RateLimiter, too_fast
from aliasgame.protocol.commands import (
    AddBot,
    Ask,
    Configure,
    DeleteResult,
    DeleteRoom,
    Forget,
    Play,
    Shuffle,
    Start,
)
from aliasgame.referee.language import whole_language
from aliasgame.rooms import repeats
from aliasgame.rooms.decide import AnyCommand
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.events import AbsenceChanged, Entry, HostSet, ListSet, Paused, SeenWordsSet
from aliasgame.rooms.lesson import languages_of
from aliasgame.rooms.room import Room
from aliasgame.rooms.talk import typed
from aliasgame.rooms.views.room_view import ServerFacts
from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import Ruling
from aliasgame.runtime import word_data
from aliasgame.runtime.clock import Alarm
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.runtime.presence import Listener, Presence
from aliasgame.runtime.store_health import StoreHealth
from aliasgame.storage.store import Behind, SavedRoom, StoreError, Unconfirmed, Write

_log = logging.getLogger(__name__)

_SNAPSHOT_EVERY = 100
_RETRY_SECONDS = 1.0


class PossibleRepeat(Exception):
    """This may be a late copy of a command that was done so long ago that its id is forgotten."""


class Registry(Protocol):
    """What a room needs of the `RoomRegistry` that holds it."""

    deps: Dependencies
    health: StoreHealth
    bots: BotQuota

    def notice(self, live: "LiveRoom") -> None: ...

    def forget(self, live: "LiveRoom") -> None: ...

    async def delete(self, codes: list[str]) -> None: ...


class LiveRoom:
    def __init__(self, code: str, room: Room, found: SavedRoom, registry: Registry) -> None:
        self.code, self.room = code, room
        self._registry, self.deps = registry, registry.deps
        self.presence = Presence(found.elsewhere)
        self.delays: dict[str, float] = {}
        """The round trip to each device on this server that has been timed, in seconds."""
        self.used_at = self.now()
        self.is_closed = self.is_deleted = self.bots_run = False
        self.kind = kind_of(room)
        self.views = self.kind.views(self._facts(), room, self.presence.devices)
        self._has_attachment = found.attachment is not None
        self._interrupted_at = found.interrupted_at
        self._latest_heard_of = 0
        # asyncio's lock wakes its waiters in order, so it is the queue.
        self._queue = asyncio.Lock()
        self._alarm = Alarm(self.deps.clock, self.wake)
        self._waking: asyncio.Task[None] | None = None
        self._lines = RateLimiter(typed.LINES_AT_ONCE, typed.LINES_A_SECOND)
        self._questions = RateLimiter(typed.QUESTIONS_AT_ONCE, typed.QUESTIONS_A_SECOND)

    @property
    def is_attended(self) -> bool:
        return bool(self.presence.listeners)

    @property
    def is_idle(self) -> bool:
        return not (self.is_attended or self._queue.locked() or self.room.deadline is not None)

    def now(self) -> float:
        # Another server's clock may be a little ahead, and a room's time never goes back.
        now = self.deps.clock()
        return now if now > self.room.saved_at else self.room.saved_at

    def attach(self, device: str, listener: Listener) -> None:
        self.presence.add(device, listener)
        self._came_or_went()

    def detach(self, device: str, listener: Listener) -> None:
        if self.presence.remove(device, listener):
            self.delays.pop(device, None)
            self._came_or_went()

    async def submit(
        self,
        device: str,
        command: AnyCommand,
        at: int | None = None,
        after: str | None = None,
    ) -> None:
        """Returns once the command is saved. Raises `Refused` or `StoreError` if it wasn't.

        With `at`, it is done only if the device's room or table is at that `seq`. `after` is the
        device's latest command as of its socket's last one. Once that is forgotten, it raises
        `PossibleRepeat`.
        """
        async with self._queue:
            if isinstance(command, Configure):
                await word_data.load_for_settings(self.deps.slow_work, command.changes)
            await self._up_to_date(lambda: self._carry_out(device, command, at, after))

    async def ask(self, device: str, question: Ask) -> Ruling:
        self._questions.check(device, self.now())
        await self.load_referee()
        return typed.answer(self.room.as_seen_by(device), device, question)

    async def load_referee(self) -> None:
        await word_data.load(self.deps.slow_work, whole_language, *languages_of(self.room))

    async def refresh(self) -> None:
        """Reads what other servers have saved, so that no newcomer is shown the past."""
        async with self._queue:
            with suppress(StoreError):
                self._registry.health.check()
                await self._sync()

    def hear(self, seq: int, elsewhere: frozenset[str] | None) -> None:
        if elsewhere is not None and self.presence.set_elsewhere(elsewhere):
            self.changed()
        if seq > self.room.seq:
            self._latest_heard_of = max(seq, self._latest_heard_of)
            self.wake()

    def interrupt(self, since: float) -> None:
        """Nobody could play after that time, so a running turn is paused as of then."""
        if self.room.deadline is not None:
            self._interrupted_at = since
            self.wake()

    def wake(self) -> None:
        if not self.is_closed and (self._waking is None or self._waking.done()):
            self._waking = asyncio.create_task(self.settle())

    async def settle(self) -> None:
        """Catches up with the other servers and with the time."""
        async with self._queue:
            try:
                while (heard := self._latest_heard_of) > self.room.seq:
                    await self._sync()
                    if self._latest_heard_of == heard:
                        self._latest_heard_of = 0
                await self._up_to_date(self._catch_up, doubting=False)
            except Exception as error:
                if not isinstance(error, StoreError):
                    _log.exception("A room's clock failed", extra={"room": self.code})
                self._alarm.set(None if self.is_closed else self.now() + _RETRY_SECONDS)
            else:
                self._plan()

    def close(self) -> None:
        self.is_closed = True
        self.changed()

    def changed(self) -> None:
        wanted = self._bots_wanted()
        self.bots_run = self._registry.bots.ask(self.code, wanted) and wanted > 0
        self.views = self.kind.views(self._facts(), self.room, self.presence.devices, self.views)
        self.presence.tell()
        self._registry.notice(self)
        self._plan()

    async def _up_to_date(self, work: Callable[[], Awaitable[bool]], doubting: bool = True) -> None:
        """`work` returns whether it saved anything. If not, it may have gone by an old copy."""
        doubting = doubting and self.deps.store.is_shared
        while True:
            self._registry.health.check()
            try:
                if await work() or not (doubting and await self._sync()):
                    return
            except Behind:
                if not await self._sync():
                    raise StoreError("the saved room doesn't agree with itself") from None
            except Refused:
                if not (doubting and await self._sync()):
                    raise

    async def _carry_out(
        self, device: str, command: AnyCommand, at: int | None, after: str | None
    ) -> bool:
        now = self.now()
        if (due := self._next_due(now)) is not None and due <= now:
            try:
                await self._catch_up()
            except Unconfirmed as error:
                # What is in doubt is a deadline's entry, and not this command's.
                raise StoreError(str(error)) from None
            now = self.now()
        key = repeats.key_of(device, command.id)
        if key in self.room.answered:
            return True
        if after is not None and not repeats.remembers_since(self.room.answered, device, after):
            raise PossibleRepeat
        if at is not None and at != self.room.as_seen_by(device).seq:
            raise Refused("overtaken", "the room has moved on")
        draft = self._draft(now)
        draft.expire()
        present = self.presence.devices
        if isinstance(command, Start | Shuffle):
            present |= self._seen_lately()
        self.kind.decide(draft, device, command, present)
        if isinstance(command, DeleteRoom):
            await self._registry.delete([self.code])
            return True
        if isinstance(command, AddBot):
            self._registry.bots.check_room_for(1)
        # Computer players keep their own pace.
        is_paced = isinstance(command, Play) and command.do in typed.TYPED and at is None
        if is_paced and not self._lines.allows(device, draft.at):
            raise too_fast()
        was_saved = await self._save(draft, key)
        if was_saved and isinstance(command, DeleteResult | Forget):
            # The deletion itself is saved, so it must not be answered as if it had failed.
            with suppress(StoreError):
                await self.deps.store.scrub(was_overwritten=True)
        if is_paced:
            self._lines.count(device, draft.at)
        return was_saved

    async def _catch_up(self) -> bool:
        """Does what time alone has brought about."""
        if self._interrupted_at is not None:
            draft = self._draft(max(self._interrupted_at, self.room.saved_at))
            draft.expire()
            if draft.room.deadline is not None:
                draft.add(Paused(None, "interrupted"))
            await self._save(draft)
            self._interrupted_at = None
        draft = self._draft(self.now())
        draft.expire()
        if (change := self.presence.next_host(self.room, draft.at)) and change[1] <= draft.at:
            draft.add(HostSet(change[0], self.room.access.owner))
        if (absent := self.presence.next_absent(self.room, draft.at)) and absent[1] <= draft.at:
            draft.add(AbsenceChanged(absent[0]))
        return bool(draft.events) and await self._save(draft)

    def _draft(self, at: float) -> Draft:
        return self.kind.draft(self.room, at, self.deps.random, self.deps.limits)

    async def _save(self, draft: Draft, command: str | None = None) -> bool:
        if not draft.events:
            return False
        await word_data.load_for_room(self.deps.slow_work, draft.room)
        entry, room = draft.finish(command)
        write = self._write_of(entry, room)
        try:
            await self.deps.store.append(write)
        except StoreError as error:
            _log.warning("An entry wasn't saved", extra={"room": self.code, "cause": str(error)})
            self._registry.health.beat()
            raise
        self.room = room
        self._has_attachment |= write.attachment is not None
        self.changed()
        return True

    def _write_of(self, entry: Entry[Any], room: Room) -> Write:
        attachment = codec.attachment_of(room)
        is_changed = attachment != codec.attachment_of(self.room)
        # A snapshot takes the place of every entry, so what is replaced or deleted leaves no copy.
        erases = any(
            isinstance(event, ListSet | SeenWordsSet | Forgotten) for event in entry.events
        )
        is_snapshot = is_changed or erases or room.seq % _SNAPSHOT_EVERY == 0
        is_attached = is_changed or (is_snapshot and not self._has_attachment)
        return Write(
            self.code,
            room.seq,
            b"" if is_snapshot else codec.write(entry),
            entry.at,
            room.deadline,
            codec.write_snapshot(room) if is_snapshot else None,
            retention.is_worth_keeping(room),
            retention.summary_of(room, self.room),
            codec.write(attachment) if is_attached else None,
        )

    async def _sync(self) -> bool:
        """Returns whether the store had anything new."""
        before: Room | None = self.room
        found = await self.deps.store.load(self.code, self.room.seq)
        if found is not None and found.seq < self.room.seq:
            # The database has been put back, and it is the truth.
            before, found = None, await self.deps.store.load(self.code)
        if found is None:
            self.is_deleted = True
            self._registry.forget(self)
            raise StoreError("the room has been deleted")
        if before is not None and found.seq == before.seq:
            return False
        room = codec.read_room(found, before)
        await word_data.load_for_room(self.deps.slow_work, room)
        self.room, self._interrupted_at = room, found.interrupted_at
        if before is None or found.snapshot is not None:
            self._has_attachment = found.attachment is not None
        self.changed()
        return True

    def _came_or_went(self) -> None:
        self.used_at = self.now()
        self.deps.store.announce(self.code, self.presence.listeners)
        self.changed()

    def _facts(self) -> ServerFacts:
        limits = self.deps.limits
        expires = retention.expiry(limits, self.room.saved_at, is_kept=True)
        bots_wait = self._bots_wanted() > 0 and not self.bots_run
        return ServerFacts(self.code, expires, bots_wait, seen=self._seen_lately())

    def _seen_lately(self) -> frozenset[str]:
        """Only a class seats some of its players and not others."""
        return self.presence.lately(self.room, self.now()) if self.kind is CLASS else frozenset()

    def _bots_wanted(self) -> int:
        is_on = self.is_attended and not self.is_closed and self.room.has_bots
        return sum(bool(player.bot) for player in self.room.players) if is_on else 0

    def _plan(self) -> None:
        self._alarm.set(None if self.is_closed else self._next_due(self.now()))

    def _next_due(self, now: float) -> float | None:
        if self._interrupted_at is not None or self._latest_heard_of > self.room.seq:
            return 0.0
        room, presence = self.room, self.presence
        due = room.deadline
        for change in (presence.next_host(room, now), presence.next_absent(room, now)):
            if change is not None and (due is None or change[1] < due):
                due = change[1]
        return due
