"""The referee of a language that has no word families."""

import pytest

from aliasgame.referee import Referee
from aliasgame.words import deck as decks
from tests.referee.test_clues import cases

VERDICTS = {
    ("pl", "foul"): "dom: w domu | pies: z psem | dom: d o m | piłka nożna: okrągła piłka",
    ("pl", "doubt"): "szkoła: szkolny dzwonek | kwiat: kwiaciarnia i kwiatuszek",
    ("pl", "ok"): "kot: miauczy i łapie myszy | rak: rakieta | ser: serce",
    ("it", "foul"): "gatto: due gatti | albero: l'albero | andare: andiamo | cane: dog",
    ("it", "doubt"): "pizza: pizzeria | porto: la porta",
    ("it", "ok"): "casa: dove abiti | ferro da stiro: si usa da caldo | re: rete",
    ("pt", "foul"): "cão: um cão grande | fim de semana: no fim | ir: ir embora",
    ("pt", "doubt"): "livro: livraria | gato: dois gatos | pulmão: dois pulmões | pão: pao",
    ("pt", "ok"): "sol: soldado | fim de semana: dias de descanso",
}


@pytest.mark.parametrize(("code", "verdict"), VERDICTS)
def test_it_calls_a_foul_only_when_it_is_sure(code, verdict):
    judge = Referee(code).judge
    assert [
        case for case in cases(VERDICTS[code, verdict]) if judge(*case).verdict != verdict
    ] == []


def test_a_language_needs_nothing_but_cards(tmp_path, monkeypatch):
    (tmp_path / "nl").mkdir()
    (tmp_path / "nl" / "home.tsv").write_text("word\nhuis\tnoun\teasy\tA1\n")
    monkeypatch.setattr(decks, "FOLDER", tmp_path)
    monkeypatch.setattr(decks, "check_language", lambda _: None)
    monkeypatch.setattr("aliasgame.referee.referee.languages", lambda: ("nl",))
    referee = Referee("nl")
    clues = ["mijn huis", "h u i s", "een huisje", "waar je woont", "de tuin is erachter"]
    verdicts = [referee.judge("huis", clue).verdict for clue in clues]
    assert verdicts == ["foul", "foul", "doubt", "ok", "ok"]
    assert referee.judge("op de fiets", "de weg").verdict == "ok"
    assert (referee.is_correct("huis", "Huis!"), referee.is_correct("huis", "huizen")) == (
        True,
        False,
    )
