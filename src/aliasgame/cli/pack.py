from collections import Counter
from typing import Annotated

import msgspec
import typer

from aliasgame.cli.failure import fail
from aliasgame.words.deck import deck


def pack(
    language: Annotated[str, typer.Argument(metavar="LANG", help="A built-in deck, such as en.")],
    as_json: Annotated[bool, typer.Option("--json", help="List every word, as JSON.")] = False,
) -> None:
    """Tell what a deck holds."""
    try:
        words = deck(language.lower()).words
    except ValueError as error:
        fail(error)
    if as_json:
        print(msgspec.json.encode({"words": words, "notes": []}).decode())
        return
    print(f"{len(words):,} words")
    for heading in ("level", "kind", "theme"):
        counts = Counter(getattr(word, heading) for word in words).most_common()
        print(f"\nBy {heading}")
        for name, count in counts:
            print(f"  {name:<12}{count:>6,}")
