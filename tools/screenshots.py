"""Retakes the manual's pictures: `python -m tools.screenshots`. It needs poppler's pdftoppm."""

import io
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from PIL import Image

from aliasgame.printing.kit import make_pdf
from aliasgame.printing.order import Order
from tests.support.chromium import LAPTOP, chromium
from tests.support.party import Party, Screen, begin
from tests.support.servers import ServerThread
from tests.support.tour import Tour
from tests.support.walks import WALKS

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
HEIGHT, GAP = 720, 20


def picture(screen: Screen, wait_ms: int = 2200) -> Image.Image:
    screen.page.wait_for_timeout(wait_ms)
    return Image.open(io.BytesIO(screen.page.screenshot()))


def save(name: str, *images: Image.Image) -> None:
    """Side by side."""
    sizes = [(image.width * HEIGHT // image.height, HEIGHT) for image in images]
    row, left = Image.new("RGBA", (sum(width + GAP for width, _ in sizes) - GAP, HEIGHT)), 0
    for image, size in zip(images, sizes, strict=True):
        row.paste(image.resize(size, Image.Resampling.LANCZOS), (left, 0))
        left += size[0] + GAP
    row.save(FOLDER / f"{name}.webp", quality=85)


def alias(party: Party, server: ServerThread) -> None:
    ann, bo, cy, di = party.four()
    television = party.television(ann.code)
    television.tap("Turn on sound")
    ann.set(spaces=20)
    begin(ann, bo)
    for explainer, words, following in ((ann, 6, bo), (bo, 7, cy), (cy, 4, di), (di, 12, None)):
        for word in range(words):
            server.skip(1 + word % 3)
            explainer.mark("Correct")
        if explainer is cy:
            save("game", picture(television), picture(cy))
        server.skip(max(0, explainer.seconds_left()))
        explainer.mark("Blue got it")
        explainer.tap("Confirm")
        if following:
            following.tap("Turn the timer")
    television.sees("Silver tongue")
    save("recap", picture(television))


def toured(party: Party, server: ServerThread, walk: str, stops: list[str], **how: object) -> None:
    taken = {}

    def look(stop: str, screen: Screen) -> None:
        if stop in stops:
            taken[stop] = picture(screen, 700)
        if len(taken) == len(stops):
            raise StopIteration

    tour = Tour(party, server, look, **how)
    tour.finish = 15
    with suppress(StopIteration):
        WALKS[walk](tour)
    save(walk, *(taken[stop] for stop in stops))


def paper() -> None:
    pdf = make_pdf(Order("es", translate="en", cards=12))
    commands = (["pdftoppm", "-png", "-r", "90", "-f", n, "-l", n, "-"] for n in "286")
    pages = (subprocess.run(c, input=pdf, capture_output=True, check=True) for c in commands)
    save("print", *(Image.open(io.BytesIO(page.stdout)) for page in pages))


def main() -> None:
    paper()
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerThread(Path(folder, "games.sqlite"), seed=3) as server,
        chromium() as browser,
    ):
        for take in (
            alias,
            lambda *on: toured(*on, "hat", ["hat.ready.tv", "hat.turn"]),
            lambda *on: toured(*on, "dice", ["dice", "dice.explaining", "dice.guessing"]),
            lambda *on: toured(*on, "lesson", ["lesson.lobby", "typing", "typing.guesser"]),
            lambda *on: toured(*on, "classroom", ["class"], kind=LAPTOP),
        ):
            party = Party(browser, server.port)
            take(party, server)
            party.close()


if __name__ == "__main__":
    main()
