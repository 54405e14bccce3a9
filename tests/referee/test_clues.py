import pytest

from aliasgame.referee import Referee, Refused

referee = Referee()


def cases(text):
    return [tuple(case.strip().split(": ")) for case in text.split("|")]


def wrong(text, verdict, cause=None):
    """The cases that get another verdict, or another cause."""
    rulings = ((case, referee.judge(*case)) for case in cases(text))
    return [(c, r) for c, r in rulings if r.verdict != verdict or cause not in (None, r.cause)]


def test_every_form():
    text = """mouse: mice | go: went | good: best | goose: geese | swim: swum | knife: knives
        | child: children | cactus: cacti | happy: happiest | dogs: a dog
        | seven: 7 dwarfs | zorblat: two zorblats | ice cream: icecreams"""
    assert not wrong(text, "foul", "form")


def test_parts_in_both_directions():
    assert not wrong("toothbrush: teeth | dogcatcher: catcher | hot dog: hot", "foul", "part")
    assert not wrong("snow: snowman | cat: catfood | rain: rainbows", "foul", "has_part")
    assert not wrong("snowman: snowflake | Monday: Sunday", "foul", "shared_part")


def test_derivatives_and_roots():
    text = """banker: bank | shoe string: stringy | food: feed | hot: heat | strong: strength
        | horrible: horror | happy: unhappiness | Italy: Italian | giraffe: ungiraffelike"""
    assert not wrong(text, "foul")


def test_a_word_that_is_also_another_word_is_a_doubt():
    assert not wrong("see: a saw cuts wood | leave: turn left", "doubt")


def test_accidents_opposites_and_synonyms_are_fair():
    text = """carpet: car | corner: corn | flower: flow | car: caring | bee: being | hop: hoping
        | woman: not a man | big: huge | friendship: a ship | island: English | nap: a siesta
        | fall: fail | tea: 7 3 4 | cat: starts with c | can: you could | cat: cut or cot"""
    assert not wrong(text, "ok")


def test_little_words():
    text = """piece of cake: one of the easy ones | wake up: get up | the Alps: the high ones
        | nothing: not something at all"""
    assert not wrong(text, "ok")
    assert not wrong("upstairs: go up | of: a cup of tea", "foul")
    assert not wrong("plaything: something for kids | T-shirt: don't iron it", "ok")


def test_disguises():
    text = """cat: c-a-t | cat: c a t | cat: it is a C.A.T! | cat: c4t | cat: c@t | cat: ca t
        | cat: \u0441\u0430t | cat: çät | cat: caaaat | cat: c*t | cat: c+a+t | cat: 🇨 🇦 🇹
        | cat: ᴄᴀᴛ | cat: see ay tee | cat: c then a then t | mouse: m i c e | mouse: m1ce
        | lion: 1i0n | handbag: b4g | carpet: car pet | guitar: ratiug | rocket: xxrocketxx"""
    assert not wrong(text, "foul", "disguise")


@pytest.mark.parametrize(
    "clue", ["c\u200bat", "\uff43\uff41\uff54", "c\x00at", "\U0001d41cat", "CAT's"]
)
def test_what_only_a_computer_would_miss(clue):
    assert referee.judge("cat", clue).cause == "word"


def test_what_may_be_a_disguise():
    assert not wrong("giraffe: giraffo | phone: fone | notice: it is not ice", "doubt", "disguise")


def test_foreign_words():
    text = """dog: Hund | dog: chien | dog: koira | dog: собака | dog: sobaka | dog: 犬
        | cheese: fromage | tree: un arbol | dog: perros"""
    assert not wrong(text, "foul", "translation")
    assert not wrong("dog: not a gato | dog: кошка", "doubt", "foreign")
    text = "bread: no pain | cat: we chat | composer: Dvořák | circle: π | city: Los Angeles"
    assert not wrong(text, "ok")


def test_a_foul_outranks_an_earlier_doubt():
    assert referee.judge("see", "a saw, or seeing").said == "seeing"


@pytest.mark.parametrize(
    ("word", "guess", "free"),
    [
        ("dogcatcher", "animal catcher", ("catcher",)),
        ("handbag", "Bags", ("bag",)),
        ("snowman", "snowball", ("snow",)),
        ("tape recorder", "record player", ()),
        ("piece of cake", "cup of tea", ()),
        ("banker", "bank", ()),
        ("snow", "snowman", ()),
    ],
)
def test_what_a_guess_frees(word, guess, free):
    assert referee.freed_parts(word, [guess]) == free
    assert all(referee.judge(word, f"{part} is right", [guess]).verdict == "ok" for part in free)


@pytest.mark.parametrize("clue", ["handbag", "handbags", "hand bag", "hand-bag", "h a n d b a g"])
def test_the_whole_word_is_never_free(clue):
    assert referee.judge("handbag", clue, ["hand", "bag"]).verdict == "foul"


def test_limits():
    assert referee.judge("cat", "x" * 300).verdict == "ok"
    with pytest.raises(Refused, match="at most 300"):
        referee.judge("cat", "x" * 301)
    with pytest.raises(Refused, match="at most 60"):
        referee.is_correct("cat", "x" * 61)
    with pytest.raises(ValueError, match="'xx'"):
        Referee("xx")


def test_a_part_that_is_only_a_helper_verb_or_a_little_word_is_at_most_a_doubt():
    text = """watering can: you can pour with it | tin can: yes you can | goodwill: it will help
        | human being: it is a person | mayfly: it may live a day
        | trash can: people can't eat it"""
    assert [case for case in cases(text) if referee.judge(*case).verdict == "foul"] == []
    assert Referee("fi").judge("voileipä", "sitä voi syödä").verdict != "foul"
    text = """watering can: a can with a spout | watering can: you can pour from the can
        | watering can: metal can | can: you can drink from it | human being: a living being"""
    assert not wrong(text, "foul")
