"""From the end of a phrase to its text on the page, and what listening costs the server.

Chromium plays synthetic clues and guesses as its microphone, on the same cores as the server.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import aiohttp
import numpy as np
import psutil

from aliasgame.policy.limits import Limits
from aliasgame.protocol.voice import VOICE_RATE
from aliasgame.words.deck import deck
from benchmarks.speech import clues
from tests.support.chromium import MICROPHONE, chromium
from tests.support.devices import begin, open_room
from tests.support.microphones import A_MESSAGE, Microphone, wake
from tests.support.party import Party
from tests.support.party import begin as begin_on_page
from tests.support.servers import FAST, ServerProcess
from tests.support.speech import piper, save, silence, spaced

PHRASES, PAUSE_SECONDS, LOAD_SECONDS = 20, 3, 30
LONG_TURN = {"turn_seconds": 600}

# A phrase ends with the last loud sample that the page sends. Those before it took 64 ms to gather.
WATCH = """
window.delays = [];
let loudAt;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
    if (typeof data !== "string") {
        const samples = new Int16Array(data.buffer, 4);
        const last = samples.findLastIndex((sample) => Math.abs(sample) > 600);
        if (last >= 0) loudAt = performance.now() - (samples.length - last) / 16;
    }
    send.call(this, data);
};
let shown = "";
new MutationObserver(() => {
    const text = document.querySelector(".heard")?.textContent ?? "";
    if (text && text !== shown) delays.push(performance.now() - loudAt);
    shown = text;
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def on_the_page(browser, server: ServerProcess, texts: list[str]) -> list[float]:
    save(MICROPHONE, spaced(silence(0), *map(piper, texts), pause=PAUSE_SECONDS), 48_000)
    party = Party(browser, server.port)
    party.url = f"http://localhost:{server.port}/"
    settings = {"typed": True, "classic": LONG_TURN}
    room = server.json("/api/rooms", {"players": list("ABCD"), "settings": settings})
    page = party.host_of(room, permissions=["microphone"])
    page.page.add_init_script(WATCH)
    page.page.reload()
    page.word = page.secret
    begin_on_page(page)
    page.tap("Speak instead of typing")
    page.page.wait_for_function(
        f"() => delays.length > {len(texts)}", timeout=300_000, polling=1000
    )
    # The first may have waited for the model.
    delays = page.page.evaluate("delays")[1:]
    party.close()
    return delays


async def under_load(server: ServerProcess, texts: list[str]) -> list[float]:
    """A tap's round trip, while as many as are allowed talk without a rest."""
    talk = spaced(*map(piper, texts))[: LOAD_SECONDS * VOICE_RATE]

    async def speak(session: aiohttp.ClientSession) -> None:
        devices = await open_room(session, server, "ABCD", classic=LONG_TURN)
        await begin(*devices[:2])
        await wake(session, server, devices[0].code)
        microphone = Microphone(session, server, devices[0])
        if why := await microphone.open():
            raise SystemExit(f"A speaker was turned away: {why}")
        began = time.monotonic()
        for at in range(0, len(talk), A_MESSAGE):
            await asyncio.sleep(began + at / VOICE_RATE - time.monotonic())
            await microphone.send(talk[at : at + A_MESSAGE])

    async with aiohttp.ClientSession() as session:
        (host,) = await open_room(session, server, "A")
        speakers = asyncio.gather(*(speak(session) for _ in range(Limits().speakers)))
        taps = []
        while not speakers.done():
            began = time.perf_counter()
            await host.do("lock", locked=len(taps) % 2 == 0)
            taps.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(0.05)
        await speakers
        return taps


def peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def main() -> None:
    random = Random("speaking")
    kinds = {
        "clues": [f"{clue}." for clue in clues(random, PHRASES)],
        "single words": [f"{card.word}." for card in random.sample(deck("en").words, PHRASES)],
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "games.sqlite"), flags=FAST) as server,
    ):
        process = psutil.Process(server.process.pid)
        before = process.memory_info().rss / 1e6
        with chromium() as browser:
            for kind, texts in kinds.items():
                delays = on_the_page(browser, server, texts)
                median, most = statistics.median(delays), max(delays)
                print(f"{kind}: on screen after {median:.0f} ms at the median, {most:.0f} at most")
        taps = asyncio.run(under_load(server, kinds["clues"]))
        median, slow = np.percentile(taps, [50, 99])
        print(
            f"A tap beside {Limits().speakers} speakers: median {median:.0f} ms, p99 {slow:.0f} ms"
        )
        more = peak_megabytes(process) - before
        print(f"Memory: {before:.0f} MB before, and {more:.0f} MB more at its peak")


if __name__ == "__main__":
    main()
