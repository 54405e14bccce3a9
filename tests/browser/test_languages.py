"""Other languages, lessons and a table's own words, through the page alone."""

import csv
import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError as Gone
from playwright.sync_api import expect

import aliasgame.server
from aliasgame.words.deck import deck, languages, words_in_play
from aliasgame.words.dictionary import dictionary
from tests.support.chromium import SMALL_PHONE
from tests.support.dice import letters
from tests.support.list_files import workbook
from tests.support.party import begin
from tests.support.solo import word_for

pytestmark = pytest.mark.full


def catalogue(code):
    """What the page calls things in that language."""
    files = (Path(aliasgame.server.__file__).parent / "static").glob(f"*-{code}.json")
    texts = {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}
    return lambda key, **blanks: texts[key].format(**blanks)


def open_room(party, server, settings, names, **options):
    room = server.json("/api/rooms", {"settings": settings, "players": names})
    return party.host_of(room, **options)


def join(party, code, name, locale):
    t, guest = catalogue(locale[:2]), party.open(code, locale=locale)
    guest.page.get_by_label(t("join.name")).fill(name)
    guest.tap(t("join.go"))
    expect(guest.page.locator(".badge")).to_be_visible()
    return guest


def test_alias_in_russian(party, server):
    t, phone = catalogue("ru"), party.open("", SMALL_PHONE, locale="ru-RU")
    phone.tap(re.compile(f"^{t('home.one')}"))
    expect(phone.page.locator("html")).to_have_attribute("lang", "ru")
    phone.tap(t("settings"))
    for spaces, said in ((5, "5 клеток"), (21, "21 клетка"), (2, "2 клетки")):
        field = phone.page.get_by_role("spinbutton", name=t("rules.finish"))
        field.fill(str(spaces))
        field.blur()
        expect(phone.page.locator(".summary")).to_contain_text(said)
    for key in ("settings.done", "lobby.start"):
        phone.tap(t(key))
    phone.tap(t("choose.number", n=4))
    phone.tap(t("ready.go"))
    assert {phone.mark(t("card.correct")) for _ in "12"} <= deck("ru").by_word.keys()
    server.skip(60)
    phone.tap(t("card.giveUp"))
    phone.tap(t("review.confirm"))
    phone.is_in("finished")

    # Each player can change it, and it is remembered.
    phone.tap(t("menu"))
    phone.page.get_by_label(t("language")).select_option("en")
    phone.page.get_by_role("dialog", name="Menu").wait_for()
    phone.page.reload()
    phone.sees("Red wins!")


def test_dice_in_finnish(party, server):
    settings = {"game": "dice", "language": "fi", "dice": {"finish": 1, "discs": True}}
    t, ann = catalogue("fi"), open_room(party, server, settings, ["Ann"], locale="fi-FI")
    bo, cy = (join(party, ann.code, name, "fi-FI") for name in ("Bo", "Cy"))
    ann.tap(t("lobby.start"))
    word = dictionary("fi").best_in(letters(bo), 1)[0]
    bo.tap(t("dice.joker"))
    expect(bo.page.locator(".alphabet")).to_contain_text("äö")
    bo.tap(t("close"))
    bo.page.get_by_label(t("dice.word"), exact=True).fill(word.upper())
    bo.tap(t("dice.call"))
    cy.sees(t("dice.called", name="Bo"))
    bo.tap(t("card.gotIt", team="Cy"))
    ann.is_in("finished")
    ann.sees(word)


def test_a_typed_spanish_lesson_with_an_english_and_a_german_guesser(party, server):
    ann = open_room(party, server, {"typed": True, "classic": {"finish": 1}}, ["Ann", "Di"])
    ann.page.get_by_label("Words", exact=True).select_option("es")
    ann.tap("Settings")
    ann.page.get_by_role("switch", name="Lesson").click()
    ann.tap("Done")
    cy = join(party, ann.code, "Cy", "en-GB")
    de, bo = catalogue("de"), join(party, ann.code, "Bo", "de-AT")
    expect(bo.page.get_by_label(de("lesson.language", name="Bo"))).to_have_value("de")
    server.deal_next("perro", "gato", "caballo")
    for name in ("Start the game", "Number 4", "Turn the timer", "Peek at the meaning"):
        ann.tap(name)
    ann.sees("Hund")
    ann.type("es un dog")
    ann.sees("“dog” is “perro” in another language.")
    ann.type("un animal que ladra")
    bo.sees("un animal que ladra")
    cy.type("a dog")
    ann.secret(after="perro")
    ann.tap("Skip")
    ann.secret(after="gato")
    server.skip(60)
    bo.type("das Pferd")
    expect(bo.page.locator(".review .meaning")).to_have_text(["Hund", "Katze", "Pferd"])
    expect(cy.page.locator(".review .meaning")).to_have_text(["dog", "cat", "horse"])
    ann.tap("Confirm")

    bo.tap(de("learnt"))
    expect(bo.page.locator(".learnt b")).to_have_text(["gato", "perro", "caballo"])
    with bo.page.expect_download() as download:
        bo.tap(de("download.anki"))
    cards = download.value.path().read_text("utf-8").splitlines()[3:]
    word, meanings, mark = next(csv.reader(cards, "excel-tab"))
    assert (word, meanings.split(", ")[0], mark) == ("gato", "Katze", "missed")
    for name in ("The lesson's words", "Play the 1 missed word", "Number 4"):
        ann.tap(name)
    cy.tap("Turn the timer")
    assert cy.secret() == "gato"


def test_a_teacher_who_speaks_the_cards_language_sees_the_pupils_translations(party, server):
    settings = {"game": "together", "learning": True, "language": "es", "classic": {"finish": 1}}
    t, ann = catalogue("es"), open_room(party, server, settings, ["Ann"], locale="es")
    ann.page.get_by_label(t("lesson.language", name="Ann")).select_option("es")
    join(party, ann.code, "Bo", "de-DE")
    server.deal_next("perro")
    for key in ("lobby.start", "ready.go"):
        ann.tap(t(key))
    ann.mark(t("card.correct"))
    server.skip(60)
    for key in ("card.giveUp", "review.confirm", "learnt"):
        ann.tap(t(key))
    expect(ann.page.locator(".learnt li", has_text="perro")).to_contain_text("Hund")


def test_a_game_from_a_spreadsheet_which_is_kept_for_next_time(party, server):
    ann = open_room(party, server, {"classic": {"finish": 3}}, ["Ann", "Bo", "Cy", "Di"])
    words = ["'=SUM(A1:A2)x", "<i>comet</i> & co", "nebula"]
    rows = [
        ["Space"],
        [],
        ["No", "Hint", "Word"],
        *([n, f"hint {w}", w] for n, w in enumerate(words)),
    ]
    file = {"name": "Space.xlsx", "mimeType": "text/plain", "buffer": workbook([*rows, rows[-1]])}
    ann.tap("Own words")
    ann.page.get_by_label("Your list").fill(
        "It was a dark and stormy night, I said.\nAnd then the rain fell on us all."
    )
    ann.sees("That looks like sentences or code")
    ann.page.get_by_label("Pick a file").set_input_files(file)
    ann.sees("Duplicates left out: 1")
    sheet = ann.page.get_by_role("dialog")
    expect(sheet).not_to_contain_text("nebula")
    words = sheet.locator(".is-card [data-role=words]")
    ann.tap("Column 2: Meanings")
    ann.tap("Words")
    sheet.get_by_role("switch", name="Show the words").click()
    expect(words.last).to_have_text("hint nebula")
    ann.tap("Column 3: Meanings")
    ann.tap("Words")
    expect(words.last).to_have_text("nebula")
    for kind, count in (("Leave it out", 3), ("A card", 4)):
        ann.tap("Row 3")
        ann.tap(kind)
        expect(words).to_have_count(count)
    ann.tap("Row 4")
    sheet.get_by_label("Word", exact=True).fill("comet & sun")
    ann.tap("Save")
    ann.tap("Play these words")
    ann.sees("Words in play: 3")
    ann.tap("Export Space")
    assert ann.download_rows("Download a spreadsheet (xlsx)")[1][0] == "=SUM(A1:A2)x"
    ann.tap("Done")

    begin(ann)
    assert {ann.mark("Correct") for _ in "12"} | {ann.word()} == {
        "=SUM(A1:A2)x",
        "comet & sun",
        "nebula",
    }
    ann.tap("Correct")
    ann.sees("Every word has come once")
    server.skip(60)
    ann.tap("Nobody")
    ann.tap("Confirm")
    ann.sees("Red wins!")

    ann.page.goto(party.url)
    ann.tap(re.compile("^Play on this device"))
    ann.tap("Own words")
    ann.tap(re.compile("^Space"))
    ann.sees("Words in play: 3")


def test_next_week_the_same_words_are_avoided(party, server):
    settings = {"levels": ["easy"], "themes": ["clothes"]}
    phone = open_room(party, server, settings, list("ABCD"))
    first, *others, last = words_in_play("en", ("easy",), ("clothes",))
    phone.page.evaluate(
        "(seen) => localStorage.setItem('aliasgame.1.seen', seen)", "\n".join(others)
    )
    server.deal_next(first)
    begin(phone)
    phone.mark("Correct")
    phone.page.wait_for_function(
        "(word) => localStorage['aliasgame.1.seen'].endsWith(word)", arg=first
    )

    room = server.json("/api/rooms", {"settings": settings, "players": list("ABCD")})
    phone.keep_seat(room)
    with phone.page.expect_response("**/seen"):
        phone.page.goto(party.url + room["code"])
    assert begin(phone) == last


def test_the_hat(party):
    ann, cy = party.two_phones()
    ann.tap("Own words")
    ann.page.get_by_role("switch", name="Everyone adds secret words").click()
    ann.tap("Done")
    ann.sees("Waiting for words in the hat")
    for word in ("grandma's boat", "oops"):
        cy.page.get_by_label("Your secret word").fill(word)
        cy.tap("Put in")
        cy.button(f"Take out “{word}”").wait_for()
    cy.tap("Take out “oops”")
    cy.sees("1 word in the hat")
    assert not [frame for frame in ann.received if "grandma" in frame]
    assert begin(ann) == "grandma's boat"


def test_no_language_pushes_a_small_phone_sideways(party, server):
    phone = open_room(
        party, server, {"learning": True, "hat": True, "deck": True}, list("ABCD"), kind=SMALL_PHONE
    )
    too_wide = "(all) => all.some((each) => each.scrollWidth > each.clientWidth)"
    for code in languages():
        phone.page.evaluate("(code) => localStorage.setItem('aliasgame.1.language', code)", code)
        phone.page.reload()
        phone.button(catalogue(code)("lobby.start")).wait_for()
        assert not phone.page.locator("main, .starter").evaluate_all(too_wide), code


def test_a_ukrainian_browser_plays_with_the_computer_in_ukrainian(party, server):
    t, ann = catalogue("uk"), party.open(locale="uk-UA")
    server.deal_next("м’яч", "кіт")
    ann.tap(re.compile(f"^{t('home.alone')}"))
    ann.tap(t("ready.go"))
    assert ann.secret() == "м’яч"
    ann.type("б’ють по м’ячу")
    ann.sees("«м’ячу»")
    ann.type("кругла річ, яку б’ють ногами у футболі")
    assert ann.secret(after="м’яч") == "кіт"
    server.skip(60)
    for key in ("card.giveUp", "review.confirm"):
        ann.tap(t(key))

    # The computers explain next, and then her partner does, to her.
    server.bot_manager.speed = 8
    taps = [ann.button(name) for name in (t("choose.number", n=4), t("review.confirm"))]
    clue = ann.page.locator(".clues bdi").first
    while not (ann.button(t("solo.pass")).count() and clue.count()):
        for button in (*taps, ann.button(t("computer.forward"))):
            with suppress(Gone):
                if button.count():
                    button.click(timeout=500)
        ann.page.wait_for_timeout(50)
    server.bot_manager.speed = 1
    ann.type(word_for("uk", clue.inner_text()))
    expect(ann.page.locator(".tally")).to_contain_text("1")
