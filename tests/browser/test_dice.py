"""Alias Dice through the page alone. Only the waiting is cut short, by the server's clock."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE, TABLET
from tests.support.dice import WORDS, call, choose_dice, letters

COUNT_TUMBLES = """() => {
    window.tumbles = 0;
    addEventListener("animationstart", (event) => tumbles += event.animationName === "tumble");
}"""


def tap_out(screen, word):
    """Builds the word from the dice, and the joker where they lack a letter."""
    for letter in word:
        die = screen.page.locator(f'.bowl .die[aria-pressed="false"][aria-label="{letter}"]')
        if die.count():
            die.first.click()
        else:
            screen.tap("Joker")
            screen.page.get_by_role("dialog").get_by_role("button", name=letter, exact=True).click()
    expect(screen.page.get_by_label("Your word", exact=True)).to_have_value(word)


def with_the_joker(roll):
    return next(word for word in WORDS.best_in(roll, 100) if set(word) - set(roll))


def test_three_phones_and_a_television(party, server):
    ann = party.host("Ann")
    bo, cy = party.guest(ann.code, "Bo"), party.guest(ann.code, "Cy")
    tv = party.television(ann.code)
    choose_dice(ann, 4, "Category discs")
    roll = letters(tv)
    assert letters(bo) == roll

    # A refused word, whose reason only its caller sees.
    call(bo, "zzqq")
    bo.sees(re.compile(r"That needs \d jokers"))
    assert "jokers" not in "".join(cy.received + tv.received)
    bo.tap("Clear the word")

    # A word tapped out on the dice, which fits the disc.
    word = with_the_joker(roll)
    tap_out(bo, word)
    for screen in (bo, cy):
        screen.page.evaluate(COUNT_TUMBLES)
    bo.tap("ALIAS!")
    expect(bo.page.get_by_role("heading", name=word)).to_be_visible()
    for other in (ann, cy, tv):
        other.sees("Bo called ALIAS")
        assert f'"word":"{word}"' not in "".join(other.received)
    bo.page.get_by_role("switch", name="It fits").click()
    bo.tap("Cy got it")
    tv.shows_pawns(red=0, blue=2, green=1)
    tv.sees(f"Cy got Bo's “{word}”, which fit the disc.")
    bo.sees("You explained last")
    assert letters(tv) == roll
    bo.is_settled()
    assert [screen.page.evaluate("tumbles") for screen in (bo, cy)] == [0, 0]

    # A mistake costs a step and rolls again, and the words that were missed are shown.
    call(cy, word)
    cy.sees("already been played")
    another = next(w for w in WORDS.best_in(roll, 5) if w != word)
    played = {word, another}
    call(cy, another)
    disc = tv.page.locator(".disc").inner_text()
    cy.tap("Mistake")
    tv.shows_pawns(red=0, blue=2, green=0)
    expect(tv.page.locator(".disc")).not_to_have_text(disc)
    missed = set(tv.page.locator(".missed li").all_text_contents())
    assert missed
    assert missed <= set(WORDS.best_in(roll, 100)) - played

    # Nobody finds a word in 30 seconds.
    roll, disc = letters(tv), tv.page.locator(".disc").inner_text()
    server.skip(30)
    expect(tv.page.locator(".disc")).not_to_have_text(disc)
    assert letters(tv) != roll

    # The table overrules the disc, and Bo needs one more word.
    first, second = [w for w in WORDS.best_in(letters(tv), 5) if w not in played][:2]
    call(ann, first)
    ann.page.get_by_role("switch", name="It fits").click()
    ann.tap("Bo got it")
    tv.shows_pawns(red=2, blue=3)
    cy.tap("Object")
    tv.sees("Cy objects")
    ann.tap("Change")
    ann.page.get_by_role("switch", name="It fits").click()
    tv.shows_pawns(red=1, blue=3)
    call(bo, second)
    bo.tap("Cy got it")
    for screen in (ann, bo, cy, tv):
        screen.sees("Bo wins!")

    # The room goes on to the other game with the same people.
    ann.tap("Back to the lobby")
    ann.tap(re.compile("^Alias In teams"))
    expect(tv.page.get_by_role("region", name="Red")).to_contain_text("Cy")


def test_one_tablet_flat_on_the_table(party, server):
    tablet = party.one_device(TABLET)
    choose_dice(tablet, 2)
    for side in ("bottom", "left", "top", "right"):
        expect(tablet.page.locator(f".edge.{side} button")).to_have_count(1)

    # Two hands come down at once.
    tablet.is_settled()
    boxes = [tablet.button(f"Player {n} ALIAS!").bounding_box() for n in (2, 4)]
    fingers = [{"x": b["x"] + 20, "y": b["y"] + 20, "id": n} for n, b in enumerate(boxes)]
    touch = tablet.page.context.new_cdp_session(tablet.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers[:1]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(tablet.page.get_by_role("heading", name="Player 2 explains")).to_be_visible()
    tablet.tap("Player 3 got it")
    tablet.shows_pawns(blue=1, green=1, yellow=0)
    expect(tablet.button("Player 2 waits")).to_be_disabled()

    tablet.tap("Player 1 ALIAS!")
    tablet.is_in("explaining")
    server.skip(60)
    tablet.sees("The time ran out on Player 1's word.")
    tablet.tap("Player 3 ALIAS!")
    tablet.tap("Player 2 got it")
    tablet.sees("Player 2 and Player 3 share the win!")

    # It was the wrong button.
    tablet.tap("Change")
    tablet.tap("Player 4 got it")
    tablet.sees("Player 3 wins!")
    tablet.shows_pawns(red=0, blue=1, green=2, yellow=1)


@pytest.fixture
def phones(party, far_party):
    """Ann is the host, Bo and Cy share a phone, and Di's reaches the server through the relay."""
    ann = party.host("Ann")
    party.guest(ann.code, "Bo").add("Cy")
    return ann, far_party.guest(ann.code, "Di")


def test_whoever_loses_the_race_to_call_sees_who_was_first(phones, relay):
    ann, di = phones
    choose_dice(ann, 5, "Word check")
    di.is_settled()
    ann.is_settled()
    relay.stall()
    di.tap("ALIAS!")
    ann.tap("ALIAS!")
    ann.sees("Explain your word")
    relay.flow()
    di.sees("Close! Ann was first")


def test_a_word_that_the_dictionary_lacks_is_left_to_the_table(phones):
    ann, di = phones
    choose_dice(ann, 5)
    call(di, letters(di) + "q")
    di.tap("Play it anyway")
    di.tap("Ann got it")
    ann.sees("isn't in the dictionary. Does the table accept it?")
    ann.shows_pawns(red=1, yellow=1)
    di.sees("The host settles it")
    ann.tap("Reject")
    di.shows_pawns(red=0, yellow=0)


def test_a_deserted_game_says_that_it_is_waiting_and_fits_a_small_phone(party, server):
    room = server.json(
        "/api/rooms", {"players": ["Ann"], "settings": {"game": "dice", "dice": {"discs": True}}}
    )
    ann = party.host_of(room, SMALL_PHONE)
    party.guest(room["code"], "Bo").add("Cy")
    ann.tap("Start the game")
    for part in (".alias", ".joker", ".disc", ".board"):
        expect(ann.page.locator(part)).to_be_in_viewport(ratio=1)
    server.skip(90)
    ann.sees("Nobody has called for three rolls")
    expect(ann.page.locator(".bowl")).to_have_text("")
    ann.tap("Resume")
    assert len(letters(ann)) == 7


def test_a_small_phone_with_two_seats_can_name_any_of_seven_guessers(party, server):
    room = {"players": ["Ann", "Bo"], "settings": {"game": "dice", "dice": {"discs": True}}}
    phone = party.host_of(server.json("/api/rooms", room), SMALL_PHONE)
    others = party.guest(phone.code, "Cy")
    for name in ("Di", "Eve", "Flo", "Gus", "Hal"):
        others.add(name)
    phone.tap("Start the game")
    phone.tap("Bo ALIAS!")
    others.sees("Bo called ALIAS")
    expect(phone.button("Hal got it")).to_be_in_viewport(ratio=1)
    phone.tap("Hal got it")
    others.tap("Cy ALIAS!")
    others.is_in("explaining")
    others.page.close()
    phone.sees("Cy's phone is away.")
    phone.tap("Give up Cy's word")
    phone.is_in("searching")


def test_the_search_can_be_given_longer(party, server):
    room = {"players": ["Ann", "Bo", "Cy"], "settings": {"game": "dice"}}
    phone = party.host_of(server.json("/api/rooms", room))
    phone.tap("Settings")
    phone.page.get_by_role("spinbutton", name="Seconds to find a word").fill("120")
    phone.tap("Done")
    phone.sees("120 s to find a word")
    phone.tap("Start the game")
    assert 90 < phone.seconds_left() <= 120
