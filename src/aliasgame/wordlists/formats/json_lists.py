"""JSON: lists of words, groups of them, and cards."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from aliasgame.wordlists.grid import MOST_COLUMNS, SAMPLE, Choices, Grid, Row, check_size
from aliasgame.wordlists.messages import BadList, Note, about
from aliasgame.wordlists.names import names_a_list, role_of

_START = re.compile(r"""\s*(\{|\[\s*["'{\[]|\[\]\s*$|\[\s*\n)""")
# Comments, and the fence that a chat puts round it.
_AROUND = re.compile(r"^[ \t]{0,40}(//|#|```).*", re.MULTILINE)
# A card's forbidden words are few and a deck's cards are many; groups are the other way round.
_MOST_FORBIDDEN = 10
_FEWEST_CARDS = 8

Record = dict[str, Any]


def is_json(text: str) -> bool:
    return _START.match(_AROUND.sub("", text[:2000])) is not None


def read_json(text: str, choices: Choices) -> Grid:
    try:
        value = _parse(_AROUND.sub("", text))
        while isinstance(value, dict) and (inner := _wrapped(value)) is not None:
            value = inner
        if isinstance(value, dict) and value and all(map(_is_list_of_words, value.values())):
            return _keyed(value, choices)
        if isinstance(value, list) and value and all(map(_is_list_of_words, value)):
            check_size(len(value))
            return Grid(
                [Row(n, [_text(cell) for cell in cells]) for n, cells in enumerate(value, 1)]
            )
        records = []
        for record in _records(value):
            records.append(record)
            check_size(len(records))
    except RecursionError:
        raise BadList("list_json", 1) from None
    names = list(islice(dict.fromkeys(k for r in records[:SAMPLE] for k in r), MOST_COLUMNS))
    own = next((name for name in names if name and role_of(name) == "words"), "")
    if own and "" in names:
        # Plain words among cards.
        records = [{own: record[""], **record} if "" in record else record for record in records]
        names.remove("")
    rows = [Row(n, [_text(r.get(name)) for name in names]) for n, r in enumerate(records, 1)]
    return Grid(rows, header=list(map(_text, names)))


def _parse(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        try:
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        except ValueError:
            raise BadList("list_json", error.lineno) from None
    except ValueError:
        raise BadList("list_json", 1) from None


def _wrapped(value: Record) -> Any:
    """The list itself, where a title and the like stand around it."""
    inner = {key: each for key, each in value.items() if isinstance(each, list | dict)}
    if _is_card(value):
        return None
    named = [each for key, each in inner.items() if names_a_list(key) or key == "cards"]
    if len(named) == 1 or len(inner) == 1:
        return (named or list(inner.values()))[0]
    return inner if inner and len(inner) < len(value) else None


def _keyed(value: Record, choices: Choices) -> Grid:
    """Each key has a list: a group's words, or the words that a card forbids."""
    are_cards = len(value) >= _FEWEST_CARDS and max(map(len, value.values())) <= _MOST_FORBIDDEN
    are_cards = are_cards if choices.words is None else choices.words == 1
    pairs = [(key, item) for key, items in value.items() for item in items or [""] * are_cards]
    check_size(len(pairs))
    rows = [Row(n, [_text(key), _text(item)]) for n, (key, item) in enumerate(pairs, 1)]
    notes = [Note("keys")] if are_cards else about("groups", list(map(_text, value)))
    return Grid(rows, header=["", ""], words=int(not are_cards), has_keys=True, notes=notes)


def _records(value: Any) -> Iterator[Record]:
    if isinstance(value, list):
        for item in value:
            is_entry = isinstance(item, dict) and not _holds_words(item)
            yield from [item] if is_entry else _records(item)
    elif not isinstance(value, dict):
        yield {"": value}
    elif _is_card(value):
        yield value
    elif _holds_words(value) and (inner := _wrapped(value)) is not None:
        yield from _records(inner)
    else:
        has_lists = any(isinstance(each, list) for each in value.values())
        for key, each in value.items():
            if isinstance(each, list) or (isinstance(each, dict) and _is_group(each)):
                yield from _records(each)
            elif not has_lists:
                yield {"": key, **(each if isinstance(each, dict) else {" ": each})}


def _is_card(value: Record) -> bool:
    return (
        len(value) <= MOST_COLUMNS
        and any(isinstance(each, str) and role_of(key) == "words" for key, each in value.items())
        and all(role_of(key) or not isinstance(each, str) for key, each in islice(value.items(), 1))
    )


def _holds_words(value: Record) -> bool:
    lists = (key for key, each in value.items() if isinstance(each, list))
    return not _is_card(value) and any(names_a_list(k) or k in ("cards", "items") for k in lists)


def _is_group(value: Record) -> bool:
    """As against the facts about one word."""
    if _is_card(value) or _holds_words(value):
        return True
    return all(isinstance(each, list | dict) and not role_of(key) for key, each in value.items())


def _is_list_of_words(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(each, list | dict) for each in value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value))) if _is_list_of_words(value) else ""
    text = "" if value is None or isinstance(value, dict | bool) else str(value).strip()
    # Half of an escaped pair is no character.
    return text if text.isascii() else text.encode(errors="ignore").decode()
