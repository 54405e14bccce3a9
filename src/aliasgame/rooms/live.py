"""A room in memory: one queue, in which each command is expired, decided, saved and then sent.

With several servers, each may hold its own copy. The store takes an entry only from a copy that
is up to date, so one that has fallen behind reads what it missed and decides again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from aliasgame.protocol.commands import AddBot, Ask, Command, Configure, Erase, Play
from aliasgame.protocol.inside import Inside
from aliasgame.referee.language import language
from aliasgame.rooms import dealer, keeping, repeats, saved, typed
from aliasgame.rooms.bot_quota import BotQuota
from aliasgame.rooms.clock import Alarm
from aliasgame.rooms.decide import decide
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.events import Absent, Avoided, Discarded, Hosted, Listed, Paused
from aliasgame.rooms.heart import Heart
from aliasgame.rooms.pace import Pace, too_fast
from aliasgame.rooms.presence import Listener, Presence
from aliasgame.rooms.room import Room
from aliasgame.rooms.surroundings import Surroundings
from aliasgame.rooms.views import Standing, Views
from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import Ruling
from aliasgame.storage.store import Behind, SavedRoom, StoreError, Unconfirmed, Write

_log = logging.getLogger(__name__)

_SNAPSHOT_EVERY = 100
_RETRY_SECONDS = 1.0


class Outrun(Exception):
    """The device has done much by other sockets, so this may be a late copy of an old command."""


class Keeper(Protocol):
    """What a room needs of the house that it is in."""

    around: Surroundings
    heart: Heart
    bots: BotQuota

    def notice(self, live: "LiveRoom") -> None: ...

    def forget(self, live: "LiveRoom") -> None: ...

    async def delete(self, codes: list[str]) -> None: ...


class LiveRoom:
    def __init__(self, code: str, room: Room, found: SavedRoom, keeper: Keeper) -> None:
        self.code, self.room = code, room
        self._keeper, self._around = keeper, keeper.around
        self.presence = Presence(found.elsewhere)
        self.delays: dict[str, float] = {}
        """The round trip to each device on this server that has been timed, in seconds."""
        self.used_at = self.now()
        self.is_closed = self.is_deleted = self.bots_run = False
        self.views = Views(self._standing(), room, self.presence.devices)
        self._interrupted_at = found.interrupted_at
        self._latest_heard_of = 0
        # asyncio's lock wakes its waiters in order, so it is the queue.
        self._queue = asyncio.Lock()
        self._alarm = Alarm(self._around.clock, self.wake)
        self._waking: asyncio.Task[None] | None = None
        self._lines = Pace(typed.LINES_AT_ONCE, typed.LINES_A_SECOND)
        self._questions = Pace(typed.QUESTIONS_AT_ONCE, typed.QUESTIONS_A_SECOND)

    @property
    def is_attended(self) -> bool:
        return bool(self.presence.listeners)

    @property
    def is_idle(self) -> bool:
        return not (self.is_attended or self._queue.locked() or self.room.deadline is not None)

    def now(self) -> float:
        # Another server's clock may be a little ahead, and a room's time never goes back.
        now = self._around.clock()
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
        command: Command | Inside,
        at: int | None = None,
        after: str | None = None,
    ) -> None:
        """Returns once the command is saved. Raises `Refused` or `StoreError` if it wasn't.

        With `at`, it is done only if the room has just so many entries. `after` is the device's
        latest command as of its socket's last one. If that is forgotten, it raises `Outrun`.
        """
        async with self._queue:
            if isinstance(command, Configure):
                await dealer.prepare_for(command.changes)
            await self._up_to_date(lambda: self._carry_out(device, command, at, after))

    async def ask(self, device: str, question: Ask) -> Ruling:
        self._questions.check(device, self.now())
        for code in dealer.languages_of(self.room):
            await language.load(code)
        return typed.answer(self.room.as_seen_by(device), device, question)

    async def refresh(self) -> None:
        """Reads what other servers have saved, so that no newcomer is shown the past."""
        async with self._queue:
            with suppress(StoreError):
                self._keeper.heart.check()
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
        self.bots_run = self._keeper.bots.ask(self.code, wanted) and wanted > 0
        self.views = Views(self._standing(), self.room, self.presence.devices, self.views)
        self.presence.tell()
        self._keeper.notice(self)
        self._plan()

    async def _up_to_date(self, work: Callable[[], Awaitable[bool]], doubting: bool = True) -> None:
        """`work` returns whether it saved anything. If not, it may have gone by an old copy."""
        doubting = doubting and self._around.store.is_shared
        while True:
            self._keeper.heart.check()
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
        self, device: str, command: Command | Inside, at: int | None, after: str | None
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
            raise Outrun
        if at is not None and at != self.room.seq:
            raise Refused("overtaken", "the room has moved on")
        draft = self._draft(now)
        draft.expire()
        decide(draft, device, command, self.presence.devices)
        if isinstance(command, Erase):
            await self._keeper.delete([self.code])
            return True
        if isinstance(command, AddBot):
            self._keeper.bots.check_room_for(1)
        # Computer players keep their own pace.
        is_paced = isinstance(command, Play) and command.do in typed.TYPED and at is None
        if is_paced and not self._lines.allows(device, draft.at):
            raise too_fast()
        was_saved = await self._save(draft, key)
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
            draft.add(Hosted(change[0], self.room.owner))
        if (absent := self.presence.next_absent(self.room, draft.at)) and absent[1] <= draft.at:
            draft.add(Absent(absent[0]))
        return bool(draft.events) and await self._save(draft)

    def _draft(self, at: float) -> Draft:
        return Draft(self.room, at, self._around.random, self._around.limits)

    async def _save(self, draft: Draft, command: str | None = None) -> bool:
        if not draft.events:
            return False
        await dealer.prepare(draft.room)
        entry, room = draft.finish(command)
        # A snapshot takes the place of every entry, and so of what they held that is now gone.
        replaces_words = any(isinstance(e, Listed | Avoided | Discarded) for e in entry.events)
        is_folded = replaces_words or room.seq % _SNAPSHOT_EVERY == 0
        write = Write(
            self.code,
            room.seq,
            b"" if is_folded else saved.write(entry),
            entry.at,
            room.deadline,
            saved.write(room) if is_folded else None,
            keeping.is_worth_keeping(room),
            keeping.summary_of(room, self.room),
        )
        try:
            await self._around.store.append(write)
        except StoreError as error:
            _log.warning("An entry wasn't saved", extra={"room": self.code, "cause": str(error)})
            self._keeper.heart.beat()
            raise
        self.room = room
        self.changed()
        return True

    async def _sync(self) -> bool:
        """Returns whether the store had anything new."""
        before: Room | None = self.room
        found = await self._around.store.load(self.code, self.room.seq)
        if found is not None and found.seq < self.room.seq:
            # The database has been put back, and it is the truth.
            before, found = None, await self._around.store.load(self.code)
        if found is None:
            self.is_deleted = True
            self._keeper.forget(self)
            raise StoreError("the room has been deleted")
        if before is not None and found.seq == before.seq:
            return False
        room = saved.read_room(found, before)
        await dealer.prepare(room)
        self.room, self._interrupted_at = room, found.interrupted_at
        self.changed()
        return True

    def _came_or_went(self) -> None:
        self.used_at = self.now()
        self._around.store.announce(self.code, self.presence.listeners)
        self.changed()

    def _standing(self) -> Standing:
        limits = self._around.limits
        expires = keeping.expiry(limits, self.room.saved_at, is_kept=True)
        return Standing(self.code, expires, self._bots_wanted() > 0 and not self.bots_run)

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
