"""How smoothly a slow television draws a turn: its frames, with the CPU slowed four times."""

import statistics
import tempfile
from pathlib import Path

from tests.support.chromium import FULL_HD, chromium
from tests.support.party import Party, begin
from tests.support.servers import ServerProcess

SLOWER, SECONDS, SMOOTH_MS = 4, 40, 33
WATCH = """() => {
    window.frames_ms = [];
    let last;
    requestAnimationFrame(function frame(now) {
        if (last) frames_ms.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "games.sqlite")) as server,
        chromium() as browser,
    ):
        party = Party(browser, server.port)
        ann, cy = party.two_phones()
        tv = party.open(f"{ann.code}?tv", FULL_HD)
        tv.tap("Turn on sound")
        ann.set(seconds=SECONDS)
        tools = tv.page.context.new_cdp_session(tv.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        begin(ann)
        tv.page.locator(".stage").wait_for()
        tv.page.evaluate(WATCH)
        words = 0
        # A word and a reaction every two seconds or so, into the countdown.
        while ann.seconds_left() > 3:
            words += 1
            ann.mark("Correct" if words % 6 else "Skip")
            cy.tap("Applause")
            tv.page.wait_for_timeout(1800)
        frames = tv.page.evaluate("frames_ms")

    smooth = sum(frame < SMOOTH_MS for frame in frames) / len(frames)
    high = statistics.quantiles(frames, n=20)[-1]
    print(f"The show, over {words} words and {len(frames):,} frames: {smooth:.1%} are smooth")
    print(f"The 95th percentile is {high:.1f} ms, and the slowest {max(frames):.0f} ms")


if __name__ == "__main__":
    main()
