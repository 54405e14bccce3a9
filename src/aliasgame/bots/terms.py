"""The words of a clue that carry its meaning."""

from aliasgame.referee.language import language

_EMPTY = frozenset(
    {"thing", "kind", "type", "sort", "use", "word", "usually", "often", "can", "get"}
)


def terms_of(text: str) -> list[str]:
    """In their dictionary form, each once."""
    english = language("en")
    words = (word for word in english.words(text) if word not in english.grammar.little)
    lemmas = ((english[word].lemmas or (word,))[0].lstrip("?") for word in words)
    return [term for term in dict.fromkeys(lemmas) if term not in _EMPTY]
