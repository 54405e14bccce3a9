"""Python's side of the objects that web/engine/worker.ts hands to `start`."""

import gc
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any

from pyodide.ffi import JsException, to_js

from aliasgame.pocket.clock import WakingClock
from aliasgame.pocket.engine import Engine
from aliasgame.pocket.guesser import WorkerGuesser
from aliasgame.pocket.slow_work import InstallingWork
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.storage.indexeddb.store import IndexedDbStore
from aliasgame.storage.store import StoreError


async def start(records: Any, install: Any, guessing: Any, build: str) -> Engine | None:
    """None if the store can't be read, or begun."""

    async def install_pack(path: str) -> bool:
        try:
            return bool(await install(path))
        except JsException as error:
            raise Refused("not_downloaded", f"that needs a download: {error.message}") from None

    try:
        store = await IndexedDbStore.open(_Records(records))
        clock = WakingClock(await store.time())
        deps = Dependencies(store, InstallingWork(install_pack, clock), clock)
        engine = Engine(deps, clock, WorkerGuesser(_GuessingWorker(guessing)), build)
        await engine.start()
    except StoreError:
        return None
    # What has been imported stays for good, so no later search for garbage need go through it.
    gc.freeze()
    gc.enable()
    return engine


async def answer(engine: Engine, method: str, url: str, headers: Any, body: Any) -> Any:
    response = await engine.answer(method, url, headers.to_py(), body.to_bytes())
    return to_js((response.status, list(response.headers.items()), response.body))


class _Records:
    def __init__(self, records: Any) -> None:
        self._records = records

    async def read(self, prefix: str) -> dict[str, bytes]:
        return {key: body.to_bytes() for key, body in await _stored(self._records.read(prefix))}

    async def write(self, cleared: Sequence[str], written: Mapping[str, bytes | None]) -> None:
        await _stored(self._records.write(to_js(cleared), to_js(list(written.items()))))


async def _stored(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        raise StoreError(str(error)) from None


class _GuessingWorker:
    def __init__(self, worker: Any) -> None:
        self._worker = worker

    async def wake(self, code: str) -> bool:
        return bool(await self._worker.wake(code))

    async def guess(self, code: str, question: bytes) -> list[str]:
        return str(await self._worker.guess(code, to_js(question))).splitlines()

    def stop(self) -> None:
        self._worker.stop()
