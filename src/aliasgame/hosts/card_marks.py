"""The cards that players have marked as wrong, too easy or too hard, under their host's key."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec.structs import astuple

from aliasgame.formats import codec
from aliasgame.hosts.host import Host, check_space
from aliasgame.protocol.hosts import MAX_MARKS, CardMark, CountedMark
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.storage.hosts import LEAST_BYTES, Item

ITEM = "marks"

Marks = dict[tuple[str, str], CardMark]
"""By language and word, the oldest first. A card has one mark under a key."""


class CardMarks:
    """A host is named by their id, since the guest who marks a card doesn't have their key."""

    def __init__(self, deps: Dependencies) -> None:
        self._hosts, self._limits = deps.store.hosts, deps.limits

    async def of(self, host: str) -> Marks:
        body = await self._hosts.read(host, ITEM)
        return _by_card(codec.read(body, list[CardMark]) if body else ())

    async def wrong(self, host: str) -> dict[str, frozenset[str]]:
        found = defaultdict(set)
        for mark in (await self.of(host)).values():
            if mark.fault == "wrong":
                found[mark.language].add(mark.word)
        return {code: frozenset(words) for code, words in found.items()}

    async def wrong_in(self, host: str, code: str) -> frozenset[str]:
        return (await self.wrong(host)).get(code, frozenset())

    async def save(self, host: str, address: str | None, marks: Marks) -> None:
        if len(marks) > MAX_MARKS:
            raise Refused("many_marks", f"a key keeps {MAX_MARKS} marks", n=MAX_MARKS)
        item, before = _item(host, address, marks), await self._hosts.read(host, ITEM)
        more = max(len(item.body), LEAST_BYTES) - (max(len(before), LEAST_BYTES) if before else 0)
        await check_space(self._hosts, self._limits, host, address, more)
        await (self._hosts.write(item) if marks else self._hosts.delete(host, ITEM))

    async def add(self, host: Host, more: Iterable[CardMark]) -> None:
        """An export's. The key's own stand."""
        if (marks := _latest(_by_card(more) | (own := await self.of(host.id)))) != own:
            await self.save(host.id, host.address, marks)

    async def both(self, old: Host, new: Host) -> list[Item]:
        """As the new key's item, if either has one."""
        marks = _latest(await self.of(old.id) | await self.of(new.id))
        return [_item(new.id, new.address, marks)] if marks else []

    async def shown_to(self, host: Host) -> list[CountedMark]:
        """Their own. The server's owner sees everyone's, but not whose they are."""
        own = set((await self.of(host.id)).values())
        bodies = await self._hosts.read_everyones(ITEM) if host.is_owner else []
        counts = Counter(mark for body in bodies for mark in codec.read(body, list[CardMark]))
        return [
            CountedMark(mark.language, mark.word, mark.fault, mark.level, hosts, mark in own)
            for mark, hosts in sorted((counts or Counter(own)).items(), key=lambda e: astuple(e[0]))
        ]


def _by_card(marks: Iterable[CardMark]) -> Marks:
    return {(mark.language, mark.word): mark for mark in marks}


def _latest(marks: Marks) -> Marks:
    return dict(list(marks.items())[-MAX_MARKS:])


def _item(host: str, address: str | None, marks: Marks) -> Item:
    return Item(host, ITEM, address, b"", codec.write(list(marks.values())))
