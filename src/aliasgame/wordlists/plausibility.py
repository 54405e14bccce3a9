"""Refuses what is plainly no list of words: prose, code or numbers."""

import re
import unicodedata
from collections.abc import Sequence

from aliasgame.wordlists.cleaning import Cell, is_playable
from aliasgame.wordlists.grid import SAMPLE
from aliasgame.wordlists.messages import MAX_WORD, BadList

_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[a-z.]{1,4}\}")
_CODE = re.compile(r"[{}<>=\\]|;$|\w\([^()]*\)[:;]|\w\[\w*\]|[a-z][._][a-z]+[(_]|\w\(\w*[,_.\"']")
_LONGEST_PHRASE = 6


def check_it_is_a_list(cells: Sequence[Cell]) -> None:
    sample = [cell for cell in cells[:SAMPLE] if cell.word]
    words, half = [cell.word[:1000] for cell in sample], len(sample) / 2
    phrases = [_NOTE.sub("", word) for word in words]
    sentences = sum(
        each.count(" ") >= _LONGEST_PHRASE or (each.count(" ") > 2 and each.endswith("."))
        for each in phrases
    )
    # Sentences with their translations are a phrase book, but a comma also cuts prose in two.
    clauses = sum(
        word.count(" ") > 1 and word[0].isupper() and meaning[:1].islower() and meaning[-1] in ".?!"
        for _, word, meaning, _ in sample
    )
    untranslated = sum(not cell.meaning for cell in sample)
    too_long = sum(len(each) > MAX_WORD for each in phrases)
    code = sum(bool(_CODE.search(re.sub(r" \{[a-z.]{1,4}\}", "", word[:200]))) for word in words)
    if max(min(sentences, untranslated) + clauses, too_long) > half or code > max(2, 0.6 * half):
        raise BadList("list_prose")
    has_letters = (any(c.isalpha() or unicodedata.category(c) == "So" for c in w) for w in words)
    if any(map(is_playable, words)) and sum(has_letters) < 0.2 * len(words):
        raise BadList("list_numbers")
