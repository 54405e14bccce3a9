"""A cheap phone on a bad link: Chromium with its CPU slowed four times, on slow 4G."""

import asyncio
import statistics
import tempfile
from contextlib import suppress
from pathlib import Path
from threading import Thread

from tests.support.chromium import chromium
from tests.support.party import Party, Screen, begin
from tests.support.servers import ServerProcess

RUNS, TAPS = 7, 50
# Lighthouse's: 150 ms there and back, 1.6 Mbit/s down and 750 kbit/s up. Chromium's own delay
# spares handshakes and WebSockets, so a relay makes that.
ONE_WAY_SECONDS = 0.075
SLOW_4G = {
    "offline": False,
    "latency": 0,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}

# A message that is posted in a frame's callback arrives once that frame has been painted.
WATCH = """
const painted = (then) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => then(performance.now());
    channel.port2.postMessage(0);
});
const onceThere = (isThere, then) => new MutationObserver((_, observer) => {
    if (!isThere()) return;
    observer.disconnect();
    painted(then);
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
onceThere(() => document.querySelector("main .button.main"), (at) => window.usable = at);
window.stamped = [];
window.dealt = [];
addEventListener("pointerup", ({ timeStamp }) => {
    const word = () => document.querySelector(".card .word")?.textContent, before = word();
    if (!before) return;
    onceThere(() => document.querySelector(".stamp"), (at) => stamped.push(at - timeStamp));
    onceThere(() => word() !== before, (at) => dealt.push(at - timeStamp));
}, true);
"""


def far_away(port: int) -> int:
    """Another port that leads to the same one, late."""
    loop = asyncio.new_event_loop()

    async def carry(source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await source.read(65536):
                loop.call_later(ONE_WAY_SECONDS, target.write, data)
        loop.call_later(ONE_WAY_SECONDS, target.close)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(2 * ONE_WAY_SECONDS)
        back, on = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, on), carry(back, writer))

    Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(connect, "127.0.0.1", 0)
    relay = asyncio.run_coroutine_threadsafe(starting, loop).result()
    return relay.sockets[0].getsockname()[1]


def slow(party: Party, path: str = "", **options: object) -> Screen:
    phone = party.device(**options)
    phone.page.add_init_script(WATCH)
    tools = phone.page.context.new_cdp_session(phone.page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_4G)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    phone.page.goto(party.url + path, wait_until="commit")
    phone.page.wait_for_function("() => window.usable", polling=500)
    return phone


def tell(what: str, milliseconds: list[float]) -> None:
    median, most = statistics.median(milliseconds), max(milliseconds)
    print(f"{what}: {median:.0f} ms at the median, {most:.0f} at most")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "games.sqlite")) as server,
        chromium() as browser,
    ):
        code, port = server.json("/api/rooms", {})["code"], far_away(server.port)
        for what, path, language in (
            ("The home page", "", "en"),
            ("A guest's page", code, "en"),
            ("A guest's page in Russian", code, "ru"),
        ):
            times = []
            for _ in range(RUNS):
                party = Party(browser, port)
                times.append(slow(party, path, locale=language).page.evaluate("usable"))
                party.close()
            tell(f"{what} is usable after", times)
        phone = slow(Party(browser, port))
        phone.page.get_by_role("button", name="Play on this device").click()
        begin(phone)
        for _ in range(TAPS):
            phone.is_settled()
            phone.button("Correct").tap()
            phone.page.wait_for_timeout(900)
        tell("Correct stamps the card after", phone.page.evaluate("stamped"))
        tell("The next card is there after", phone.page.evaluate("dealt"))


if __name__ == "__main__":
    main()
