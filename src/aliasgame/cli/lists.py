"""A word list that is named on the command line."""

import sys
from pathlib import Path

from aliasgame.cli.failure import fail
from aliasgame.wordlists.files import contents
from aliasgame.wordlists.grid import Choices
from aliasgame.wordlists.messages import MAX_BYTES, BadList
from aliasgame.wordlists.reading import UNCHOSEN, Reading, read_list
from aliasgame.words.deck import languages


def read_named(source: str, choices: Choices = UNCHOSEN) -> Reading:
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if source == "-" else contents(Path(source))
        return read_list(data, choices)
    except FileNotFoundError:
        fail(f"there is no file or deck {source!r}; the decks are {', '.join(languages())}")
    except OSError as error:
        fail(f"can't read {source}: {error.strerror}")
    except BadList as error:
        fail(f"can't use {source}: {error}")
