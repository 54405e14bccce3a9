"""Whole games through the page alone, against the command itself, in real time."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.party import begin
from tests.support.servers import ServerProcess

# Long enough for a slow machine to mark nine cards.
TURN_SECONDS = 30


@pytest.fixture
def server(db):
    with ServerProcess(db) as server:
        yield server


def wait_for_the_bell(explainer):
    expect(explainer.shown("Time's up!")).to_be_visible(timeout=2000 * TURN_SECONDS)


def test_four_phones_and_a_television(party, server):
    ann, bo, cy, di = phones = party.four()
    tv = party.television(ann.code)
    tv.sees("Waiting for Ann to start the game")
    assert tv.page.evaluate("isSecureContext") is False
    ann.set(seconds=TURN_SECONDS, spaces=14)

    # Red's turn: a reload, a mark changed in the review, and the open word stolen.
    begin(ann, bo)
    words = [ann.mark("Correct") for _ in range(4)]
    in_hand = ann.word()
    ann.page.reload()
    expect(ann.card).to_have_text(in_hand)
    tv.sees(words[-1])
    wait_for_the_bell(ann)
    di.sees("Everyone, guess now!")
    for other in (bo, cy, di, tv):
        assert f'"word":"{in_hand}"' not in "".join(other.received)
        assert '"secrets":{"' not in "".join(other.received)
    assert ann.mark("Blue got it") == in_hand
    di.amend(words[1], "Mistake")
    tv.sees("changed by Di")
    tv.sees("Red moves 2 forward")
    ann.tap("Confirm")
    tv.shows_pawns(red=2, blue=1)

    # Blue's turn: the server is killed in the middle of it.
    bo.sees("word number 1")
    bo.tap("Turn the timer")
    bo.mark("Correct")
    in_hand, left = bo.word(), bo.seconds_left()
    server.kill()
    tv.sees("Reconnecting")
    server.start()
    for screen in (*phones, tv):
        screen.sees("The server is back")
    assert left - 5 <= bo.seconds_left() <= TURN_SECONDS
    bo.tap("Resume")
    expect(bo.card).to_have_text(in_hand)
    for _ in range(8):
        bo.mark("Correct")
    wait_for_the_bell(bo)
    bo.mark("Blue got it")
    bo.tap("Confirm")

    # Blue has landed on the dark space, and steals its way to Finish.
    tv.sees("Stealing round!")
    tv.shows_pawns(red=2, blue=11)
    bo.tap("Show the card")
    for mark in ("Red got it", "Blue got it", "Skip", "Blue got it", "Blue got it", "Blue got it"):
        bo.mark(mark)
    for screen in (*phones, tv):
        screen.sees("Blue wins!")
    tv.shows_pawns(red=3, blue=14)

    ann.tap("Play again")
    bo.sees("Choose Red's number")
    tv.sees("Ann and Cy")
    tv.shows_pawns(red=0, blue=0)


def test_one_device_passed_round(party):
    phone = party.one_device()
    phone.set(seconds=8, spaces=2)
    begin(phone)
    phone.mark("Correct")
    wait_for_the_bell(phone)
    phone.mark("Nobody")
    phone.tap("Confirm")

    phone.sees("Red: choose Blue's number")
    phone.tap("Number 7")
    phone.sees("Pass this device to Player 2")
    expect(phone.card).to_have_count(0)
    phone.tap("Turn the timer")
    expect(phone.page.locator(".line.chosen b")).to_have_text("7")
    phone.mark("Correct")
    wait_for_the_bell(phone)
    phone.mark("Blue got it")
    phone.tap("Confirm")
    phone.sees("Blue wins!")
    phone.shows_pawns(red=1, blue=2)


def test_the_first_word_is_four_taps_away_with_no_typing_and_no_other_host(party):
    phone = party.device()
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.goto(party.url)
    phone.tap(re.compile("^Play on this device"))
    assert begin(phone)
    assert phone.taps == 4
    assert [url for url in asked if not url.startswith(party.url)] == []
