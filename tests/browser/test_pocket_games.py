"""The game in a phone, after the host that it came from has stopped."""

import io
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from aliasgame.bots import explainer
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.model import in_folder
from aliasgame.words.deck import deck
from tests.support.list_files import apkg, workbook
from tests.support.party import begin
from tests.support.servers import MODEL

pytestmark = pytest.mark.full


def end_turn(phone):
    phone.skip(60)
    phone.tap("Nobody")
    phone.tap("Confirm")


@pytest.mark.parametrize(
    ("game", "result"),
    [("Alias", "Red wins!"), ("Together", "You did it!")],
)
def test_a_game_with_cards_is_killed_in_mid_turn_and_played_to_its_winner(pocket, game, result):
    pocket.play_here(game).set(spaces=2)
    pocket.tap("Start the game")
    if game == "Alias":
        pocket.tap("Number 4")
    pocket.tap("Turn the timer")
    pocket.word()
    pocket.skip(15)
    first = pocket.mark("Correct")
    in_hand, left = pocket.word(), pocket.seconds_left()

    pocket.kill_and_reopen()
    pocket.sees("The game waited for you")
    assert left - 5 <= pocket.seconds_left() <= 45
    pocket.tap("Show Player 1's card")
    assert pocket.mark("Skip") == in_hand
    pocket.tap(re.compile("^Undo"))
    expect(pocket.card).to_have_text(in_hand)
    pocket.mark("Correct")
    end_turn(pocket)
    pocket.sees(result)
    pocket.tap("Highlights")
    expect(pocket.page.get_by_role("dialog")).to_contain_text(re.compile(f"{first}|{in_hand}"))


def test_alias_dice_is_killed_in_mid_word_and_played_to_its_winner(pocket):
    pocket.play_here("Alias Dice").set(spaces=1)
    pocket.tap("Start the game")
    pocket.tap("Player 2 ALIAS!")
    pocket.sees("Player 2 explains")
    pocket.kill_and_reopen()
    pocket.tap("Resume")
    pocket.tap("Player 3 got it")
    pocket.sees("Player 2 and Player 3 share the win!")
    # With no game running, it opens on the home page.
    pocket.page.wait_for_function(
        "caches.match('playing').then((note) => note.json()).then((game) => !game)"
    )
    pocket.open().sees("Your rooms")


def test_the_hat_is_killed_in_mid_turn_and_played_to_its_winner(pocket):
    pocket.play_here("The Hat").tap("Settings")
    pocket.page.get_by_role("spinbutton", name="Words for each player").fill("1")
    for name in ("Act", "Done", "Start the game", "Turn the timer"):
        pocket.tap(name)
    words, in_hand = {pocket.mark("Correct")}, pocket.word()
    pocket.kill_and_reopen()
    pocket.tap("Show Player 1's card")
    assert pocket.word() == in_hand
    words |= {pocket.mark("Correct") for _ in range(3)}
    pocket.tap("Confirm")
    pocket.tap("Turn the timer")
    assert {pocket.mark("Correct") for _ in range(4)} == words
    pocket.tap("Confirm")
    pocket.sees("Red wins!")


def test_a_lesson_from_a_spreadsheet_and_secret_words_and_the_referee(pocket):
    pocket.play_here("Together").set(spaces=1)
    pocket.tap("Settings")
    pocket.page.get_by_role("switch", name="Lesson").click()
    pocket.tap("Done")
    pocket.tap("Own words")
    rows = [["word", "meaning"], ["handbag", "käsilaukku"], ["giraffe", "kirahvi"]]
    file = {"name": "Week.xlsx", "mimeType": "text/plain", "buffer": workbook(rows)}
    pocket.page.get_by_label("Pick a file").set_input_files(file)
    pocket.tap("Play these words")
    pocket.page.get_by_role("switch", name="Everyone adds secret words").click()
    # Which needs the encoding to be guessed.
    old = "crème brûlée\ncafé\nnaïve\npiñata\n".encode("cp1252")
    pocket.page.get_by_label("Pick a file").set_input_files({**file, "buffer": old})
    pocket.page.get_by_role("switch", name="Show the words").click()
    pocket.sees("crème brûlée")
    # Which needs SQLite and Zstandard.
    deck = apkg([("sol", "sun", "Sky"), ("luna", "moon", "Sky")], is_new=True)
    pocket.page.get_by_label("Pick a file").set_input_files({**file, "buffer": deck})
    pocket.sees("moon")
    pocket.tap("Cancel")
    pocket.tap("Done")
    for number, word in enumerate(("teapot", "igloo"), 2):
        pocket.page.get_by_label("Your secret word").fill(word)
        pocket.tap("Put in")
        pocket.tap(f"Done: pass to Player {number}")
    expect(pocket.page.locator("main")).not_to_contain_text("teapot")
    pocket.sees("2 words in the hat")

    pocket.tap("Start the game")
    pocket.tap("Turn the timer")
    word = pocket.mark("Correct")
    assert word in ("handbag", "giraffe", "teapot", "igloo")
    end_turn(pocket)
    pocket.menu("Was that allowed?")
    pocket.page.get_by_role("dialog").get_by_role("button", name=word).click()
    pocket.page.get_by_role("textbox").fill(f"two {word}s")
    pocket.page.keyboard.press("Enter")
    expect(pocket.page.locator(".answer")).to_contain_text(f"“{word}s”")
    pocket.tap("Close")
    pocket.tap("The lesson's words")
    assert word in [row[0] for row in pocket.download_rows("Download a spreadsheet (xlsx)")]


def test_a_bad_card_is_marked_kept_and_downloaded(pocket):
    pocket.play_here("Alias")
    begin(pocket)
    word = pocket.mark("Correct")
    pocket.skip(60)
    pocket.tap("Nobody")
    pocket.tap("A bad card?")
    pocket.amend(word, "Wrong")
    pocket.kill_and_reopen()
    pocket.tap("To the home page")
    pocket.tap("On this device")
    expect(pocket.page.locator(".marked-cards li")).to_contain_text(word)
    [mark] = json.loads(pocket.download("Download the marks"))["marks"]
    assert (mark["language"], mark["word"], mark["fault"]) == ("en", word, "wrong")


def test_a_language_is_fetched_when_chosen_and_until_then_only_its_cards_play(pocket, static_host):
    pocket.play_here().page.get_by_label("Words", exact=True).select_option("fr")
    pocket.sees(re.compile(r"French: waiting for a signal, with 1\.\d MB to go"))
    assert begin(pocket) in deck("fr").by_word
    pocket.menu("Was that allowed?")
    expect(pocket.page.get_by_role("dialog")).to_contain_text("French: waiting for a signal")
    pocket.tap("Close")
    pocket.menu("End the game")
    pocket.page.locator("dialog .bad").click()
    pocket.tap(re.compile("^Alias Dice"))
    pocket.sees("That needs a download, and there is no signal")

    static_host.start()
    expect(pocket.page.locator(".download")).to_have_count(0)
    static_host.stop()
    pocket.tap(re.compile("^Alias Dice"))
    pocket.tap("Start the game")
    pocket.is_in("searching")
    pocket.page.go_back()
    pocket.sees("Languages: English and French.")
    pocket.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    pocket.open().tap("Back to your game")
    pocket.sees("Paused")


def test_the_computer_plays_with_its_model_and_the_kit_is_printed(pocket, static_host):
    alone = re.compile(r"^Play now, alone.*\(\d(\.\d)? MB\)")
    pocket.tap(alone)
    pocket.sees("That needs a download, and there is no signal")
    pocket.kill_and_reopen()
    pocket.sees("The computer (English): waiting for a signal")
    static_host.start()
    pocket.tap("Print and play")
    pocket.tap("Alias Dice")
    pdf = pocket.download(re.compile(r"^Make the PDF.*MB"))
    assert "Alias Dice" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    pocket.page.keyboard.press("Escape")
    pocket.tap("On this device")
    pocket.tap(re.compile("^A sharper computer in English"))
    pocket.sees("A sharper computer in English: downloading")
    expect(pocket.page.locator(".download")).to_have_count(0, timeout=90_000)
    static_host.stop()

    pocket.open().tap(re.compile("^Play now, alone"))
    pocket.sees("You explain!")
    assert pocket.wait_for_model() == "ready"
    expect(pocket.shown("Speak instead of typing")).to_have_count(0)
    pocket.tap("Turn the timer")
    word = pocket.secret()
    pocket.type(explainer.clues_for("en", word)[0])
    expect(pocket.page.locator(".guess").first.or_(pocket.shown("+1").first)).to_be_visible()
    clues = [
        "a tall animal with a long neck",
        "Où est le café? You drink it",
        "very " * 200 + "hot",
    ]
    guessing = "await engine._bots.guesser.guess('en', [%r], top=3)"
    guessed = [pocket.python(f"','.join({guessing % clue})").split(",") for clue in clues]
    here = Guesser()
    here.use(in_folder(MODEL))
    assert [each[0] for each in guessed] == [here.guess([clue])[0] for clue in clues]

    # And it explains.
    pocket.skip(60)
    for name in ("Nobody", "Confirm", "Number 4"):
        pocket.tap(name)
    expect(pocket.page.locator(".clues bdi").first).to_be_visible()
