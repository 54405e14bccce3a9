"""The difference between two JSON values, as a JSON Patch (RFC 6902).

The jsonpatch package compares lists place by place, so a feed that has lost its oldest line would
be sent again whole. This finds the lines that have stayed.
"""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import UNSET, Struct


class Change(Struct, frozen=True):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


def changes(old: Any, new: Any, path: str) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, list) and isinstance(new, list) and new:
        yield from _in_list(old, new, path)
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            escaped = key.replace("~", "~0").replace("/", "~1")
            yield from changes(old[key], new[key], f"{path}/{escaped}")
    else:
        yield Change("replace", path, new)


def _in_list(old: list[Any], new: list[Any], path: str) -> Iterator[Change]:
    left = old[::-1]
    for at, item in enumerate(new):
        if not left:
            yield Change("add", f"{path}/{at}", item)
        elif item == left[-1] or item in left:
            while left.pop() != item:
                yield Change("remove", f"{path}/{at}")
        else:
            yield from changes(left.pop(), item, f"{path}/{at}")
    for _ in left:
        yield Change("remove", f"{path}/{len(new)}")
