"""A key's games of Today's ten, and its words in practice, as items."""

from datetime import date
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from aliasgame.formats import codec
from aliasgame.hosts.host import Host, check_space
from aliasgame.protocol.solo import SoloSummary
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.solo import daily, practice
from aliasgame.solo.daily import Daily
from aliasgame.solo.practice import Practice
from aliasgame.storage.hosts import LEAST_BYTES, Item
from aliasgame.words.deck import languages

PREFIX = "solo."
_DAILY, _PRACTICE = f"{PREFIX}daily", f"{PREFIX}practice."
# The home page counts no more due words than these.
_MOST_COUNTED = 99


class SoloExport(Struct, frozen=True):
    scores: dict[str, dict[date, int]] = {}
    """Of Today's ten, by language."""
    practice: dict[str, Practice] = {}


class SoloRecords:
    def __init__(self, deps: Dependencies) -> None:
        self._store, self._hosts = deps.store, deps.store.hosts
        self._limits, self._clock = deps.limits, deps.clock

    async def daily(self, host: Host) -> Daily:
        body = await self._hosts.read(host.id, _DAILY)
        return Daily() if body is None else codec.read(body, Daily)

    async def practice(self, host: Host, code: str) -> Practice:
        body = await self._hosts.read(host.id, _PRACTICE + code)
        return Practice() if body is None else codec.read(body, Practice)

    async def save_daily(self, host: Host, record: Daily) -> None:
        await self._save(host, _daily_item(host, record))

    async def save_practice(self, host: Host, code: str, record: Practice) -> None:
        await self._save(host, _practice_item(host, code, record))

    async def delete_practice(self, host: Host, code: str) -> None:
        await self._hosts.delete(host.id, _PRACTICE + code)
        await self._store.scrub()

    async def summary(self, host: Host) -> SoloSummary:
        summaries, now = await self._hosts.summaries(host.id), self._clock()
        due = {
            item.removeprefix(_PRACTICE): sum(at <= now for at in codec.read(each, list[int]))
            for item, each in summaries.items()
            if item.startswith(_PRACTICE)
        }
        days = codec.read(summaries[_DAILY], SoloSummary) if _DAILY in summaries else SoloSummary()
        return replace(days, due=due)

    async def both(self, old: Host, new: Host) -> list[Item]:
        """As the new key's items."""
        days = daily.merged(await self.daily(new), await self.daily(old))
        items = [_daily_item(new, days)] if days != Daily() else []
        for code in languages():
            words = practice.merged(await self.practice(new, code), await self.practice(old, code))
            items += [_practice_item(new, code, words)] if words != Practice() else []
        return items

    async def exported(self, host: Host) -> SoloExport:
        """Without the games under way, which hold words that are still to be guessed."""
        each = {code: (await self.practice(host, code)).words for code in languages()}
        words = {code: Practice(found) for code, found in each.items() if found}
        return SoloExport((await self.daily(host)).scores, words)

    async def add(self, host: Host, more: SoloExport) -> None:
        scores = {code: each for code, each in more.scores.items() if code in languages()}
        if scores:
            await self.save_daily(host, daily.merged(await self.daily(host), Daily({}, scores)))
        for code in more.practice.keys() & set(languages()):
            theirs = Practice(more.practice[code].words)
            merged = practice.merged(theirs, kept := await self.practice(host, code))
            await self.save_practice(host, code, replace(kept, words=merged.words))

    async def _save(self, host: Host, item: Item) -> None:
        before = await self._hosts.read(host.id, item.id)
        had = 0 if before is None else max(len(before), LEAST_BYTES)
        more = max(len(item.body), LEAST_BYTES) - had
        await check_space(self._hosts, self._limits, host.id, host.address, more)
        await self._hosts.write(item)


def _daily_item(host: Host, record: Daily) -> Item:
    last = max(record.days, default=None)
    return _item(host, _DAILY, SoloSummary(last, record.streak_until(last) if last else 0), record)


def _practice_item(host: Host, code: str, record: Practice) -> Item:
    soonest = sorted(memory.ready_at for memory in record.words.values())[:_MOST_COUNTED]
    return _item(host, _PRACTICE + code, soonest, record)


def _item(host: Host, name: str, summary: Any, body: msgspec.Struct) -> Item:
    return Item(host.id, name, host.address, codec.write(summary), codec.write(body))
