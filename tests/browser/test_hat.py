"""The Hat, to its winner."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect


def choose_the_hat(host, words_each):
    host.tap(re.compile("^The Hat"))
    host.tap("Settings")
    field = host.page.get_by_role("spinbutton", name="Words for each player")
    field.fill(str(words_each))
    field.blur()
    host.sees(f"{words_each} word")
    host.tap("Done")


def put_in(player, word):
    player.page.get_by_label("Your secret word").fill(word)
    player.tap("Put in")
    expect(player.page.get_by_label("Your secret word")).to_have_value("")


def explain(explainer, *marks):
    explainer.tap("Turn the timer")
    return [explainer.mark(mark) for mark in marks]


@pytest.mark.full
def test_four_phones_and_a_television(party, server):
    ann, bo, cy, di = phones = party.four()
    tv = party.television(ann.code)
    choose_the_hat(ann, 1)
    secrets = ["Aunt Wilma", "moon boots", "Zorblat", "tax return"]
    for phone, word in zip(phones, secrets, strict=True):
        put_in(phone, word)
    tv.sees("4 words in the hat")
    ann.tap("Start the game")

    # Red skips one word, gets two, and is cut short on the fourth, which Di doubts.
    tv.sees("Round 1: Explain")
    skipped, _, second = explain(ann, "Skip", "Correct", "Correct")
    expect(tv.page.locator(".big-word")).to_have_text(second)
    tv.sees("2 in a row!")
    tv.sees("0 → 2")
    in_hand = ann.word()
    di.tap("Mistake?")
    server.skip(30)
    ann.sees(in_hand)
    for screen in (cy, tv):
        screen.sees("Mistake? Called by Di")
    ann.tap("Confirm")
    bo.is_in("ready")
    for word in (skipped, in_hand):
        others = [each for each in (bo, cy, di, tv) if each is not phones[secrets.index(word)]]
        assert not any(word in "".join(each.received) for each in others)

    # Blue empties the hat, through a pause and an undo, and so begins the second round.
    (first,) = explain(bo, "Correct")
    cy.tap("Pause")
    expect(bo.card).to_have_count(0)
    bo.tap("Resume")
    bo.tap(f"Undo “{first}”")
    expect(bo.card).to_have_text(first)
    assert {bo.mark("Correct"), bo.mark("Correct")} == {skipped, in_hand}
    tv.sees("The hat is empty!")
    bo.tap("Confirm")
    tv.sees("Round 2: One word")
    explain(bo, "Correct", "Mistake")
    bo.tap("Confirm")
    explain(cy, *["Correct"] * 3)
    cy.tap("Confirm")
    cy.sees("Act it out")
    assert set(explain(cy, *["Correct"] * 4)) == set(secrets)
    cy.tap("Confirm")

    for screen in (*phones, tv):
        screen.sees("Red wins!")
    expect(tv.page.locator(".steps li")).to_have_text([re.compile("1Red 9"), re.compile("2Blue 3")])
    di.tap("Highlights")
    picture = Image.open(io.BytesIO(di.download("Save as a picture"))).convert("RGB")
    colours = {colour for _, colour in picture.getcolors(picture.width * picture.height)}
    assert {(0xCF, 0x3A, 0x30), (0x26, 0x70, 0xD2)} < colours


def test_on_one_device(party, server):
    phone = party.one_device()
    choose_the_hat(phone, 1)
    put_in(phone, "Aunt Wilma")
    expect(phone.shown("Aunt Wilma")).to_have_count(0)
    phone.tap("Start the game")
    phone.sees("Pass this device to Player 1")
    explain(phone, "Correct")
    in_hand = phone.word()
    server.skip(30)
    phone.sees("The last word (secret)")
    expect(phone.shown(in_hand)).to_have_count(0)
    phone.tap("Show the card")
    phone.sees(in_hand)
    phone.tap("Confirm")
    phone.sees("Pass this device to Player 2")
    for words in (3, 4, 4):
        last_round = explain(phone, *["Correct"] * words)
        phone.tap("Confirm")
    assert "Aunt Wilma" in last_round
    phone.sees("Blue wins!")
    expect(phone.page.locator(".scores li")).to_have_text(["1", "11"])
