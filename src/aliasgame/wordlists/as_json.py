"""The reader's slow steps, from bytes to JSON, so that another process can do them."""

import msgspec

from aliasgame.wordlists.cleaning import ListWord, checked
from aliasgame.wordlists.grid import Choices
from aliasgame.wordlists.reading import read_list


def reading_of(data: bytes, choices: Choices) -> bytes:
    return msgspec.json.encode(read_list(data, choices))


def checked_words(words: bytes) -> bytes:
    return msgspec.json.encode(checked(msgspec.json.decode(words, type=list[ListWord])))
