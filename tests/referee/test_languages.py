import pytest

from aliasgame.referee import Referee
from aliasgame.words.deck import IN_FULL, deck
from tests.referee.test_clues import cases

FOULS = {
    "fi": """lapsi: lasten | käsi: kädessäsi | lumiukko: lunta | opettaja: opettaa
        | talo: talossakin | kissa: kissanruoka | koira: dog | pöytä: poyta""",
    "sv": """bok: böckerna | gå: gick | snögubbe: snön | lärare: lära | katt: kattmatsburk
        | hund: perro""",
    "de": """Haus: Häusern | gehen: ging | Handtasche: Hände | Lehrer: lehren | Käse: Kaese
        | Katze: Katzenfutterdose | Straße: Strasse | Hund: dog""",
    "es": """tener: tuvieron | árbol: arboles | sacacorchos: corcho | panadero: pan | gato: gatito
        | perro: dog""",
    "fr": """œil: les yeux | école: l'ecole | tire-bouchon: un bouchon | chanteur: qu'il chante
        | chien: Hund""",
    "ru": """собака: собаками | идти: шёл | ёж: ежик | пароход: пар | книга: книжный | кот: к0т
        | собака: dog | кошка: koшka""",
    "uk": """кіт: котом | м’яч: м'ячик | нога: ніжками | брати: беру | ліс: лісник | пилосос: пил
        | собака: dog | цукерка: конфета""",
}
FAIR = {
    "fi": "kala: kalenteri | sää: saa | iso: se ei ole pieni",
    "sv": "katt: katalog | får: far | stor: inte liten | mat: matta",
    "de": "Tor: Torte | Ei: Eis | groß: das Gegenteil von klein",
    "es": "sol: soldado | año: ano | pan: pantalón | oso: famoso",
    "fr": "chat: château | pomme de terre: un légume de base | mer: merci"
    " | imprimante 3D: une machine",
    "ru": "кот: который | рак: ракета | большой: не маленький",
    "uk": "баран: барабан | ополоник: черпак | великий: не маленький",
}
RIGHT = {
    "fi": "jäätelö: JÄÄTELÖ | linja-auto: linja auto",
    "sv": "springa: att springa | hund: en hund | idé: idé!",
    "de": "Straße: die Strasse | Käse: Kaese | Käse: Kase | laufen: zu laufen",
    "es": "árbol: el arbol | pingüino: pinguino | lámpara: una lampara",
    "fr": "école: l’ecole | œuf: un oeuf | garçon: garcon",
    "ru": "ёжик: Ежик | елка: ёлка",
    "uk": "м’яч: М'яч | м’яч: мяч | ґудзик: гудзик | Альберт Ейнштейн: Ейнштейн",
}
WRONG = {
    "fi": "jäätelö: jaatelo | koira: koirat",
    "sv": "båt: bat | hund: hunden",
    "de": "Bär: Bar | schön: schon | Hund: Hunde",
    "es": "niño: nino | papá: papa | gato: gatos",
    "fr": "pâté: pâte | côté: cote | chat: chats",
    "ru": "чайка: чаика | кот: коты",
    "uk": "їжак: іжак | кіт: коти",
}


@pytest.mark.parametrize("code", FOULS)
def test_clues(code):
    judge = Referee(code).judge
    assert [case for case in cases(FOULS[code]) if judge(*case).verdict != "foul"] == []
    assert [case for case in cases(FAIR[code]) if judge(*case).verdict != "ok"] == []


@pytest.mark.parametrize("code", RIGHT)
def test_guesses(code):
    is_correct = Referee(code).is_correct
    assert [case for case in cases(RIGHT[code]) if not is_correct(*case)] == []
    assert [case for case in cases(WRONG[code]) if is_correct(*case)] == []


@pytest.mark.parametrize("code", IN_FULL)
def test_every_card_is_a_foul_for_itself_and_its_own_right_guess(code):
    referee = Referee(code)
    for card in deck(code).words:
        for spelling in card.spellings:
            assert referee.judge(card.word, f"? {spelling}!").verdict == "foul", card
            assert referee.is_correct(card.word, spelling), card


@pytest.mark.parametrize(
    ("code", "word", "clue", "reason"),
    [
        ("uk", "м’яч", "Б’ють по м’ячу", "“м’ячу” is a form of “м’яч”"),
        ("de", "Fuß", "zwei Füße", "“füße” is a form of “Fuß”"),
        ("ru", "ёж", "два ежа", "“ежа” is a form of “ёж”"),
    ],
)
def test_a_reason_spells_the_words_as_they_were_typed(code, word, clue, reason):
    assert Referee(code).judge(word, clue).reason == reason
