"""Plays a little, and saves the README's picture: `python -m tools.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.support.chromium import chromium
from tests.support.party import Party, Screen, begin
from tests.support.servers import ServerThread

TARGET = Path(__file__).resolve().parent.parent / "docs" / "images" / "game.webp"
HEIGHT, GAP = 720, 20


def picture(screen: Screen) -> Image.Image:
    image = Image.open(io.BytesIO(screen.page.screenshot()))
    return image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.Resampling.LANCZOS)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerThread(Path(folder, "games.sqlite"), seed=3) as server,
        chromium() as browser,
    ):
        party = Party(browser, server.port)
        ann, bo, cy, _ = party.four()
        television = party.television(ann.code)
        television.tap("Turn on sound")
        begin(ann, bo)
        for explainer, words, last in ((ann, 6, "Blue got it"), (bo, 7, "Blue got it")):
            for _ in range(words):
                explainer.mark("Correct")
            server.skip(60)
            explainer.mark(last)
            explainer.tap("Confirm")
            (bo if explainer is ann else cy).tap("Turn the timer")
        for mark in ("Correct", "Correct", "Skip", "Correct", "Correct", "Correct"):
            cy.mark(mark)
        server.skip(20)
        television.shows_pawns(red=6, blue=9)
        cy.is_settled()
        left, right = picture(television), picture(cy)
    both = Image.new("RGBA", (left.width + GAP + right.width, HEIGHT))
    both.paste(left, (0, 0))
    both.paste(right, (left.width + GAP, 0))
    both.save(TARGET, quality=88)


if __name__ == "__main__":
    main()
