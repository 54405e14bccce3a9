"""Which English words a spelling could be an inflection of.

Forms are generated from each base by the spelling rules, since stripping suffixes finds
"see" in "seed" and "corn" in "corner".
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

CONSONANT_Y = re.compile("([^aeiou]|qu)y$")
DOUBLES = re.compile("(^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$")
ONE_SYLLABLE = re.compile("(s?qu|y?[^aeiouy]*)[aeiouy][^aeiouy]")


def with_s(base: str) -> list[str]:
    if base.endswith("sis"):
        return [base[:-2] + "es", base + "es"]
    if base.endswith("a"):
        return [base + "s", base + "e"] if len(base) > 4 else [base + "s"]
    if re.search("(s|x|z|sh)$", base):
        return [base + "es", base + base[-1] + "es"]
    if CONSONANT_Y.search(base):
        return [base[:-1] + "ies", base + "s"]
    if base.endswith(("o", "ch", "i")):
        return [base + "es", base + "s"]
    if base.endswith("man"):
        return [base + "s", base[:-2] + "en"]
    return [base + "s"]


def with_suffix(base: str, suffix: str) -> list[str]:
    """The possible spellings of base + -ed, -ing, -er or -est."""
    if base.endswith("e"):
        if suffix != "ing":
            return [base[:-1] + suffix]
        if base.endswith("ie"):
            return [base[:-2] + "ying", base[:-1] + "ing"]
        return [base + "ing"] if base.endswith("ee") else [base[:-1] + "ing", base + "ing"]
    if CONSONANT_Y.search(base) and suffix != "ing":
        return [base[:-1] + "i" + suffix, base + suffix]
    if base.endswith("c"):
        return [base + "k" + suffix, base + suffix]
    if DOUBLES.search(base):
        doubled = base + base[-1] + suffix
        return [doubled] if ONE_SYLLABLE.fullmatch(base) else [doubled, base + suffix]
    return [base + suffix]


def regular_forms(base: str, parts: set[str], known: Container[str]) -> Iterator[tuple[str, str]]:
    """(form, part of speech) pairs. Where WordNet lacks a part, a full set of forms proves it."""

    def spelt(suffix: str) -> list[str]:
        return [form for form in with_suffix(base, suffix) if form in known]

    plurals = [form for form in with_s(base) if form in known]
    yield from ((form, "noun") for form in plurals)
    if "verb" in parts or (spelt("ed") and spelt("ing")):
        yield from ((form, "verb") for form in plurals + spelt("ed") + spelt("ing"))
    if spelt("est") and (spelt("er") or "adj" in parts):
        yield from ((form, "adj") for form in spelt("er") + spelt("est"))


def analyse(
    bases: Iterable[tuple[str, set[str]]], known: Container[str]
) -> dict[str, list[tuple[str, str]]]:
    """Each known form's (part of speech, base) pairs."""
    readings = defaultdict(list)
    for base, parts in bases:
        if len(base) > 2 or "verb" in parts:
            for form, part in regular_forms(base, parts, known):
                readings[form].append((part, base))
    return dict(readings)
