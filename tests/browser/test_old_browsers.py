"""Chromium 79 and Safari 15 play, and anything older is told so."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from aliasgame.words.deck import languages
from tests.support.chromium import PHONE
from tests.support.old_browsers import OldParty
from tests.support.party import begin
from tests.support.tour import Tour
from tests.support.walks import WALKS

pytestmark = pytest.mark.full

PLACES = """async (ignoresGaps) => {
    await document.fonts.ready;
    for (const _ of "12") await new Promise(requestAnimationFrame);
    const all = [...document.querySelectorAll(".room *")];
    const flex = all.filter((each) => getComputedStyle(each).display.endsWith("flex"));
    for (const each of ignoresGaps ? flex : []) each.style.gap = "0";
    const places = all.filter((each) => each.matches("svg, h1, h2, bdi, .button, .paper"))
        .map((each) => each.getBoundingClientRect()).flatMap(({ x, y }) => [x, y]);
    for (const each of flex) each.style.gap = "";
    return places;
}"""
REFUSE_SOCKETS = """
window.RealSocket = WebSocket;
window.WebSocket = function () { throw new DOMException("It is insecure.", "SecurityError"); };
"""


@pytest.fixture
def old_party(browser, server):
    with closing(OldParty(browser, server.port)) as party:
        yield party
    assert party.problems == []


@pytest.mark.parametrize("walk", ["alias", "dice", "lesson"])
def test_a_game_with_a_television_and_no_newer_api(old_party, server, walk):
    def look(name, screen):
        assert screen.page.evaluate("[typeof structuredClone, typeof [].toSorted]") == [
            "undefined",
            "undefined",
        ]
        sheets = screen.page.evaluate("[...document.styleSheets].map(({ href }) => href)")
        assert sheets == [f"{old_party.url}static/old.css"], name

    WALKS[walk](Tour(old_party, server, look, reduced_motion="reduce"))


def test_a_television_with_no_flex_gap_is_laid_out_like_any_other(party, old_party):
    phone = party.one_device()
    new, old = (each.television(phone.code, reduced_motion="reduce") for each in (party, old_party))

    def compare(text):
        for tv in (new, old):
            tv.sees(text)
            expect(tv.page.locator("img.qr")).to_be_visible()
        wanted = new.page.evaluate(PLACES, False)
        assert old.page.evaluate(PLACES, True) == pytest.approx(wanted, abs=3)

    compare("English · 60 seconds")
    phone.tap("Start the game")
    phone.tap("Number 4")
    compare("to turn the timer")


def test_a_listener_can_be_stopped_by_its_signal(old_party, server):
    tv = old_party.television(server.json("/api/rooms", {})["code"])
    heard = """() => {
        const stop = new AbortController(), heard = [];
        addEventListener("ring", () => heard.push(stop.signal.aborted), stop);
        dispatchEvent(new Event("ring"));
        stop.abort();
        dispatchEvent(new Event("ring"));
        return heard;
    }"""
    assert tv.page.evaluate(heard) == [False]


def test_a_sheet_with_no_dialog_element_lies_over_the_room(old_party):
    phone = old_party.one_device(reduced_motion="reduce")
    begin(phone)
    phone.tap("Menu")
    box, screen = phone.page.get_by_role("dialog").bounding_box(), PHONE["viewport"]
    assert (box["width"], round(box["y"] + box["height"])) == (screen["width"], screen["height"])
    phone.page.mouse.click(5, 5)
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.mark("Correct")


def test_a_new_browser_fetches_nothing_for_old_ones(party):
    phone, asked = party.device(), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.goto(party.url)
    phone.sees("Host a game")
    assert [url for url in asked if "old" in url] == []


@pytest.mark.parametrize(
    "lack",
    [
        "delete HTMLScriptElement.prototype.noModule",
        "delete window.BigInt64Array",
        "CSS.supports = () => false",
        "syntax",
    ],
)
def test_an_older_browser_says_that_it_is_too_old(party, lack):
    tv = party.device(locale="fi")
    if lack == "syntax":
        tv.page.route(
            "**/app.js", lambda route: route.fulfill(body="a ?!= b", content_type="text/javascript")
        )
    else:
        tv.page.add_init_script(lack)
    tv.page.goto(party.url)
    expect(tv.page.get_by_role("heading")).to_have_text("Tämä selain on liian vanha Aliakselle.")
    tv.sees("It needs Chrome 79, Safari 15 (iOS 15) or something newer.")
    expect(tv.page.locator("body > *")).to_have_count(1)
    told = [each.get_attribute("lang") for each in tv.page.locator("[lang]").all()]
    assert sorted(told) == sorted(languages())
    assert len(party.problems) == (lack == "syntax")
    party.problems.clear()


def test_a_socket_that_throws_is_one_that_would_not_open(party, server):
    phone = party.device()
    phone.page.add_init_script(REFUSE_SOCKETS)
    phone.page.goto(party.url + server.json("/api/rooms", {})["code"])
    phone.sees("WebSockets")
    phone.page.evaluate("() => { window.WebSocket = RealSocket; }")
    phone.join("Ann")
