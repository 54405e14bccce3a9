"""People who come, go, and look down at their phones."""

from playwright.sync_api import expect

from tests.support.party import begin


def test_each_phone_says_its_team_what_to_do_and_who_acts_next(party, server):
    ann, bo, cy, _ = party.four()
    expect(cy.page.locator(".badge")).to_have_text("CyRed")
    expect(bo.page.locator(".badge")).to_have_text("BoBlue")
    ann.tap("Start the game")
    cy.sees("Waiting for Blue to choose a number")
    bo.tap("Number 2")
    ann.sees("You explain!")
    cy.sees("Get ready to guess")
    bo.sees("Waiting for Ann to turn the timer")
    ann.tap("Turn the timer")
    cy.sees("Guess now!")
    bo.sees("Don't guess. Listen for mistakes!")
    bo.sees("Then Bo explains for Blue")
    server.skip(60)
    bo.sees("Everyone, guess now!")
    ann.tap("Nobody")
    cy.sees("Waiting for Ann to confirm")


def test_when_the_host_and_explainer_is_gone_a_new_host_hands_the_turn_on(party, server):
    ann, bo, cy, _ = party.four()
    known = begin(ann, bo)
    ann.page.close()
    cy.sees("Ann's phone is away.")
    server.skip(10)
    bo.tap("Hand the turn on, or pass it")
    bo.tap("Hand the turn to Cy")
    cy.tap("Turn the timer")
    assert cy.word() != known
    assert cy.seconds_left() <= 50
    bo.menu("Pass Red's turn")
    bo.tap("Confirm")
    cy.sees("Choose Blue's number")


def test_a_host_who_leaves_hands_over_the_room(party):
    ann, cy = party.two_phones()
    ann.menu("Leave the room")
    ann.page.get_by_role("dialog").get_by_role("button", name="Leave the room").click()
    ann.sees("Host a game")
    cy.sees("You're the host now.")
    expect(cy.button("Settings")).to_be_visible()


def test_a_team_with_no_guesser_is_told_and_a_latecomer_fills_the_gap(party):
    ann, cy = party.two_phones()
    word = begin(ann)
    cy.menu("Leave the room")
    cy.page.get_by_role("dialog").get_by_role("button", name="Leave the room").click()
    ann.sees("Red has nobody to guess")
    expect(ann.card).to_have_count(0)
    expect(ann.button("Turn the timer")).to_have_count(0)
    expect(ann.button("Pass Red's turn")).to_be_visible()

    late = party.guest(ann.code, "Eve")
    late.sees("Get ready to guess")
    ann.tap("Turn the timer")
    expect(ann.card).to_have_text(word)


def test_a_player_changes_team_in_mid_game_and_explains_for_it(party):
    ann, cy = party.two_phones()
    ann.add("Eve")
    ann.tap("Start the game")
    cy.menu("Players")
    cy.tap("Join Blue")
    cy.tap("Close")
    expect(cy.page.locator(".badge")).to_have_text("CyBlue")
    for team, explainer in (
        ("Red", "Ann"),
        ("Blue", "Bo"),
        ("Red", "Eve"),
        ("Blue", "Di"),
        ("Red", "Ann"),
    ):
        ann.tap("Number 1")
        cy.sees(f"Waiting for {explainer} to turn the timer")
        ann.menu(f"Pass {team}'s turn")
    ann.tap("Number 1")
    cy.sees("You explain!")


def test_names_stay_text_and_twins_are_told_apart(party):
    host = party.host("Sam")
    tv = party.television(host.code)
    twin = party.guest(host.code, "sam")
    expect(twin.page.locator(".badge bdi")).to_have_text("sam 2")
    odd = ["<img src=x onerror=a()>", "{team} $& 🎉👩‍👩‍👧", "مريم 1"]
    for name in odd:
        host.add(name)
    expect(tv.page.locator(".seat bdi")).to_have_text(["Sam", odd[0], odd[2], "sam 2", odd[1]])
    host.tap("Start the game")
    for name in odd:
        expect(tv.page.locator(".standings")).to_contain_text(name)
    expect(tv.page.locator(".standings")).to_contain_text("\u2068مريم 1\u2069")
    expect(tv.page.locator("img:not(.qr)")).to_have_count(0)
