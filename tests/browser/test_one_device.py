"""One device, passed round the table."""

import re

from playwright.sync_api import expect

from tests.support.party import begin


def test_one_device_passed_round(party, server):
    phone = party.one_device()
    phone.set(spaces=2)
    begin(phone)
    phone.mark("Correct")
    server.skip(60)
    phone.mark("Nobody")
    phone.tap("Confirm")

    phone.sees("Red: choose Blue's number")
    phone.tap("Number 7")
    phone.sees("Pass this device to Player 2")
    expect(phone.card).to_have_count(0)
    phone.tap("Turn the timer")
    expect(phone.page.locator(".line.chosen b")).to_have_text("7")
    phone.mark("Correct")
    server.skip(60)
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
