"""What columns are called, in the languages that lists come in."""

import re
from functools import lru_cache
from typing import Literal

Role = Literal["words", "meanings", "language", "other"]

_NAMES: dict[Role, str] = {
    "words": """word words wordlist term terms keyword phrase front vocabulary vocab entry lemma
        headword target guess card cards sana sanat sanalista ord orden ordlista glosa glosor wort
        wörter begriff begriffe vokabel vokabeln vorderseite palabra palabras término vocabulario
        mot mots terme recto слово слова термин parola parole palavra palavras słowo słowa hasło
        hasła woord woorden slovo kelime""",
    "meanings": """translation translations meaning meanings definition definitions description
        back clue hint explanation gloss käännös merkitys selitys översättning betydelse förklaring
        übersetzung bedeutung rückseite erklärung traducción significado definición traduction
        définition verso sens перевод значение определение переклад traduzione tłumaczenie""",
    "language": """english finnish swedish german spanish french russian italian en fi sv de es fr
        ru suomi englanti ruotsi saksa espanja ranska venäjä svenska engelska finska tyska spanska
        franska ryska deutsch englisch spanisch französisch russisch español inglés alemán francés
        français anglais allemand espagnol русский английский немецкий испанский французский""",
    "other": """id no nr num number index rank count frequency freq level difficulty category theme
        topic type kind group tag tags note notes comment example points score pos language lang
        taboo tabu forbidden banned buzzwords vietata prohibida interdit taso vaikeus luokka aihe
        nivå kategori kategorie schwierigkeit categoría nivel catégorie niveau номер категория тема
        сложность уровень частота answer image source date unit lesson chapter""",
}
_ROLES: dict[str, Role] = {name: role for role, names in _NAMES.items() for name in names.split()}
# The least that a name can be sure of, where it is the only sign.
_VAGUE = frozenset({"card", "cards", "front", "target", "guess", "entry", "phrase"})
_PARTS = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+")
_MOST_PARTS = 3


@lru_cache(maxsize=256)
def role_of(name: str) -> Role | None:
    """ "Taboo word 1" and "word id" aren't the words, and "Spanish word" is."""
    parts = [part.casefold() for part in _PARTS.findall(name[:60])]
    roles = {_ROLES.get(part) for part in parts} if len(parts) <= _MOST_PARTS else set()
    order: tuple[Role, ...] = ("other", "meanings", "words", "language")
    return "other" if name in ("#", "№") else next((r for r in order if r in roles), None)


def names_a_list(cell: str) -> bool:
    """Whether it heads a list of one column, where it might also be the first word."""
    name = cell.casefold().replace(" ", "").rstrip(":")
    return _ROLES.get(name) == "words" and name not in _VAGUE
