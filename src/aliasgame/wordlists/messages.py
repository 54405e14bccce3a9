"""What the reader tells of a list. Each has a code, by which the page translates it."""

from collections.abc import Sequence

from msgspec import Struct

MAX_BYTES = 2 * 1024 * 1024
MAX_UNZIPPED = 20 * 1024 * 1024
MAX_WORDS = 50_000
MAX_WORD = 60
MAX_MEANING = 200
MAX_GROUPS = 200

_EXAMPLES = 8
_EXAMPLE_LENGTH = 40

_PROBLEMS = {
    "list_too_large": "it is larger than 2 MB",
    "list_unzips_too_large": "it is larger than 20 MB unzipped",
    "list_too_long": "it has more than 50,000 words",
    "list_long_word": "row {n} has more than 60 characters where a word should be",
    "list_empty": "it has no words",
    "list_format": "it isn't a word list that can be read ({what}); save it as docx, xlsx or text",
    "list_damaged": "it is damaged or locked ({what}); save it again",
    "list_json": "it isn't valid JSON, at line {n}",
    "list_encoding": "it isn't {what} text; save it as UTF-8",
    "list_prose": "it looks like sentences or code, not a list of words",
    "list_numbers": "it has numbers, but no words",
    "list_column": "it has no column {n}",
}
NOTES = {
    "encoding": "It isn't UTF-8, so it was read as {what}. Check the accented letters.",
    "sheet": "Only the sheet “{what}” was read.",
    "all_sheets": "Every sheet was read, each as a group.",
    "blocks": "Blocks that stood side by side, and were all read: {n}",
    "comments": "Comments and other rows left out: {n}",
    "headings": "Titles and headings: {n}",
    "header": "The first row was taken as a header",
    "columns": "The words are in column {n}. Choose another if that is wrong.",
    "meanings": "Their meanings are in column {n}.",
    "group_column": "Their groups are in column {n}.",
    "unused": "Columns left out: {n}",
    "all_cells": "Everything between the “{what}” marks was taken as a word.",
    "whole_lines": "Lines that have “{what}” but were kept whole: {n}",
    "keys": "The names of the lists were taken as the words.",
    "groups": "The names of the lists were taken as groups: {n}",
    "numbers": "Numbers beside the words were left out.",
    "brackets": "Notes beside the words taken off: {n}",
    "long_words": "Rows left out, as longer than 60 characters: {n}",
    "no_meaning": "Words with no meaning: {n}",
    "no_word": "Rows with no word left out: {n}",
    "duplicates": "Duplicates left out: {n}",
    "long_meanings": "Meanings cut to 200 characters: {n}",
}


class BadList(Exception):
    """Its text never has a word of the list, since whoever loads one may also play."""

    def __init__(self, code: str, n: int = 0, what: str = "") -> None:
        super().__init__(_PROBLEMS[code].format(n=n, what=what))
        self.code = code
        self.details: dict[str, str | int] = {"n": n, "what": what}

    def __reduce__(self) -> tuple[type["BadList"], tuple[str | int, ...]]:
        """It may be raised in another process."""
        return BadList, (self.code, *self.details.values())


class Note(Struct, frozen=True):
    code: str
    n: int = 0
    what: str = ""
    examples: tuple[str, ...] = ()
    """The first few, which the page keeps covered."""

    @property
    def text(self) -> str:
        text = NOTES[self.code].format(n=self.n, what=self.what)
        more = ", …" if self.n > len(self.examples) else ""
        return f"{text} ({', '.join(self.examples)}{more})" if self.examples else text


def about(code: str, found: Sequence[str], what: str = "") -> list[Note]:
    """One note for all of them, or none if there are none."""
    examples = tuple(each[:_EXAMPLE_LENGTH] for each in found[:_EXAMPLES])
    return [Note(code, len(found), what, examples)] if found else []
