"""Play by typing, through the page alone."""

import re

from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.dice import WORDS, call, choose_dice, letters


def start_typing(host, chooser):
    host.tap("By typing")
    host.sees("Typed ·")
    host.tap("Start the game")
    chooser.tap("Number 4")
    host.tap("Turn the timer")
    return host.secret()


def test_a_whole_game_of_alias(party, server):
    room = server.json("/api/rooms", {"settings": {"classic": {"finish": 4, "dark_spaces": [2]}}})
    ann = party.host_of(room)
    ann.add("Ann")
    bo, cy, di = (party.guest(room["code"], name) for name in ("Bo", "Cy", "Di"))
    server.deal_next("handbag", "balloon", "dog", "giraffe", "snowman", "lion", "tiger", "zebra")
    assert start_typing(ann, bo) == "handbag"

    ann.box.fill("a small bag")
    ann.sees("“bag” is part of “handbag”.")
    ann.type("<b>women</b> carry it")
    cy.sees("<b>women</b> carry it")
    bo.sees("Only Red may guess now.")
    cy.type("shopping bag")
    ann.sees("You may now use “bag”")
    expect(ann.page.locator(".guess.near")).to_contain_text("shopping bag")
    expect(cy.page.locator(".guess")).to_have_class("guess")
    assert not [frame for frame in cy.received + bo.received if "handbag" in frame]
    cy.type("handbag")

    assert ann.secret(after="handbag") == "balloon"
    expect(cy.box).to_be_focused()
    ann.type("a ball of air")
    ann.tap("Send anyway")
    di.sees("“ball” comes from the same root as “balloon”.")
    ann.type("not a gato")
    ann.tap("Send anyway")
    cy.sees("not a gato")
    expect(cy.page.locator(".feed")).not_to_contain_text("foreign")
    cy.type("dog")
    ann.secret(after="dog")
    server.skip(60)
    di.type("giraffe")

    bo.is_in("review")
    bo.sees("“gato” looks like a foreign word.")
    bo.sees("shopping bag")
    bo.amend("balloon", "Skip")
    bo.amend("balloon", "Correct")
    ann.tap("Confirm")
    ann.tap("Show the card")
    bo.is_in("stealing")
    ann.type("made of snow")
    ann.tap("Send anyway")
    cy.tap("Object")
    ann.sees("Cy objects.")
    ann.tap("Change")
    ann.tap("Blue got it")
    bo.sees("Blue got “snowman”")
    bo.type("lion")
    cy.sees("Bo got “lion”")
    cy.type("tiger")
    di.sees("Red wins!")
    di.shows_pawns(red=4, blue=3)


def test_a_whole_game_of_dice(party):
    ann = party.host("Ann")
    bo, cy = party.guest(ann.code, "Bo"), party.guest(ann.code, "Cy")
    ann.tap("By typing")
    choose_dice(ann, 3, "Category discs", "Strict: no warning before a foul")
    word = WORDS.best_in(letters(bo), 1)[0]
    call(bo, word)
    assert bo.secret() == word
    bo.type("-".join(word))
    cy.sees("spelt out or disguised")
    cy.tap("Object")
    ann.tap("Change")
    ann.tap("Cy got it")
    cy.shows_pawns(red=0, blue=1, green=1)

    word = next(other for other in WORDS.best_in(letters(cy), 2) if other != word)
    call(cy, word)
    cy.type("👀")
    ann.sees("👀")
    expect(ann.page.locator(".tiles b")).to_have_count(8)
    ann.type(word)
    cy.tap(re.compile("^It fits"))
    bo.sees("Cy wins!")


def test_on_a_phones_keyboard(party, server):
    ann = party.host("Ann", SMALL_PHONE)
    ann.add("Bo")
    cy = party.guest(ann.code, "Cy", SMALL_PHONE)
    ann.add("Di")
    server.deal_next("giraffe", "snowman")
    start_typing(ann, ann)

    # The keyboard leaves 300 px, and everything that matters is still in sight.
    for screen in (ann, cy):
        screen.box.focus()
        screen.page.set_viewport_size({"width": 320, "height": 300})
    ann.type("long neck")
    cy.type("psst")
    for screen in (ann, cy):
        for part in (".type-box input", ".clue", ".guess", "[role=timer]"):
            expect(screen.page.locator(part)).to_be_in_viewport(ratio=0.9)
    expect(ann.page.locator(".secret")).to_be_in_viewport(ratio=1)

    ann.page.locator(".guess").get_by_role("button", name="Cy").click()
    ann.tap(re.compile("^Mute"))
    cy.sees("The host has muted you.")
    expect(ann.page.locator(".guess")).to_have_count(0)
    cy.type("x" * 61)
    cy.sees("A guess can have at most 60 characters.")

    # Enter that ends an input method's composition sends nothing.
    cy.box.fill("")
    keys = cy.page.context.new_cdp_session(cy.page)
    keys.send("Input.imeSetComposition", {"text": "gira", "selectionStart": 4, "selectionEnd": 4})
    cy.page.keyboard.press("Enter")
    expect(cy.box).to_have_value("gira")
    keys.send("Input.insertText", {"text": "Giraffe "})
    cy.page.keyboard.press("Enter")
    assert ann.secret(after="giraffe") == "snowman"


def test_was_that_allowed(party, server):
    phone = party.one_device()
    server.deal_next("snowman")
    phone.tap("Start the game")
    phone.tap("Number 4")
    phone.tap("Turn the timer")
    phone.word()
    server.skip(60)
    phone.tap("Nobody")
    phone.tap("Was that allowed?")
    for said, answer in (("it was snowing", "is part of “snowman”"), ("Olaf", "Allowed.")):
        phone.page.get_by_label("What was said?").fill(said)
        phone.tap("Ask the referee")
        phone.sees(answer)

    phone.tap("Close")
    phone.menu("End the game")
    phone.tap("End the game")
    choose_dice(phone, 5)
    phone.page.locator(".huddle .button").first.click()
    phone.tap("Give up")
    phone.tap("Was that allowed?")
    phone.page.get_by_label("The word").fill("mouse")
    phone.page.get_by_label("What was said?").fill("three blind mice")
    phone.tap("Ask the referee")
    phone.sees("“mice” is a form of “mouse”.")


def test_a_long_feed_comes_in_patches_and_is_whole_on_the_page(party, server):
    ann = party.host_of(server.json("/api/rooms", {"players": ["Ann"]}))
    bo, cy, _ = (party.guest(ann.code, name) for name in ("Bo", "Cy", "Di"))
    server.deal_next("giraffe")
    start_typing(ann, bo)
    for n in range(20):
        server.skip(1)
        cy.type(f"a rather long guess that is far from right, number {n}")
        ann.sees(f"number {n}")
    expect(ann.page.locator(".guess")).to_have_count(20)
    assert '"patch"' in "".join(ann.received)
    cy.type("giraffe")
    ann.secret(after="giraffe")
