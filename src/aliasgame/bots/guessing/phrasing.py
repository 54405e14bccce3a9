"""What a clue says beyond its plain meaning: the turns of phrase that people explain with."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase

from aliasgame.bots.guessing.offensive import fit_to_hear, held_back
from aliasgame.referee.language import Commonness, language
from aliasgame.referee.text import normalise

_A = r"(?:(?:an?|the|to|being) )?"
_OPPOSITE = re.compile(
    rf"\b(?:opposite|antonym|reverse|contrary)(?: of| to|:)? {_A}([a-z]+)|^(?:it'?s )?not ([a-z]+)$"
)
_INSTEAD = re.compile(rf"\bnot {_A}([a-z]+(?: [a-z]+)?),? but\b(?: an?\b)?")
_BLANK = re.compile(r"\.{2,}|_+|\b(?:blank|something)$|(?<=\band)$|(?<=\bor)$")
_RIGHT = re.compile(
    rf"^(?:yes,? )?{_A}\W?([a-z]+)\W? (?:part )?(?:is|was) (?:right|correct)\b|^yes,? ([a-z]+)\W*$"
)
_FIRST = re.compile(r"\b(?:start|begin)\w* with (?:an? |the letter )?\W?([a-z])\b")
_CLOSE = re.compile(
    r"^(?:(?:very|so|really|that'?s|you'?re) )*(?:close|almost|nearly|warm)\b(?:[!,.]|$| but)"
)
_FRAME = re.compile(
    r"\b(?:another (?:word|name|way) (?:for|of saying|to say)|a? ?synonym (?:for|of)|it means)\b"
)
_SHORTEST_MISSPELT = 4


@dataclass
class ParsedClue:
    texts: list[str] = field(default_factory=list)
    """What is left to be taken for its meaning."""
    opposite_of: list[str] = field(default_factory=list)
    like: list[str] = field(default_factory=list)
    """Things of the same kind: "not a cat but a"."""
    blanks: list[tuple[list[str], list[str]]] = field(default_factory=list)
    """The words before and after each."""
    parts: list[str] = field(default_factory=list)
    first_letter: str = ""
    was_close: bool = False
    held_back: set[str] = field(default_factory=set)
    """Words that would be offensive as answers."""


def hear(clues: list[str]) -> ParsedClue:
    typed = [normalise(clue) for clue in clues]
    texts = [re.sub("[a-z]+", lambda word: _mended(word[0]), text) for text in typed]
    # Mending can turn a rude word or a rare people's name into another word.
    heard = ParsedClue(held_back=held_back(typed) | held_back(texts))
    for text in map(fit_to_hear, texts):
        if match := _RIGHT.search(text):
            heard.parts.append(match[1] or match[2])
            text = text[match.end() :]
        if match := _CLOSE.search(text):
            heard.was_close = True
            continue
        if match := _FIRST.search(text):
            heard.first_letter = match[1]
            text = text.replace(match[0], "")
        if match := _INSTEAD.search(text):
            heard.like.append(match[1])
            text = text.replace(match[0], match[1])
        elif match := _OPPOSITE.search(text):
            heard.opposite_of.append(match[1] or match[2])
        if match := _BLANK.search(text):
            words = language("en").words
            before, after = words(text[: match.start()]), words(text[match.end() :])
            heard.blanks.append((before, after))
        if any(map(str.isalnum, text := _FRAME.sub("", text))):
            heard.texts.append(text.strip())
    return heard


def _mended(word: str) -> str:
    """The commonest word that is one slip of the finger away from an unknown one."""
    english = language("en")
    if not _SHORTEST_MISSPELT <= len(word) <= 20 or english[word].commonness > Commonness.UNKNOWN:
        return word
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = {a + c + b[drop:] for a, b in cuts for c in ("", *ascii_lowercase) for drop in (0, 1)}
    slips |= {a + b[1] + b[0] + b[2:] for a, b in cuts if b[1:]}
    known = [slip for slip in sorted(slips) if english[slip].commonness > Commonness.SEEN]
    # Two letters swapped is the likeliest slip by far.
    return max(known, key=lambda s: english[s].zipf + 2 * (sorted(s) == sorted(word)), default=word)
