"""One person plays each game to its end, through the page alone.

She knows the computer's clues by heart, and explains with the deck's.
"""

import re
import time
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as Gone

from aliasgame.bots import explainer, knowledge
from aliasgame.words.deck import deck
from tests.support.dice import WORDS, letters
from tests.support.marks import needs_model
from tests.support.party import PATIENCE_MS

pytestmark = [pytest.mark.full, needs_model]

PATIENCE_SECONDS = 150
# All in one look, since the computers don't wait for her.
LOOK = """() => {
    const text = (part) => document.querySelector(part)?.textContent ?? "";
    return {
        phase: document.querySelector("main").dataset.phase,
        secret: text(".secret"),
        tally: text(".tally"),
        clues: [...document.querySelectorAll(".clues bdi")].map((clue) => clue.textContent),
        box: Boolean(document.querySelector(".type-box")),
        buttons: [...document.querySelectorAll(".panel button")].map((each) => each.textContent),
    };
}"""


class Ann:
    def __init__(self, screen, server):
        self.screen, self.server = screen, server
        self.said = set()
        self.by_clue = {}
        for name in ("descriptions.tsv", "clues.tsv"):
            for word in knowledge.lines_of("en", name):
                for clue in knowledge.written("en", name, word):
                    self.by_clue.setdefault(clue, []).insert(0, word)

    def play(self, also):
        ends = time.monotonic() + PATIENCE_SECONDS
        self.screen.page.set_default_timeout(2000)
        while (look := self.screen.page.evaluate(LOOK))["phase"] != "finished":
            assert time.monotonic() < ends, look
            with suppress(Gone):
                self.talk(look) or also(look)
            self.screen.page.wait_for_timeout(60)

    def talk(self, look):
        word, clues = look["secret"], look["clues"]
        if word:
            lines = [(word, clue) for clue in explainer.clues_for("en", word)]
        else:
            lines = [(clue, each) for clue in clues for each in self.by_clue.get(clue, ())]
        line = next((line for line in lines if line not in self.said), None)
        if line and look["box"] and not (word and clues and self.is_unanswered()):
            self.said.add(line)
            self.screen.type(line[1])
            return True
        return False

    def is_unanswered(self):
        return self.screen.page.locator(".guess").count() == 0

    def scored(self):
        """Whether she has had a word guessed, and whether she has guessed one."""
        frames = "".join(self.screen.received)
        right = (
            r'"by":"{}","text":"[^"]*","is_clue":false,"ruling":null,"near":false,"correct":true'
        )
        hers = r'"by":"p1","text":"[^"]*","is_clue":true[^\]]*' + right.format(r"p[2-4]")
        return bool(re.search(hers, frames)), bool(re.search(right.format("p1"), frames))


@pytest.fixture
def ann(party, server):
    server.bot_manager.speed = 8
    return Ann(party.open(), server)


def test_play_now_alone(ann):
    ann.screen.tap(re.compile("^Play now, alone"))
    ann.screen.sees("You explain!")

    def also(look):
        for name in ("Turn the timer", "Show the card", "Confirm", "Skip the computers' turn"):
            if name in look["buttons"]:
                return ann.screen.tap(name)
        if look["phase"] == "choosing" and "4" in look["buttons"]:
            return ann.screen.tap("Number 4")
        if look["phase"] == "open" and look["secret"]:
            return ann.screen.tap("Nobody")
        if look["secret"] and ann.screen.page.locator(".guess").count() > 5:
            return ann.screen.tap("Skip")
        # Ten words are enough for one turn of hers.
        if look["box"] and int(look["tally"].replace("−", "-") or 0) >= 10:
            ann.server.skip(60)
        return None

    ann.play(also)
    assert ann.scored() == (True, True)


def test_dice(ann):
    # Slow enough that she can beat them to a word.
    ann.server.bot_manager.speed = 1.5
    screen = ann.screen
    screen.page.get_by_role("button", name="Host a game").click()
    screen.add("Ann")
    screen.tap(re.compile("^Alias Dice"))
    for strength in ("Gentle", "Steady"):
        screen.tap("Add a computer player")
        screen.tap(strength)
    screen.sees("It explains and understands the language of the cards.")
    screen.sees("Bolt")
    screen.set(spaces=4)
    screen.tap("Start the game")
    screen.is_in("searching")
    called = set()

    def also(look):
        if "ALIAS!" in look["buttons"]:
            fitting = sorted(WORDS.words_in(letters(screen)) & deck("en").by_word.keys() - called)
            for word in fitting[:1]:
                called.add(word)
                screen.page.get_by_label("Your word", exact=True).fill(word)
                screen.tap("ALIAS!")
        elif look["phase"] == "searching":
            # She explained last, and needn't sit through their search.
            ann.server.skip(2)

    ann.play(also)
    # On a slow machine the computers can beat her to every word of so short a game.
    for _ in range(4):
        if ann.scored() == (True, True):
            break
        screen.page.set_default_timeout(PATIENCE_MS)
        screen.tap("Play again")
        screen.is_in("searching")
        ann.play(also)
    assert ann.scored() == (True, True)
