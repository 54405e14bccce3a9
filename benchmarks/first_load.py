"""The bytes that a new phone downloads, from the home page to its first word."""

import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.chromium import chromium
from tests.support.party import Party
from tests.support.servers import ServerProcess


def main(language: str) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "games.sqlite")) as server,
        chromium() as browser,
    ):
        party = Party(browser, server.port)
        phone = party.device(locale=language)
        requests = []
        phone.page.context.on("request", lambda request: requests.append(request))
        phone.page.goto(party.url)
        texts = server.json(f"/static/text-{language}.json")
        for key in ("home.one", "lobby.start", "choose.number", "ready.go"):
            phone.page.get_by_role("button", name=texts[key].format(n=4)).click()
        phone.word()
        sizes = {}
        for request in requests:
            size = request.sizes()
            sizes[request.url] = size["responseBodySize"] + size["responseHeadersSize"]
        # A headless browser has no tab to show the icon in, so it never asks for it.
        sizes.setdefault(f"{party.url}static/icon.svg", len(server.fetch("/static/icon.svg")))
        sizes["WebSocket"] = sum(len(frame.encode()) for frame in phone.received)

    for url, size in sizes.items():
        print(f"{size:8,}  {urlsplit(url).path}")
    others = {urlsplit(r.url).netloc for r in requests} - {urlsplit(party.url).netloc}
    print(f"First load: {sum(sizes.values()) / 1000:.1f} KB; other hosts asked: {len(others)}")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "en")
