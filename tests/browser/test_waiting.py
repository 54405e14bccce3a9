"""Nobody holds the table up, and nothing that was said aloud is lost."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, PHONE
from tests.support.dice import WORDS, call, letters
from tests.support.party import Party, begin
from tests.support.relay import Relay

pytestmark = pytest.mark.full


def test_the_others_play_on_when_the_host_and_explainer_does_nothing(party, server):
    ann, bo, cy, _ = party.four()
    ann.set(spaces=2)
    ann.tap("Start the game")
    bo.tap("Number 4")
    cy.sees("Get ready to guess")
    expect(cy.button("Take the turn")).to_have_count(0)
    server.skip(30)
    cy.sees("Still waiting for Ann.")
    expect(bo.button("Take the turn")).to_have_count(0)
    cy.tap("Take the turn")
    cy.tap("Turn the timer")
    cy.mark("Correct")
    cy.mark("Correct")
    server.skip(60)
    cy.mark("Nobody")
    bo.sees("Waiting for Cy to confirm")
    server.skip(30)
    bo.tap("Confirm")
    bo.sees("The host can start a rematch")
    server.skip(30)
    bo.tap("Play again")
    ann.is_in("choosing")


def test_a_closed_page_and_a_player_who_steps_out_are_passed_over(party, server):
    ann, bo, cy, di = party.four()
    bo.page.close()
    ann.sees("away")
    server.skip(30)
    cy.menu("Step out for a while")
    cy.sees("You've stepped out. Your seat is kept.")
    ann.tap("Start the game")
    for team, name in (("Red", "Ann"), ("Blue", "Di"), ("Red", "Ann")):
        expect(cy.page.locator(".notice")).to_contain_text(f"{team}'s turn")
        (ann if team == "Blue" else di).tap("Number 1")
        cy.sees(f"Waiting for {name} to turn the timer")
        ann.menu(f"Pass {team}'s turn")
    cy.tap("Count me in")
    expect(cy.button("Count me in")).to_have_count(0)
    ann.menu("Pass Blue's turn")
    di.tap("Number 1")
    cy.sees("You explain!")


def test_a_ninth_sits_out_of_dice(party):
    ann = party.host("Ann")
    for n in range(7):
        ann.add(f"Friend {n}")
    ida = party.guest(ann.code, "Ida")
    ann.tap(re.compile("^Alias Dice"))
    ann.sees("Alias Dice seats eight at most")
    ann.page.locator(".offer").get_by_role("button", name="Ida").click()
    ann.tap("Start the game")
    ida.sees("The game is full, so you sit out.")
    ida.sees("Find a word!")
    expect(ida.button("ALIAS!")).to_have_count(0)


def test_a_dead_link_leads_to_one_new_room(party):
    ann, bo = party.open("BCDFGHJ"), party.open("BCDFGHJ")
    bo.sees("There's no room with that code.")
    ann.tap("Meet at this link")
    ann.add("Ann")
    bo.tap("Meet at this link")
    bo.join("Bo")
    ann.sees("Bo")
    assert ann.code == bo.code == "BCDFGHJ"


@pytest.mark.parametrize("has_open_word", [True, False])
def test_a_correct_that_the_bell_overtook_is_put_right_in_one_tap(
    far_party, relay, server, has_open_word
):
    body = {"players": list("ABCD"), "settings": {"classic": {"open_word": has_open_word}}}
    phone = far_party.host_of(server.json("/api/rooms", body))
    word = begin(phone)
    phone.is_settled()
    relay.stall()
    phone.tap("Correct")
    server.skip(60)
    relay.cut()
    relay.flow()
    phone.sees(f"Your Correct for “{word}” arrived too late.")
    phone.tap("Count it")
    phone.sees("Red moves 1 forward")
    expect(phone.button("Count it")).to_have_count(0)


CALL_AFTER = """(ms) => new MutationObserver((_, observer) => {
    const button = document.querySelector("[data-phase=searching] .button.alias");
    if (button) observer.disconnect(), setTimeout(() => button.click(), ms);
}).observe(document.body, { childList: true, subtree: true })"""


def test_a_far_phone_that_calls_sooner_wins(browser, party, server):
    settings = {"game": "dice", "dice": {"check_words": False}}
    with Relay(server.port, delay=0.18) as relay, closing(Party(browser, relay.port)) as abroad:
        ann = party.host_of(server.json("/api/rooms", {"players": ["Ann"], "settings": settings}))
        near, far = party.guest(ann.code, "Near"), abroad.guest(ann.code, "Far")
        callers = []
        # Its call arrives last every time. A busy computer may make it late by more, once.
        while "Far" not in callers and len(callers) < 3:
            near.page.evaluate(CALL_AFTER, 2250)
            far.page.evaluate(CALL_AFTER, 2000)
            ann.tap("Start the game")
            callers.append(ann.shown("called ALIAS").first.inner_text().split()[0])
            ann.menu("End the game")
            ann.tap("End the game")
            far.sees("Waiting for Ann to start the game")
    assert callers[-1] == "Far"


def test_in_typed_dice_the_last_word_can_be_put_right_during_the_next(party, server):
    settings = {"game": "dice", "typed": True, "dice": {"discs": True}}
    ann = party.host_of(server.json("/api/rooms", {"players": ["Ann"], "settings": settings}))
    bo, cy = party.guest(ann.code, "Bo"), party.guest(ann.code, "Cy")
    ann.tap("Start the game")
    first, second = WORDS.best_in(letters(ann), 2)
    call(bo, first)
    cy.type(bo.secret())
    call(cy, second)
    cy.secret()
    bo.tap(re.compile("^It fits"))
    ann.sees("which fit the disc")
    for screen, button in ((ann, "Change"), (cy, "Object")):
        expect(screen.button(button)).to_be_in_viewport()
        expect(screen.box).to_be_in_viewport()


@pytest.mark.parametrize("size", [(600, 880), (768, 950), (820, 1100)])
def test_an_upright_tablet_with_eight_players_and_discs_has_a_readable_board(party, server, size):
    settings = {"game": "dice", "dice": {"discs": True}}
    room = server.json(
        "/api/rooms", {"players": list("ABCDEFGH"), "settings": settings, "start": True}
    )
    kind = PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))}
    tablet = party.host_of(room, kind)
    for player, phase in ("A", "explaining"), ("B", "searching"), ("C", "explaining"):
        tablet.is_settled()
        tablet.page.locator(".button.own", has_text=re.compile(f"^{player}")).click()
        tablet.is_in(phase)
        track = tablet.page.locator(".board svg > g").first.bounding_box()
        assert track["width"] > size[0] / 2


def test_the_teacher_opens_a_table_corrects_it_and_keeps_each_games_results(party, server):
    settings = {"game": "together", "table_size": 2, "host_only": True}
    settings |= {"language": "es", "learning": True}
    teacher = party.host_of(server.json("/api/rooms", {"settings": settings}), LAPTOP)
    ann, bo = party.guest(teacher.code, "Ann"), party.guest(teacher.code, "Bo")
    teacher.tap("Start the game")
    ann.tap("Turn the timer")
    corrected, missed = ann.mark("Skip"), ann.mark("Skip")
    server.skip(60)
    ann.mark("Correct")
    teacher.sees("Review")
    teacher.tap("Open table 1, with its teams and its review")
    teacher.amend(corrected, "Correct")
    teacher.tap("Confirm")
    bo.sees("Turn 2 of 8")
    teacher.page.reload()
    teacher.tap("End")
    teacher.tap("End the game")
    for screen in (teacher, bo):
        expect(screen.page.get_by_role("img", name="Everyone is on 1.")).to_be_visible()

    teacher.tap("Play again")
    bo.tap("Turn the timer")
    later = bo.mark("Skip")
    bo.page.get_by_role("button", name="Menu").click()
    bo.tap("Leave the room")
    bo.page.get_by_role("dialog").get_by_role("button", name="Leave the room").click()
    teacher.sees("This table needs another pupil.")
    teacher.tap("End")
    teacher.tap("End the game")
    ann.tap("The lesson's words")
    expect(ann.page.locator(".learnt .missed b")).to_have_text([missed, later])
    teacher.tap("Progress")
    expect(teacher.page.locator(".chart bdi")).to_have_text([later])
    teacher.page.get_by_role("dialog").get_by_label("Game").select_option("1")
    expect(teacher.page.locator(".chart bdi").first).to_have_text(missed)
    expect(teacher.page.locator(".chart b")).to_have_text(["1/1", "0/1", "0/1"])
    teacher.tap("Delete this game's results")
    teacher.tap("Delete")
    expect(ann.page.locator(".learnt .missed b")).to_have_text([later])
