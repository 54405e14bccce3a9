"""The words of a clue in their dictionary form."""

from aliasgame.bots.phrases import phrases
from aliasgame.referee.derivations import DOUBTFUL
from aliasgame.referee.language import language


def terms_of(code: str, text: str) -> list[str]:
    """Each once. The little words stay, since "when you" or "not" says much in a plain clue."""
    return list(dict.fromkeys(lemma_of(code, word) for word in language(code).words(text)))


def telling_terms(code: str, text: str) -> list[str]:
    """Without those that could be in any clue."""
    little, empty = language(code).grammar.little, phrases(code).empty
    lemmas = (lemma_of(code, word) for word in language(code).words(text) if word not in little)
    return [term for term in dict.fromkeys(lemmas) if term not in empty and term not in little]


def lemma_of(code: str, word: str) -> str:
    """A word of its own that may also be another's form, as "saw" may, stays as it is."""
    known = language(code)
    lemmas, singular = known[word].lemmas, word.removesuffix("s")
    if not lemmas or lemmas[0].startswith(DOUBTFUL):
        return word
    # The tables may have "sopas" only as a form of the rare verb "sopar".
    is_plural = not known[singular].lemmas and known[singular].zipf > known[lemmas[0]].zipf
    return singular if is_plural and singular.startswith(lemmas[0][:-2]) else lemmas[0]
