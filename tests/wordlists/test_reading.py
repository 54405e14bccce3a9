"""Lists as people save them."""

import io
import json
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aliasgame.wordlists.grid import Choices
from aliasgame.wordlists.messages import BadList
from aliasgame.wordlists.reading import read_list
from tests.support.list_files import workbook, zipped

WORDS = ["perro", "niño", "ice cream", "gato"]
MEANINGS = ["dog", "child", "helado", "cat"]
PAIRS = list(zip(WORDS, MEANINGS, strict=True))


def read(data, **choices):
    return read_list(data.encode() if isinstance(data, str) else data, Choices(**choices))


def words(data, **choices):
    return [entry.word for entry in read(data, **choices).words]


def notes(data):
    return {note.code: note.n for note in read(data).notes}


def refusal(data, **choices):
    with pytest.raises(BadList) as refused:
        read(data, **choices)
    return refused.value.code


def each(form, between="\n"):
    return between.join(form.format(w=w, m=m, n=n) for n, (w, m) in enumerate(PAIRS, 1))


@pytest.mark.parametrize(
    "data",
    [
        *(each("{w}", between) for between in ("\n", "\r\n", "\r", "\n\n \n", ", ", ";", "\t")),
        *(each("{w}").encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        each("\x1b[1;32m{w}\x1b[0m"),
        *map(each, ("{n}. {w}", "{n}) {w}", "{n} {w}", "- {w}", "• {w}", "- [ ] {w}", '"{w}",')),
        *map(each, ("{w} {n}00", "{w},{n}", "{n}\t{w}", "  {w}\u00a0", "{w} (a note)", "{w},,")),
        each("{w} # why"),
        each("animals;{w};easy"),
        "# Spanish\n// week 3\n" + each("{w}"),
        "Animals:\n" + each("{w}"),
        "My first list\n" + each("{n}. {w}"),
        "Week 3 words\n\nWord\n" + each("{w}"),
        "Week 3 words\n" + each("{w}", ", "),
        "id,level,word,taboo1,taboo2\n" + each("{n},easy,{w},a{m},b{m}"),
        "Nr.;Begriff;Häufigkeit\n" + each("{n};{w};{n},5"),
        each("{w}").replace("ñ", "n\u0303"),
        json.dumps(WORDS),
        json.dumps({"title": "Week 3", "words": WORDS}),
        json.dumps({"easy": WORDS[:2], "hard": WORDS[2:]}),
        json.dumps({"es": {"easy": WORDS[:2], "hard": WORDS[2:]}}),
        json.dumps([{"name": "A", "words": WORDS[:2]}, {"name": "B", "words": WORDS[2:]}]),
        json.dumps({"cards": [{"id": n, "word": w, "taboo": ["a"]} for n, w in enumerate(WORDS)]}),
        json.dumps([{"category": "x", "text": word} for word in WORDS]),
        json.dumps({str(n): {"word": word} for n, word in enumerate(WORDS)}),
        json.dumps({word: n for n, word in enumerate(WORDS)}),
        each('{{"word": "{w}"}}'),
        workbook([["Exported today"]], [[word] for word in WORDS]),
        f"```json\n// mine\n{json.dumps(WORDS)}\n```",
        workbook([], [[None, word] for word in WORDS], [["other"]]),
    ],
)
def test_words_alone(data):
    assert [(entry.word, entry.meaning) for entry in read(data).words] == [(w, "") for w in WORDS]


@pytest.mark.parametrize(
    "data",
    [
        *(each(f"{{w}}{mark}{{m}}") for mark in (",", ";", "\t", " - ", " = ", ": ", " – ", "|")),
        each("{n}. {w} - {m}"),
        each('"{w}","{m}"'),
        each("{w},{m}", ";"),
        each("{w}\t{m}", ";"),
        "sep=;\n" + each("{w};{m}"),
        "Spanish,English\n" + each("{w},{m}"),
        "Lesson 3,\n,\nWord,Translation\n" + each("{w},{m}"),
        "Lesson 3\n\n" + each("{w};{m}"),
        "Meaning\tTerm\n" + each("{m}\t{w}"),
        "| Word | Meaning |\n| --- | --- |\n" + each("| {w} | {m} |"),
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        + each("g{n}x\tDefault\t<b>{w}</b>&nbsp;[sound:a.mp3]\t{m}<br>\ttag{m}"),
        json.dumps(dict(PAIRS)),
        json.dumps(PAIRS),
        json.dumps([{"front": word, "back": meaning} for word, meaning in PAIRS]),
        workbook([["Lesson 3"], [], ["No", "Sana", "Käännös"], *([1, *pair] for pair in PAIRS)]),
    ],
)
def test_words_with_meanings(data):
    assert [(entry.word, entry.meaning) for entry in read(data).words] == PAIRS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("château crème garçon élève fenêtre hôpital", "cp1252"),
        ("żółw książka łódź pszczoła ćma wiewiórka", "cp1250"),
        ("собака кошка ёжик лошадь медведь яблоко", "cp1251"),
        ("σκύλος γάτα θάλασσα ήλιος ψωμί νερό", "cp1253"),
        ("СОБАКА КОШКА ЁЖИК ЛОШАДЬ МЕДВЕДЬ ЯБЛОКО", "cp1251"),
        ("café thé crème élève fenêtre hôpital", "mac_roman"),
        ("犬 猫 كلب כלב हाथी 🐈", "utf-8"),
        ("собака кошка ёжик", "utf-16-le"),
    ],
)
def test_scripts_and_code_pages(text, encoding):
    data = "\r\n".join(text.split()).encode(encoding)
    assert words(data) == words(data, encoding=encoding) == text.split()
    assert ("encoding" in notes(data)) != encoding.startswith("utf")


def test_what_only_looks_like_markup_stays():
    titles = ["1. FC Köln", "Apollo 13", "Good Night, Moon", "C#", "1984", '"Weird Al" Y', "AC/DC"]
    assert words("\n".join(titles)) == titles


def test_uneven_lines_of_words_and_of_definitions():
    assert words("ant, bee, cat\ndog, eel, fox, gnu\nhen, owl") == [
        *("ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl")
    ]
    assert words("ant, a small, busy, red insect\nbee, makes the honey\ncat, a pet, or not") == [
        *("ant", "bee", "cat")
    ]


def test_cards_by_their_forbidden_words():
    cards = {f"title {letter} (1900)": ["one", "two"] for letter in "abcdefgh"}
    assert words(json.dumps(cards))[:2] == ["title a", "title b"]
    assert words(json.dumps(cards), words=2) == ["one", "two"]


def test_all_that_is_left_out_is_told():
    text = "// mine\nword,meaning\nbanco,bank\nBANCO ,bench\n,orphan\n???,what\nsol (m),sun"
    assert [(e.word, e.meaning) for e in read(text).words] == [
        ("banco", "bank; bench"),
        ("sol", "sun"),
    ]
    told = notes(text)
    assert [told[code] for code in ("comments", "duplicates", "no_word", "brackets")] == [
        1,
        1,
        2,
        1,
    ]
    assert "header" in told
    assert notes("a, b\nc, d\ne\nf\ng")["whole_lines"] == 2


def test_each_guess_can_be_overruled():
    text = "word,cat\ndog,eel"
    assert words(text) == ["dog"]
    assert words(text, header=False) == ["word", "dog"]
    assert words(text, words=2) == ["eel"]
    assert words(text, layout="cells", header=False) == ["word", "cat", "dog", "eel"]
    assert words(text, layout="lines") == ["word,cat", "dog,eel"]
    assert words(workbook([["cat"]], [["dog"]]), sheet=2) == ["dog"]
    assert read(text, meanings=0).words[0].meaning == ""
    assert (refusal(text, words=3), refusal(text, encoding="x")) == ("list_column", "list_encoding")


def test_an_exported_list_reads_back():
    assert words('\ufeff"word","meaning"\r\n"\'=sum",""\r\n"a, b",""\r\n') == ["=sum", "a, b"]


def far_corner():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "cat", "dog"
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("code", "make"),
    [
        ("list_empty", lambda: "# nothing\n\n"),
        ("list_empty", lambda: "[]"),
        ("list_empty", lambda: "word,translation\n"),
        ("list_too_large", lambda: "a\n" * 1_100_000),
        ("list_too_long", lambda: "\n".join(f"word{n}x" for n in range(50_001))),
        ("list_too_long", lambda: "a," * 1_000_000),
        ("list_unzips_too_large", lambda: zipped(**{"xl/workbook.xml": " " * 21_000_000})),
        ("list_unzips_too_large", far_corner),
        ("list_format", lambda: "%PDF-1.7\n"),
        ("list_format", lambda: "<!DOCTYPE html>\n<p>cat"),
        ("list_format", lambda: bytes(range(256)) * 4),
        ("list_format", lambda: zipped(**{"photo.jpg": "cat"})),
        ("list_format", lambda: "- term: a\n  more: |\n    b\n- term: c\n  more: |\n    d"),
        ("list_damaged", lambda: zipped(**{"word/document.xml": "cat"})),
        ("list_damaged", lambda: workbook([["cat"]])[:-40]),
        ("list_json", lambda: '["cat",\n"dog"'),
        ("list_json", lambda: "[" * 100_000),
        ("list_encoding", lambda: "кошка\nсобака\n".encode() + b"\xff"),
        ("list_prose", lambda: "It was a dark and stormy night.\nThe rain fell on the town."),
        ("list_prose", lambda: Path(__file__).parents[1].joinpath("conftest.py").read_text()),
        ("list_numbers", lambda: "1,2.5\n2,3.5\n3,9"),
    ],
)
def test_refusals(code, make):
    assert refusal(make()) == code


def test_the_longest_list():
    assert len(words("\n".join(f"word{n}x" for n in range(50_000)))) == 50_000


values = st.recursive(
    st.none() | st.integers() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["word", "words", "id", "a", ""]), inner, max_size=3)
    ),
)


@given(
    st.binary(max_size=60) | st.text('ab1 ,;\t\n"#(-)[:|.=', max_size=40) | values.map(json.dumps)
)
def test_anything_is_read_or_refused(data):
    with suppress(BadList):
        found = words(data)
        assert all(0 < len(word) <= 60 and word == word.strip() for word in found)
        assert 0 < len(found) == len(set(found))
