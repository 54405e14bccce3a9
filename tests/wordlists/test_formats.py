"""Word's, LibreOffice's, Excel's and Anki's own files."""

import io
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from tests.support.list_files import apkg, docx, ods, open_document, open_table, xls, zipped, zstd
from tests.wordlists.test_reading import read, refusal
from tests.wordlists.test_vocabulary import PAIRS, cards, units

HEAD = ("Spanish", "English")
UNITS = {"Fruit": ["la pera"], "Other": [word for word, _ in PAIRS[1:]]}
NOTES = [(*pair, "Food::Other" if n else "Food::Fruit") for n, pair in enumerate(PAIRS)]
LINES = [f"{word} – {meaning}" for word, meaning in PAIRS]
ENDLESS = '<table:table-row table:number-rows-repeated="1000000">{}</table:table-row>'


def xlsx(change):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for pair in PAIRS:
        book.active.append(pair)
    change(book)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "make",
    [
        lambda: xls([HEAD, *PAIRS]),
        lambda: ods(
            [HEAD, *PAIRS],
            ENDLESS.format('<table:table-cell table:number-columns-repeated="1024"/>'),
        ),
        lambda: xlsx(lambda book: setattr(book.active["XFD1048576"], "number_format", "0.00")),
        lambda: docx("Learn these for Friday, please.", [HEAD, *PAIRS], "Good luck!"),
        lambda: docx(*(f"{word}\t{meaning}" for word, meaning in PAIRS)),
        lambda: docx("\n".join(LINES)),
        lambda: docx(
            [(*a, *b) for a, b in zip([HEAD, *PAIRS[:3]], [HEAD, *PAIRS[3:]], strict=True)]
        ),
        lambda: open_document("text", "".join(f"<text:p>{line}</text:p>" for line in LINES)),
        lambda: open_document("text", open_table([HEAD, *PAIRS])),
        lambda: apkg(
            [(str(n), f"<b>{w}</b>", "", m, "Deck") for n, (w, m) in enumerate(PAIRS)], "abcd"
        ),
    ],
)
def test_the_same_cards_from_each_program(make):
    assert cards(make()) == PAIRS


@pytest.mark.parametrize(
    "make",
    [
        lambda: docx("#Food", "#Fruit", LINES[0], "#Other", *LINES[1:]),
        lambda: docx("#Food", "Fruit", [HEAD, PAIRS[0]], "Other", [HEAD, *PAIRS[1:]]),
        lambda: docx("#Food", [HEAD, ["Fruit"], PAIRS[0], ["Other"], *PAIRS[1:]]),
        lambda: apkg(NOTES),
        lambda: apkg(NOTES, is_new=True),
    ],
)
def test_their_titles_and_units(make):
    assert (cards(data := make()), units(data), read(data).title) == (PAIRS, UNITS, "Food")


def test_a_sheet_for_each_unit():
    def with_another(book):
        book.active.title = "Unit 1"
        book.create_sheet("Unit 2").append(["la uva", "grape"])

    data = xlsx(with_another)
    assert units(data) == {"Unit 1": [word for word, _ in PAIRS], "Unit 2": ["la uva"]}
    assert cards(data, sheet=2) == [("la uva", "grape")]


def endless_notes():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(
            "CREATE VIEW notes AS WITH n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT * FROM n"
        )
        return zipped(**{"collection.anki2": database.serialize()})


@pytest.mark.parametrize(
    ("code", "make"),
    [
        (
            "list_unzips_too_large",
            lambda: ods(
                [],
                ENDLESS.format(
                    '<table:table-cell office:value-type="float" office:value="1"'
                    ' table:number-columns-repeated="99"/>'
                ),
            ),
        ),
        (
            "list_unzips_too_large",
            lambda: zipped(**{"collection.anki21b": zstd.compress(bytes(30_000_000))}),
        ),
        ("list_unzips_too_large", lambda: zipped(**{"word/document.xml": " " * 21_000_000})),
        (
            "list_damaged",
            lambda: zipped(**{"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
        ),
        ("list_damaged", lambda: zipped(**{"collection.anki2": "not a database"})),
        ("list_damaged", lambda: zipped(**{"collection.anki21b": "not compressed"})),
        ("list_damaged", endless_notes),
        ("list_damaged", lambda: xls(PAIRS)[:900]),
        ("list_format", lambda: b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le")),
        ("list_empty", docx),
        (
            "list_prose",
            lambda: docx(*["It was late, and the rain had not stopped all day long."] * 3),
        ),
    ],
)
def test_refusals(code, make):
    assert refusal(make()) == code
