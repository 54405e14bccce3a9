from pathlib import Path
from typing import Annotated, get_args

import msgspec
import typer

from aliasgame.cli.failure import fail, warn
from aliasgame.cli.lists import read_named
from aliasgame.printing.order import IN_THE_BOX, MOST_CARDS, Order, Paper, Parts, cards_for
from aliasgame.rules.board import NUMBERS
from aliasgame.rules.refusal import Refused
from aliasgame.wordlists.grid import Choices
from aliasgame.words.deck import languages


def print_kit(
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write it.")],
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[LANG|FILE]", help="A deck, by default en, or a list; - is standard input."
        ),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
    only: Annotated[
        str, typer.Option(metavar="cards|alias|dice", help="One part of the box.")
    ] = "all",
    translate: Annotated[
        str | None, typer.Option(metavar="L", help="Give a deck's words in this language too.")
    ] = None,
    meanings: Annotated[bool, typer.Option(help="Print a list's second column.")] = True,
    lang: Annotated[
        str, typer.Option(metavar="L", help="With a list: the language of the rules and dice.")
    ] = "en",
    cards: Annotated[
        int, typer.Option(min=1, max=MOST_CARDS, metavar="N", help="At most so many cards.")
    ] = IN_THE_BOX,
    words_a_card: Annotated[
        int | None, typer.Option(metavar="1|8", help="By default 1 for a short list, and else 8.")
    ] = None,
    words: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A list's column of words, from 1.")
    ] = None,
    translations: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A list's column of translations.")
    ] = None,
) -> None:
    """Write both games as a PDF, to print, cut out and play."""
    # Imported here, so that the other commands don't wait for ReportLab.
    from tqdm import tqdm

    from aliasgame.printing.kit import make_pdf

    for flag, value, kind in (("--paper", paper, Paper), ("--only", only, Parts)):
        if value.lower() not in get_args(kind):
            fail(f"{flag} is one of {', '.join(get_args(kind))}")
    if words_a_card not in (None, 1, len(NUMBERS)):
        fail(f"--words-a-card is 1 or {len(NUMBERS)}")
    is_list = source is not None and source.lower() not in languages()
    if is_list and translate:
        fail("--translate is for the decks; a list's translations are its second column")
    if source and is_list and out.resolve() == Path(source).resolve():
        fail(f"--out would write over the list, {source}")
    reading = read_named(source, Choices(words, translations)) if source and is_list else None
    fields = {
        "language": (lang if is_list else source or lang).lower(),
        "words": reading.words if reading else [],
        "translate": translate and translate.lower(),
        "meanings": meanings,
        "paper": paper.lower(),
        "parts": only.lower(),
        "cards": cards,
        "words_a_card": words_a_card,
    }
    for note in reading.notes if reading else ():
        warn(note.text)
    if reading and len(reading.words) > (most := cards * (words_a_card or len(NUMBERS))):
        warn(f"{cards} cards hold {most:,} of its {len(reading.words):,} words; see --cards")
    try:
        order = msgspec.convert(fields, Order)
        if order.translate and (bare := sum(not e.meaning for c in cards_for(order) for e in c)):
            warn(f"Words that have no translation, and are printed alone: {bare}")
        if reading and meanings and not any(entry.meaning for entry in reading.words):
            warn("The list has no translations to print.")
        with tqdm(
            unit="page", leave=False, bar_format="Page {n} of {total} {bar:30}", delay=0.01
        ) as bar:

            def tell(done: int, pages: int) -> None:
                bar.total = pages
                bar.update(done - bar.n)

            pdf = make_pdf(order, tell)
        out.write_bytes(pdf)
    except (msgspec.ValidationError, Refused) as error:
        fail(error)
    except OSError as error:
        fail(f"can't write {out}: {error.strerror}")
    print(f"Wrote {out}: {bar.total} page{'s' * (bar.total > 1)}. Print it at its actual size.")
