"""The page's own web/engine/records.ts, on Chromium's IndexedDB, for a store in this process."""

from base64 import b64decode, b64encode
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import Error, async_playwright

from aliasgame.storage.store import StoreError
from tests.support.chromium import FLAGS, HOW_TO_GET, find_chromium
from tests.support.pocket import StaticHost
from tools.build_page import bundle

REFUSED = b"refused"
"""A body that is handed over as something which IndexedDB can't store."""

_OPEN = "async () => (await import('./records.js')).Records.open(() => {})"
_READ = """async (records, prefix) => (await records.read(prefix))
    .map(([key, body]) => [key, btoa(String.fromCharCode(...body))])"""
_WRITE = f"""(records, [cleared, written]) => {{
    const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const body = (text) => text === "{REFUSED.decode()}" ? () => {{}} : bytes(text);
    const pairs = written.map(([key, text]) => text === null ? [key] : [key, body(atob(text))]);
    return records.write(cleared, pairs);
}}"""


class _Records:
    def __init__(self, handle):
        self._handle = handle

    async def read(self, prefix):
        return {key: b64decode(body) for key, body in await self._handle.evaluate(_READ, prefix)}

    async def write(self, cleared, written):
        pairs = [[k, None if v is None else b64encode(v).decode()] for k, v in written.items()]
        try:
            await self._handle.evaluate(_WRITE, [cleared, pairs])
        except Error as error:
            raise StoreError(error.message) from None


class Tab:
    def __init__(self, page):
        self._page = page

    async def records(self):
        return _Records(await self._page.evaluate_handle(_OPEN))


@asynccontextmanager
async def tab(folder):
    if (program := find_chromium(is_light=True)) is None:
        pytest.skip(HOW_TO_GET)
    bundle("--output", folder / "records.js", "engine/records.ts")
    (folder / "index.html").touch()
    with StaticHost(folder) as host:
        async with (
            async_playwright() as playwright,
            await playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
        ):
            page = await browser.new_page()
            await page.goto(host.url)
            yield Tab(page)
