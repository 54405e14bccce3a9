"""What one address may do: open rooms and sockets, send lists, and get codes wrong."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from aliasgame.formats.codec import Unreadable
from aliasgame.policy.codes import read_code
from aliasgame.policy.rate_limiter import RateLimiter
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.runtime.registry import RoomRegistry

_HOUR = 3600.0


@dataclass(slots=True)
class _Visitor:
    seen_at: float
    sockets: int = 0
    known: set[str] = field(default_factory=set)
    """Codes that have been right. They stay open to the address, whatever else it has tried."""
    wrong: dict[str, float] = field(default_factory=dict)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class AddressLimits:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry, self._clock = registry, registry.deps.clock
        self._limits = limits = registry.deps.limits
        self._openings = RateLimiter(limits.rooms_a_minute, limits.rooms_a_minute / 60)
        self._uploads = RateLimiter(limits.uploads_a_minute, limits.uploads_a_minute / 60)
        self._visitors: dict[str, _Visitor] = {}
        self._tidy_at = 16
        self.sockets = 0

    def check_opening(self, address: str) -> None:
        if not self._openings.allows(address, self._clock()):
            most = self._limits.rooms_a_minute
            raise Refused("opening_too_fast", f"one address can open {most} rooms a minute")
        self._openings.count(address, self._clock())

    def trust(self, address: str, code: str) -> None:
        """The address has opened the room, so it is no guesser of this code."""
        self._visitor(address).known.add(code)

    def check_upload(self, address: str) -> None:
        self._uploads.check(address, self._clock())

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        visitor, limits = self._visitor(address), self._limits
        if self.sockets >= limits.sockets:
            raise Refused("server_full", f"this server has its {limits.sockets} connections")
        if visitor.sockets >= limits.sockets_an_address:
            most = limits.sockets_an_address
            raise Refused("server_full", f"one address can have {most} connections")
        self.sockets += 1
        visitor.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1
            visitor.sockets -= 1
            visitor.seen_at = self._clock()

    async def find(self, address: str, typed: str) -> LiveRoom | None:
        """Past the limit a right code is refused as a wrong one is, or guessing would still pay."""
        code, visitor = read_code(typed), self._visitor(address)
        if code is None:
            return None
        if code not in visitor.known:
            # One at a time, so that a thousand guesses sent together are counted before answered.
            async with visitor.turn:
                if code not in visitor.known:
                    return await self._try(visitor, code)
        return await self._registry.find(code)

    async def find_own(self, address: str, typed: str, device: str) -> LiveRoom | None:
        """A device that belongs to a room is no guesser, whatever its neighbours have done."""
        try:
            live = await self._registry.find(typed)
        except Unreadable:
            return None
        if live is None or not live.room.has_device(device):
            return None
        self._visitor(address).known.add(live.code)
        return live

    async def _try(self, visitor: _Visitor, code: str) -> LiveRoom | None:
        now = self._clock()
        visitor.wrong = {old: at for old, at in visitor.wrong.items() if at > now - _HOUR}
        if code not in visitor.wrong and len(visitor.wrong) >= self._limits.wrong_codes_an_hour:
            minutes = int(min(visitor.wrong.values()) + _HOUR - now) // 60 + 1
            message = f"too many wrong codes from this address: try again in {minutes} min"
            raise Refused("wrong_codes", message, n=minutes)
        live = await self._registry.find(code)
        if live is None:
            visitor.wrong.setdefault(code, now)
        else:
            visitor.known.add(code)
        return live

    def _visitor(self, address: str) -> _Visitor:
        now = self._clock()
        if len(self._visitors) > self._tidy_at:
            self._visitors = {
                other: visitor
                for other, visitor in self._visitors.items()
                if visitor.sockets or visitor.seen_at > now - _HOUR
            }
            self._tidy_at = 16 + 2 * len(self._visitors)
        visitor = self._visitors.get(address) or self._visitors.setdefault(address, _Visitor(now))
        visitor.seen_at = now
        return visitor
