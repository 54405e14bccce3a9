"""Small things that people do at the wrong moment."""

import re

import pytest
from playwright.sync_api import expect

from aliasgame.bots.explainer import has_clues
from tests.support.chromium import TABLET
from tests.support.dice import WORDS, call, letters
from tests.support.party import begin

pytestmark = pytest.mark.full


def open_dice(party, server, names, kind=None, **more):
    settings = {"game": "dice", **more.pop("settings", {})}
    room = server.json("/api/rooms", {"settings": settings, "players": names, **more})
    return party.host_of(room, *[kind] if kind else [])


def test_a_pasted_link_is_taken_as_its_code(party):
    code = party.host("Ann").code
    for link in (f" {party.url}{code} ", f"https://games.test/alias/{code.lower()}/?tv"):
        guest = party.open()
        guest.page.get_by_label("Room code").fill(link)
        guest.tap("Join")
        guest.sees("Already here: Ann")


def test_the_menu_can_be_closed_while_offline(party):
    ann = party.host("Ann")
    ann.tap("Menu")
    ann.page.context.set_offline(True)
    ann.sees("Connection lost")
    ann.tap("Close")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_six_against_two_is_offered_even_teams(party, server):
    room = server.json("/api/rooms", {"players": list("ABCDEFGH")})
    ann = party.host_of(room)
    expect(ann.button("Start the game")).to_be_visible()
    expect(ann.button("Even the teams")).to_have_count(0)
    for name in "BD":
        ann.tap(re.compile(f"^{name}\\b"))
        ann.page.get_by_role("dialog").get_by_role("button", name="Red").click()
    ann.tap("Even the teams")
    for team in ("Red", "Blue"):
        expect(ann.page.get_by_role("region", name=team).locator(".seat")).to_have_count(4)
    expect(ann.button("Even the teams")).to_have_count(0)


def test_an_explainer_is_told_that_a_name_waits(party):
    ann, cy = party.two_phones()
    word = begin(ann)
    ann.menu("Players")
    ann.add(word[:24])
    ann.sees("The name will show after this turn.")
    assert f'"{word[:24]}"' not in "".join(cy.received)


def test_the_last_round_shows_on_every_screen_until_it_is_taken_back(party):
    ann, cy = party.two_phones()
    ann.tap("Start the game")
    ann.menu("Call the last round")
    ann.tap("Call the last round")
    for screen in (ann, cy):
        screen.sees("Last round! The pawn furthest on wins.")
    ann.menu("Take the last round back")
    expect(cy.page.locator(".last-round")).to_have_count(0)


def test_a_leaver_keeps_their_name_after_a_reload(party, server):
    ann = open_dice(party, server, ["Ann", "Di", "Ed"])
    bo = party.guest(ann.code, "Bo")
    ann.tap("Start the game")
    call(bo, WORDS.best_in(letters(bo), 1)[0])
    bo.tap("Mistake")
    bo.menu("Leave the room")
    bo.tap("Leave the room")
    expect(ann.page.locator(".piece")).to_have_count(3)
    ann.page.reload()
    ann.sees(re.compile("A mistake on Bo's .* The pawn stays on Start."))


def test_two_on_one_device_play_dice_with_a_computer(party, server):
    server.bot_manager.speed = 1e-3
    ann = open_dice(party, server, ["Ann", "Bo"], TABLET, bots=["hard"], start=True)
    word = next(each for each in WORDS.best_in(letters(ann), 100) if has_clues("en", each))
    ann.page.get_by_label("Who is calling?").select_option(label="Bo")
    call(ann, word)
    ann.sees("Bo explains")
    assert ann.secret() == word
    for bots in server.bot_manager._bots.values():
        for bot in bots.values():
            bot._speed = 12
    ann.type("you know the one")
    expect(ann.page.locator(".guess").first).to_be_visible()


def test_the_rest_of_a_secret_word_is_sent_as_no_guess(party, server):
    ann = open_dice(party, server, ["Ann"], settings={"typed": True})
    bo, _ = party.guest(ann.code, "Bo"), party.guest(ann.code, "Cy")
    ann.tap("Start the game")
    word = WORDS.best_in(letters(bo), 1)[0]
    # So that Bo is in mid-word however long the machine takes.
    bo.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    bo.page.get_by_label("Your word", exact=True).press_sequentially("sec")
    call(ann, word)
    expect(bo.box).to_be_focused()
    bo.page.keyboard.type("ret\n")
    bo.page.keyboard.type("meant\n")
    expect(ann.page.locator(".guess")).to_have_text([re.compile("meant")])
