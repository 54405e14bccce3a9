"""What the referee says of a clue."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Verdict = Literal["ok", "doubt", "foul"]
Cause = Literal[
    "word", "form", "part", "has_part", "shared_part", "root", "disguise", "translation", "foreign"
]

# When the referee is sure, and when it has a doubt.
_REASONS: Mapping[Cause, tuple[str, str]] = {
    "word": ("{said} is the word itself", "{said} may be the word itself"),
    "form": ("{said} is a form of {word}", "{said} may be a form of {word}"),
    "part": ("{said} is part of {word}", "{said} may be part of {word}"),
    "has_part": ("{said} has {word} in it", "{said} may have {word} in it"),
    "shared_part": ("{said} and {word} both have {part}", "{said} and {word} may both have {part}"),
    "root": (
        "{said} comes from the same root as {word}",
        "{said} may come from the same root as {word}",
    ),
    "disguise": (
        "{said} is {word}, spelt out or disguised",
        "{said} may be {word}, spelt out or disguised",
    ),
    "translation": (
        "{said} is {word} in another language",
        "{said} may be {word} in another language",
    ),
    "foreign": ("{said} is a foreign word", "{said} looks like a foreign word"),
}


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Verdict = "ok"
    cause: Cause | None = None
    said: str = ""
    """The words of the clue that it objects to."""
    word: str = ""
    """The word on the card, or the one word of a phrase that the objection is about."""
    part: str = ""

    @property
    def reason(self) -> str:
        """In English, for a player. It is empty when the verdict is ok."""
        if self.cause is None:
            return ""
        return _REASONS[self.cause][self.verdict == "doubt"].format(
            said=f"“{self.said}”", word=f"“{self.word}”", part=f"“{self.part}”"
        )


OK = Ruling()
