"""The reader's slow steps, from bytes to JSON, so that another process can do them."""

import msgspec

from aliasgame.words.packs.entries import Entry, checked
from aliasgame.words.packs.reading import read_list
from aliasgame.words.packs.sheet import Choices


def reading_of(data: bytes, choices: Choices) -> bytes:
    return msgspec.json.encode(read_list(data, choices))


def checked_words(words: bytes) -> bytes:
    return msgspec.json.encode(checked(msgspec.json.decode(words, type=list[Entry])))
