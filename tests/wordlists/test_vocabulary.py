"""Lists as teachers and learners keep them."""

import pytest

from aliasgame.wordlists.cleaning import checked
from tests.wordlists.test_reading import notes, read, words

PAIRS = [
    ("la pera", "pear"),
    ("el queso", "cheese"),
    ("el huevo", "egg"),
    ("la sopa", "soup"),
    ("el arroz", "rice"),
    ("la sal", "salt"),
]


def each(form, between="\n", pairs=PAIRS):
    return between.join(form.format(w=w, m=m, n=n) for n, (w, m) in enumerate(pairs, 1))


def cards(data, **choices):
    return [(entry.word, entry.meaning) for entry in read(data, **choices).words]


def units(data, **choices):
    found = {}
    for entry in read(data, **choices).words:
        for group in entry.groups:
            found.setdefault(group, []).append(entry.word)
    return found


@pytest.mark.parametrize(
    "text",
    [
        # Something stands between the word and its meaning.
        each("{w}\t/ˈ{m}ə/\t{m}"),
        each("{w},w-00{n},{m}"),
        each("{w};;{m}"),
        each("{w}\tnoun\t{m}"),
        each("{w}\t{w}s\t{m}"),
        each("{w}\tMe gusta mucho {w} por la mañana.\t{m}"),
        each("x#{n}Q~bZ{n}p\t{w}\t{m}"),
        each("{w}\t{m}\tI have never had any {m} at my grandmother's house.\tSí, es verdad."),
        "vokabel_id,es,ipa,en,added\n" + each("{n},{w},x{m}x,{m},2026-01-0{n}"),
        # Titles and headers.
        "Extranjero;Nuestro\n" + each("{w};{m}"),
        "side_a,side_b\n" + each("{w},{m}"),
        "Comida;\n" + each("{w};{m}"),
        "Comida\nExtranjero;Nuestro\n" + each("{w};{m}"),
        "Week 5;Year 8\nSpanish;English\n" + each("{w};{m}"),
        "Author:;Someone\n" + each("{w};{m}"),
        "Unit 4 - Food\n" + each("{w} - {m}"),
        "---\ntitle: Food\nlayout: page\n---\n" + each("{w}: {m}"),
        "Some words to learn by Friday.\n\n| a | b |\n|---|---|\n" + each("| **{w}** | {m} |"),
        each("{w};{m}") + "\nTotal;6",
        # Separators of people's own.
        *(each(f"{{w}}{mark}{{m}}") for mark in ("@@", " ## ", "////", "::", " -> ", "→", " / ")),
        *(each(f"{{w}}{mark}{{m}}") for mark in ("-", "–", " -- ", "=", "      ")),
        *(each(f"{{w}}{a}{{m}}", b) for a, b in (("\t", "; "), ("##", "$$"), (" - ", ","))),
        each("{w}\n{m}", "\n\n"),
        each("word: {w}\nmeaning: {m}", "\n\n"),
        each("- front: {w}\n  back: '{m}'"),
        each("* **{w}:** {m}"),
        each("{w} ({m})"),
        each("{w} .......... {m}"),
        "Name: ________  Date: ______\n" + each("{w}: {m}"),
        '"' + each("{w}") + '","' + each("{m}") + '"\n',
        "la pera – pear\tel queso – cheese\nel huevo – egg\tla sopa – soup\n"
        "el arroz – rice\tla sal – salt",
        "\n".join(
            f"{n};{a};{b};{n + 3};{c};{d}"
            for n, ((a, b), (c, d)) in enumerate(zip(PAIRS[:3], PAIRS[3:], strict=True))
        ),
        each("- {w}\n  - {m}"),
        "la pera - pear\nel queso – cheese\nel huevo— egg\nla sopa\tsoup\n"
        "el arroz -rice\nla sal = salt",
        "la pera\t\tpear\nel queso\tcheese\nel huevo\tegg\nla sopa\t\tsoup\n"
        "el arroz\trice\nla sal\t\t\tsalt",
        # Side by side.
        *(
            head
            + "\n".join(
                f"{a},{b}{gap}{c},{d}" for (a, b), (c, d) in zip(PAIRS[:3], PAIRS[3:], strict=True)
            )
            for head, gap in (("", ",,"), ("es,en,es,en\n", ","), ("Food\nes,en,,es,en\n", ",,"))
        ),
    ],
)
def test_the_same_cards_however_they_are_written(text):
    assert cards(text) == PAIRS


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("山,やま,mountain\n川,かわ,river\n空,そら,sky", ("山", "mountain")),
        ("山,yama,mountain\n川,kawa,river\n空,sora,sky", ("山", "mountain")),
        ("马,馬,mǎ,horse\n鱼,魚,yú,fish\n鸟,鳥,niǎo,bird", ("马", "horse")),
        ("马 mǎ horse\n鱼 yú fish\n鸟 niǎo small bird", ("马", "horse")),
        ("дом,dom,building\nмолоко,moloko,milk\nсобака,sobaka,dog", ("дом", "building")),
        ("дом house\nмолоко milk\nбольшая собака big dog", ("дом", "house")),
        ("sing,sang,sung,laulaa\nsee,saw,seen,nähdä\ntake,took,taken,ottaa", ("sing", "laulaa")),
    ],
)
def test_a_reading_or_a_form_is_no_meaning(text, first):
    assert cards(text)[0] == first


def test_a_word_with_no_kanji_is_its_kana():
    assert words("kanji,kana,meaning\n山,やま,mountain\n,これ,this\n川,かわ,river")[1] == "これ"


@pytest.mark.parametrize(
    "text",
    [
        "hen\tlays eggs\nclucks\n\ncow\tgives milk\n\npig\toinks\nis pink",
        "hen\tlays eggs<br>clucks\ncow\t<div>gives milk</div>\n"
        "pig\t<ul><li>oinks</li><li>is pink</ul>",
        'hen,"lays eggs\nclucks"\ncow,gives milk\npig,"oinks\nis pink"',
        "hen\tlays eggs; clucks;cow\tgives milk;pig\toinks; is pink;",
        "hen:\n  a: lays eggs\n  b: clucks\ncow: gives milk\npig: oinks; is pink\n",
    ],
)
def test_a_meaning_of_several_lines(text):
    expected = [("hen", "lays eggs; clucks"), ("cow", "gives milk"), ("pig", "oinks; is pink")]
    assert cards(text) == expected


@pytest.mark.parametrize(
    "form",
    [
        "Unit 1;\n{0}\nUnit 2;\n{1}",
        "Spanish;English\nUnit 1\n{0}\n\nUnit 2\nSpanish;English\n{1}",
        "# Food\n## Unit 1\n{0}\n## Unit 2\n{1}",
        "Unit 1:\n{0}\nUnit 2:\n{1}",
    ],
)
def test_sections_are_units(form):
    text = form.format(each("{w};{m}", pairs=PAIRS[:2]), each("{w};{m}", pairs=PAIRS[2:]))
    assert cards(text) == PAIRS
    assert units(text) == {"Unit 1": ["la pera", "el queso"], "Unit 2": [w for w, _ in PAIRS[2:]]}
    assert read(text).title == ("Food" if "Food" in form else "")


@pytest.mark.parametrize(
    "text",
    [
        "Animals,Food\ncat,pie\ndog,jam\nhen,tea",
        "ANIMALS\ncat\ndog\nhen\nFOOD\npie\njam\ntea",
        "Animals: cat, dog, hen\nFood: pie, jam, tea",
    ],
)
def test_a_party_list_by_themes(text):
    assert list(units(text).values()) == [["cat", "dog", "hen"], ["pie", "jam", "tea"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "unit,word,meaning\n1,a1x,b\n1,cc,d\n2,ee,f\n2,cc,d",
            {"unit 1": ["a1x", "cc"], "unit 2": ["cc", "ee"]},
        ),
        (
            "Pets,cat,Katze\n,dog,Hund\n,rat,Ratte\nFarm,cow,Kuh\n,pig,Sau\n,hen,Huhn",
            {"Pets": ["cat", "dog", "rat"], "Farm": ["cow", "pig", "hen"]},
        ),
        (
            "Pets\n  cat\n  dog\n  rat\nFarm\n  cow\n  pig\n  hen",
            {"Pets": ["cat", "dog", "rat"], "Farm": ["cow", "pig", "hen"]},
        ),
        ("cat - Katze\ndog - Hund\n\nFarm\ncow - Kuh\npig - Sau", {"Farm": ["cow", "pig"]}),
        (
            "word,tags\ncat,pet small\ncow,farm\nrat,small\nox,farm",
            {"pet": ["cat"], "small": ["cat", "rat"], "farm": ["cow", "ox"]},
        ),
        (
            "Pets,Farm\ncat,cow\ndog,pig\n,hen\n,goat",
            {"Pets": ["cat", "dog"], "Farm": ["cow", "pig", "hen", "goat"]},
        ),
    ],
)
def test_other_ways_to_group(text, expected):
    assert units(text) == expected


def test_told_of_a_header_under_a_title_it_drops_no_word():
    assert cards("Comida;\n" + each("{w};{m}"), header=True) == PAIRS
    assert cards(each("{w};{m}"), header=True) == PAIRS[1:]
    assert words("Comida;\n" + each("{w};{m}"), header=False)[0] == "Comida"


def test_a_row_that_is_too_long_or_lacks_a_meaning_is_shown_in_doubt():
    text = each("{w};{m}") + f"\n{'muy ' * 20}largo;very long\nel pan;\nla uva;grape"
    assert cards(text) == [*PAIRS, ("el pan", ""), ("la uva", "grape")]
    assert (notes(text)["long_words"], notes(text)["no_meaning"]) == (1, 1)
    doubts = [(row.place, row.card, row.doubt) for row in read(text).rows if row.doubt]
    assert doubts == [(6, None, "long_words"), (7, 6, "no_meaning")]


def test_the_host_says_what_a_row_is():
    text = "Comida;\n" + each("{w};{m}")
    chosen = read(text, rows={0: "card", 1: "noise", 4: "heading", 99: "noise"})
    assert [entry.word for entry in chosen.words] == [
        "Comida",
        "el queso",
        "el huevo",
        "el arroz",
        "la sal",
    ]
    assert chosen.words[-1].groups == ("la sopa soup",)


def test_case_parts_two_words_only_where_their_meanings_differ():
    text = "Weg - path\nweg - away\nWEG - way\nArm - arm\narm - Arm\nweg - gone"
    expected = [("Weg", "path; way"), ("weg", "away; gone"), ("Arm", "arm; Arm")]
    assert cards(text) == expected
    assert checked(read(text).words) == read(text).words


def test_an_optional_part_stays_and_a_note_goes():
    kept = ["(sich) freuen", "(to) swim", "depend (on)", "ami(e)", "colo(u)r"]
    noted = ["Sonne (f)", "(n.) hill", "Emma (Jane Austen)", "tree [triː]", "lake /leɪk/"]
    assert words("\n".join(kept + noted)) == [*kept, "Sonne", "hill", "Emma", "tree", "lake"]


def test_a_phrase_book_is_no_prose():
    text = "Wo ist denn der Zoo?\tWhere is the zoo?\nIch hätte gern ein Eis.\tAn ice, please."
    assert len(words(text)) == 2


def test_a_count_after_every_word_makes_no_unit():
    assert words("house 90\nweek 80\nlesson 70\ntree 60") == ["house", "week", "lesson", "tree"]
