"""The lobby's tiles, names and faces, and what the shared screen makes of a turn."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.party import begin

pytestmark = pytest.mark.full

# When each of the music's bass notes is due.
BEATS = """() => {
window.beats = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
    if (this.frequency.value < 270) beats.push(at);
    start.call(this, at);
};
}"""


def games(host):
    tiles = host.page.get_by_role("group", name="Which game?").get_by_role("button")
    return [text.split("\n")[0] for text in tiles.all_inner_texts()]


def test_the_lobby_from_the_first_guest_to_the_first_word(party):
    ann = party.host("Ann")
    ann.page.evaluate(
        """() => addEventListener("copy", ({ target }) => window.copied = target.value)"""
    )
    ann.tap("Copy link")
    ann.sees("The link is copied")
    assert ann.page.evaluate("copied") == ann.scan()
    expect(ann.page.get_by_role("link", name="Share")).to_have_attribute(
        "href", re.compile(f"^sms:.*{ann.code}")
    )

    bo = party.guest(ann.code, "Bo")
    bo.sees("Explain words to your team")
    expect(bo.page.get_by_role("textbox")).to_have_count(0)
    ann.sees("Just the 2 of you")
    assert games(ann)[:2] == ["Together", "Alias"]
    bo.tap("Face 9")
    expect(bo.button("Face 9")).to_have_attribute("aria-pressed", "true")
    bo.tap("Name the team: Blue")
    name = bo.page.locator("dialog .main").inner_text()
    bo.tap(name)
    ann.add("Cy")
    ann.add("Di")
    assert games(ann)[:2] == ["Alias", "The Hat"]

    ann.tap("Quick")
    ann.tap("Start the game")
    ann.sees(f"Then Bo explains for {name}")
    ann.tap("Turn the timer")
    assert ann.word()


def test_the_stage_is_the_televisions_alone_and_its_music_quickens(party, server):
    ann, cy = party.two_phones()
    tv, asked = party.television(ann.code), []
    cy.page.on("request", lambda request: asked.append(request.url))
    tv.tap("Turn on sound")
    tv.page.evaluate(BEATS)
    begin(ann)

    def quickest_beat():
        tv.page.evaluate("beats = []")
        tv.page.wait_for_function("() => beats.length > 6")
        beats = tv.page.evaluate("beats")
        return min(after - before for before, after in pairwise(beats))

    early = quickest_beat()
    words = [ann.mark("Correct") for _ in range(3)]
    expect(tv.page.locator(".big-word")).to_have_text(words[-1])
    expect(tv.page.locator(".ghost[data-team=red]")).to_have_attribute("data-position", "3")
    expect(tv.page.locator(".board")).to_have_count(0)
    cy.tap("Applause")
    expect(tv.page.locator(".rising")).to_have_text("Cy")
    server.skip(ann.seconds_left() - 15)
    tv.page.reload()
    tv.tap("Turn on sound")
    tv.page.evaluate(BEATS)
    assert quickest_beat() < 0.85 * early
    tv.tap("Music")
    expect(tv.button("Music")).to_have_attribute("aria-pressed", "false")

    server.skip(60)
    ann.mark("Nobody")
    expect(tv.page.locator(".reveal li > bdi:first-of-type")).to_contain_text(words)
    ann.tap("Confirm")
    expect(tv.page.locator(".board")).to_be_visible()
    tv.shows_pawns(red=3)
    assert [url for url in asked if "stage" in url] == []


def test_a_tip_lies_beside_the_board_and_not_on_it(party):
    phone = party.one_device()
    phone.tap("Start the game")
    phone.sees("The first on Finish wins")
    phone.page.wait_for_function("() => !document.getAnimations().length")
    tip, board = (phone.page.locator(each).bounding_box() for each in (".tips p", ".board"))
    assert tip["y"] + tip["height"] <= board["y"]
