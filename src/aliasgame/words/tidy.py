"""Typed text, made fit to show to others."""

import re
import unicodedata

# Controls, and the marks that would turn the text around a name. Joiners stay: emoji need them.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def tidy(typed: str) -> str:
    """On one line, with single spaces."""
    text = (
        typed if typed.isalnum() else " ".join(_UNWANTED.sub("", " ".join(typed.split())).split())
    )
    return unicodedata.normalize("NFC", text)
