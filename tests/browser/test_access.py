"""Everyone can play: axe-core on every screen, and whole games with no mouse or no eyes."""

import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from aliasgame.words.dictionary import dictionary
from tests.support.chromium import LAPTOP, SMALL_PHONE
from tests.support.flaws import flaws
from tests.support.party import begin
from tests.support.tour import Tour
from tests.support.walks import WALKS

pytestmark = pytest.mark.full

AXE = Path(sys.prefix) / "axe.js"

# The dark theme changes only the colours.
FINDINGS = """async (theme) => {
    const options = theme === "dark"
        ? { runOnly: ["color-contrast", "link-in-text-block"] }
        : { rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


@pytest.mark.skipif(not AXE.exists(), reason="`make test-all` downloads axe-core")
@pytest.mark.parametrize("walk", WALKS)
def test_axe_finds_nothing_in_either_theme_and_nothing_moves_when_asked(party, server, walk):
    found = []

    def look(name, screen):
        page = screen.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            found.extend(
                f"{name}, {theme}: {each[:160]}" for each in page.evaluate(FINDINGS, theme)
            )
        found.extend(f"{name}, {each}" for each in flaws(page))
        if page.evaluate("document.getAnimations().length"):
            found.append(f"{name} moves")

    WALKS[walk](Tour(party, server, look, SMALL_PHONE, reduced_motion="reduce"))
    assert found == []


def test_at_twice_the_text_size_nothing_sticks_out_and_all_can_be_reached(party, server):
    def look(name, screen):
        if not name.endswith(".tv"):
            tools = screen.page.context.new_cdp_session(screen.page)
            tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
            expect(screen.page.locator("body")).to_have_css("font-size", "32px")
            assert flaws(screen.page) == [], name

    WALKS["alias"](Tour(party, server, look, language="de", reduced_motion="reduce"))


def press(screen, name):
    """Tabs to the button."""
    button = screen.page.get_by_role("button", name=name).first
    expect(button).to_be_enabled()
    for _ in range(60):
        if button.evaluate("(button) => button === document.activeElement"):
            return screen.page.keyboard.press("Enter")
        screen.page.keyboard.press("Tab")
    raise AssertionError(f"no key leads to {name}")


def announces(screen, text):
    expect(screen.page.locator(".announcer [aria-live]")).to_contain_text(text)


def test_alias_by_keyboard_alone(party, server):
    ann = party.open(kind=LAPTOP)
    press(ann, "Play on this device")
    press(ann, "Settings")
    press(ann, "Less: Spaces to Finish")
    ann.page.keyboard.press("Tab")
    ann.page.keyboard.type("2\t")
    press(ann, "Done")
    ann.sees("2 spaces")
    press(ann, "Start the game")
    press(ann, "Number 4")
    # From here the focus is put on each screen's own button.
    expect(ann.button("Turn the timer")).to_be_focused()
    ann.is_settled()
    ann.page.keyboard.press("Enter")
    for key in ("ArrowRight", "Enter"):
        word = ann.word()
        ann.is_settled()
        ann.page.keyboard.press(key)
        expect(ann.card).not_to_have_text(word)
    server.skip(60)
    press(ann, "Nobody")
    expect(ann.button("Confirm")).to_be_focused()
    ann.is_settled()
    ann.page.keyboard.press("Enter")
    ann.sees("Red wins!")


def test_dice_by_keyboard_and_ear(party, server):
    settings = {"game": "dice", "dice": {"finish": 1}}
    room = server.json("/api/rooms", {"players": ["Ann"], "settings": settings})
    ann = party.host_of(room, LAPTOP)
    bo = party.guest(room["code"], "Bo")
    bo.add("Cy")
    press(ann, "Start the game")
    announces(ann, "Find a word!")
    heard = ann.page.locator(".announcer [aria-live]").text_content()
    word = dictionary("en").best_in("".join(re.findall(r"\b([A-Z]),", heard)).lower(), 1)[0]
    expect(ann.page.get_by_label("Your word", exact=True)).to_be_focused()
    ann.is_settled()
    ann.page.keyboard.type(f"{word}\n")
    announces(bo, "Ann called ALIAS. Guess now!")
    press(ann, "Bo got it")
    announces(ann, f"Bo got Ann's “{word}”.")
    announces(ann, "Ann and Bo share the win!")


def test_turn_time_and_results_are_announced_but_a_secret_only_when_asked(party, server):
    ann, cy = party.two_phones()
    server.deal_next("porcupine")
    begin(ann)
    announces(cy, "Ann explains. Guess now!")
    ann.mark("Skip")
    announces(cy, "Skip: porcupine.")
    server.skip(60)
    announces(cy, "Time's up!")
    ann.mark("Nobody")
    announces(cy, "Red's 2 words: −1")
    ann.tap("Confirm")
    ann.menu("Pass Blue's turn")
    ann.tap("Number 1")
    announces(cy, "Red is on 0. Blue is on 0. You explain!")
    cy.tap("Turn the timer")
    word = cy.word()
    spoken = "[aria-live=polite], [role=status], [role=alert], [role=log]:not([aria-live])"
    assert not re.search(rf"\b{word}\b", " ".join(cy.page.locator(spoken).all_text_contents()))
    cy.page.get_by_role("switch", name="Read my secret words out").press("Enter")
    announces(cy, f"Your word: {word}")
    server.skip(cy.seconds_left() - 9)
    cy.tap("Pause")
    cy.tap("Resume")
    announces(cy, re.compile(r"(?<!\d)\d seconds? left"))
