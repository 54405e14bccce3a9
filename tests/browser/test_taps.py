"""Thumbs: too quick, too late, or on the wrong button."""

import pytest
from playwright.sync_api import expect

from aliasgame.words.deck import deck
from tests.support.chromium import SMALL_PHONE
from tests.support.party import begin

# Presses every button of the panel in the very frame in which the phase is first drawn.
JUMPY_THUMB = """(phase) => {
    const main = document.querySelector("main");
    new MutationObserver((_, observer) => {
        if (main.dataset.phase !== phase) return;
        observer.disconnect();
        const buttons = main.querySelectorAll(".panel button");
        buttons.forEach((button) => button.click());
        window.pressed = buttons.length;
    }).observe(main, { attributes: true });
}"""

# The second tap comes down the moment that the next card is there.
DOUBLE_TAP = """(button) => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        button.click();
    }).observe(document.querySelector(".tally"), { characterData: true, subtree: true });
    button.click();
    button.click();
}"""


def marks(server, screen):
    cards = server.json(f"/api/rooms/{screen.code}")["game"]["turn"]["cards"]
    return [card["mark"] for card in cards]


def swipe(screen, distance):
    screen.is_settled()
    touch = screen.page.context.new_cdp_session(screen.page)
    for kind, x in (
        ("touchStart", 195),
        ("touchMove", 195 + distance / 2),
        ("touchMove", 195 + distance),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 300}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_swipes_and_arrow_keys_mark_the_card(party, server):
    phone = party.one_device()
    begin(phone)
    tally = phone.page.locator(".tally")
    swipe(phone, 30)
    swipe(phone, -130)
    expect(tally).to_have_text("\N{MINUS SIGN}1")
    swipe(phone, 130)
    expect(tally).to_have_text("0")
    phone.is_settled()
    phone.page.keyboard.press("ArrowRight")
    expect(tally).to_have_text("+1")
    assert marks(server, phone) == ["skip", "correct", "correct"]


def test_a_double_tap_counts_once(party, server):
    phone = party.one_device()
    begin(phone)
    phone.is_settled()
    phone.button("Correct").evaluate(DOUBLE_TAP)
    expect(phone.page.locator(".tally")).not_to_have_text("0")
    phone.mark("Skip")
    assert marks(server, phone) == ["correct", "skip"]


def test_a_tap_as_the_time_runs_out_dismisses_neither_the_open_word_nor_the_review(party, server):
    phone = party.one_device()
    word = begin(phone)
    for phase, arrive in (
        ("open", lambda: server.skip(60)),
        ("review", lambda: phone.tap("Nobody")),
    ):
        phone.is_settled()
        phone.page.evaluate(JUMPY_THUMB, phase)
        arrive()
        phone.is_in(phase)
        phone.is_settled()
        assert phone.page.evaluate("pressed") >= 4
        assert server.json(f"/api/rooms/{phone.code}")["game"]["phase"] == phase
    phone.sees(word)
    assert marks(server, phone) == ["skip"]


def test_the_bell_rings_when_the_time_is_up(party, server):
    phone = party.one_device()
    phone.page.evaluate("""() => {
        window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
            // The bell's own pitch. A mark has its sound too.
            tones += this.frequency.value === 1319;
            start.call(this, at);
        };
    }""")
    begin(phone)
    phone.mark("Correct")
    assert phone.page.evaluate("tones") == 0
    server.skip(60)
    phone.is_in("open")
    phone.is_settled()
    assert phone.page.evaluate("tones") > 0


def test_undo_puts_right_a_mark_a_result_a_stolen_word_and_a_win(party, server):
    room = {"players": list("ABCD"), "settings": {"classic": {"finish": 3, "dark_spaces": [1]}}}
    phone = party.host_of(server.json("/api/rooms", room))
    first = begin(phone)
    phone.mark("Skip")
    second = phone.word()
    phone.tap(f"Undo “{first}”")
    phone.sees("Mark it again")
    assert (phone.mark("Correct"), phone.word()) == (first, second)
    server.skip(60)
    phone.mark("Red got it")
    phone.tap("Confirm")

    phone.sees("For A's eyes only")
    phone.tap("Undo Red's result")
    phone.amend(second, "Skip")
    phone.tap("Confirm")
    phone.shows_pawns(red=1, blue=0)
    expect(phone.card).to_have_count(0)
    phone.tap("Show the card")
    stolen = phone.mark("Blue got it")
    phone.tap(f"Undo “{stolen}”")
    phone.sees("Mark it again")
    phone.mark("Red got it")
    last = phone.mark("Red got it")
    phone.sees("Red wins!")

    phone.tap(f"Undo “{last}”")
    phone.is_in("stealing")
    phone.shows_pawns(red=2, blue=0)
    phone.menu("Reopen Red's last turn")
    phone.is_in("review")
    phone.shows_pawns(red=0, blue=0)


def test_a_pause_stops_the_clock_and_hides_the_word(party, server):
    ann, cy = party.two_phones()
    word = begin(ann)
    cy.tap("Pause")
    ann.sees("Cy paused the game.")
    expect(ann.card).to_have_count(0)
    left = ann.seconds_left()
    server.skip(600)
    ann.page.reload()
    assert ann.seconds_left() == cy.seconds_left() == left
    cy.tap("Resume")
    # Ann's phone is shared, and may be in anyone's hand by now.
    ann.sees("For Ann's eyes only")
    expect(ann.card).to_have_count(0)
    ann.tap("Show the card")
    expect(ann.card).to_have_text(word)


FITS = """(word) => {
    const card = word.closest(".card").getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(word);
    const text = range.getBoundingClientRect();
    const button = document.querySelector(".tall").getBoundingClientRect();
    return {
        inside: text.left >= card.left && text.right <= card.right &&
            text.top >= card.top && text.bottom <= card.bottom,
        lines: range.getClientRects().length,
        size: parseFloat(getComputedStyle(word).fontSize),
        scrolls: [...document.querySelectorAll("html, main")]
            .some((each) => each.scrollWidth > innerWidth),
        reachable: button.bottom <= innerHeight,
    };
}"""


def longest(words):
    return max(words, key=len)


@pytest.mark.parametrize(
    ("word", "most_lines"),
    [
        (longest(word.word for word in deck("en").words if word.word.isalpha()), 1),
        (longest(word.word for word in deck("en").words), 3),
        ("Mammutwurmwimmelmumm", 2),
        ("Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauamt", 4),
    ],
)
def test_a_very_long_word_is_whole_on_a_320_px_phone(party, monkeypatch, word, most_lines):
    monkeypatch.setattr("aliasgame.rooms.dealing.pool.words_in_play", lambda *_: (word,))
    phone = party.one_device(SMALL_PHONE)
    assert begin(phone) == word
    phone.is_settled()
    fit = phone.card.evaluate(FITS)
    assert (fit["inside"], fit["scrolls"], fit["reachable"]) == (True, False, True)
    assert fit["lines"] <= most_lines
    assert fit["size"] >= 17


def test_with_six_teams_every_button_is_in_reach_on_a_phone_held_sideways(party, server):
    room = {"players": [f"Wilhelmina Charlotte {n}" for n in range(12)], "settings": {"teams": 6}}
    sideways = {**SMALL_PHONE, "viewport": {"width": 640, "height": 300}}
    phone = party.host_of(server.json("/api/rooms", room), sideways)
    steps = {
        "choosing": lambda: phone.tap("Start the game"),
        "ready": lambda: phone.tap("Number 8"),
        "explaining": lambda: phone.tap("Turn the timer"),
        "open": lambda: server.skip(60),
        "review": lambda: phone.tap("Orange got it"),
    }
    for phase, arrive in steps.items():
        arrive()
        phone.is_in(phase)
        phone.is_settled()
        for button in phone.page.locator(".actions button").all():
            expect(button).to_be_in_viewport(ratio=1)
            assert button.evaluate("(button) => button.scrollWidth <= button.clientWidth")
