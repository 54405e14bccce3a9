"""What a typed clue may be in each round: anything, one word, emoji, or one emoji."""

import re
import unicodedata

from aliasgame.rules.fishbowl.house_rules import RoundKind
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import Talk

_JOINER, _KEYCAP = "\u200d", "\u20e3"
_KEY = re.compile(f"[0-9#*]\ufe0f?{_KEYCAP}")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_MOST_FLAGS, _FIRST_EMOJI = 2, 0x1F000


def check_form(kind: RoundKind, text: str, talk: Talk) -> None:
    """Such a clue isn't sent at all, so it is no mistake."""
    has_had_one = any(line.is_clue and not line.flagged for line in talk.lines)
    if kind in ("one_word", "pose") and has_had_one:
        raise Refused("one_clue", "this round allows one clue for each word")
    if kind == "one_word" and not _is_one_word(text):
        raise Refused("one_word", "this round's clue is a single word")
    if kind == "act" and not _emoji_in(text):
        raise Refused("only_emoji", "this round's clues are emoji, with no letters")
    if kind == "pose" and _emoji_in(text) != 1:
        raise Refused("one_emoji", "this round's clue is a single emoji")


def _is_one_word(text: str) -> bool:
    """It may have one hyphen or apostrophe, as "T-shirt" has."""
    parts = re.split("[-'\u2019]", text.strip(" .!?"))
    are_letters = all(
        part and all(unicodedata.category(c)[0] in "LMN" for c in part) for part in parts
    )
    return len(parts) <= 2 and are_letters


def _emoji_in(text: str) -> int:
    """0 if it has anything else. Flags are made of letters, and a row of them could spell."""
    text, flags = _FLAG.subn("\u2691", _KEY.sub("\u2691", text))
    count = 0
    for character in text.replace(" ", ""):
        kind = unicodedata.category(character)
        if character == _JOINER or kind in ("Mn", "Cf") or ord(character) in _SKIN_TONES:
            count -= character == _JOINER
        elif _is_a_picture(character):
            count += 1
        else:
            return 0
    return max(0, count) if flags <= _MOST_FLAGS else 0


def _is_a_picture(character: str) -> bool:
    kind, name = unicodedata.category(character), unicodedata.name(character, "")
    # One that is newer than this Python has no category.
    is_a_sign = kind in ("So", "Sm") or (kind == "Cn" and ord(character) >= _FIRST_EMOJI)
    is_writing = (
        re.search("LETTER|BRAILLE", name) or unicodedata.normalize("NFKC", character).isalpha()
    )
    return is_a_sign and not (is_writing or character.isascii())
