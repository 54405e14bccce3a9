"""Alias Dice, on a page."""

import re

from playwright.sync_api import expect

from aliasgame.words.dictionary import dictionary

WORDS = dictionary("en")


def letters(screen):
    dice = screen.page.locator(".bowl .die")
    expect(dice).to_have_text([re.compile(r"\w")] * 7)
    return "".join(dice.all_text_contents())


def call(screen, word):
    screen.page.get_by_label("Your word", exact=True).fill(word)
    screen.tap("ALIAS!")


def choose_dice(host, spaces, *switches):
    host.tap(re.compile("^Alias Dice"))
    host.sees("15 spaces")
    host.set(spaces=spaces)
    host.tap("Settings")
    for switch in switches:
        host.page.get_by_role("switch", name=switch).click()
    host.tap("Done")
    host.tap("Start the game")
    host.is_in("searching")
