"""One explainer's turn, and the words that they have drawn."""

from dataclasses import dataclass, replace
from typing import Literal

from aliasgame.rules.talk import SILENCE, Talk
from aliasgame.rules.timer import Timer

Mark = Literal["correct", "skip", "mistake"]
End = Literal["time", "mistake", "empty"]


@dataclass(frozen=True, slots=True)
class Card:
    word: str | None = None
    """None until one is drawn."""
    mark: Mark | None = None
    shown: bool = False
    """It has been marked as guessed, so everyone knows it. Nothing can take that back."""
    is_listed: bool = False
    """In the review."""
    is_unfinished: bool = False
    """It was only in hand as the turn ended."""
    amended_by: str | None = None
    challengers: tuple[str, ...] = ()
    talk: Talk = SILENCE
    explainer: str | None = None
    """This and the two below are noted as it is first marked."""
    mates: tuple[str, ...] = ()
    seconds: float | None = None

    def marked(self, mark: Mark) -> "Card":
        is_guessed = mark == "correct"
        return replace(self, mark=mark, shown=self.shown or is_guessed, is_listed=is_guessed)


@dataclass(frozen=True, slots=True)
class Turn:
    team: str
    explainer: str | None
    """None only while nobody is left in the team."""
    timer: Timer
    is_carried: bool = False
    """It goes on from the round before, with the time that was left."""
    cards: tuple[Card, ...] = ()
    end: End | None = None
    since: float | None = None
    """When the card in hand was drawn. None if it has had to wait since."""

    @property
    def hand(self) -> int | None:
        """The index of the card to mark. Later ones wait, after an undo."""
        return next((at for at, card in enumerate(self.cards) if card.mark is None), None)

    @property
    def last_marked(self) -> int | None:
        return max((at for at, card in enumerate(self.cards) if card.mark), default=None)

    @property
    def listed(self) -> list[int]:
        return [at for at, card in enumerate(self.cards) if card.is_listed]

    @property
    def guessed(self) -> set[str | None]:
        return {card.word for card in self.cards if card.mark == "correct"}

    def with_card(self, index: int, card: Card) -> "Turn":
        return replace(self, cards=(*self.cards[:index], card, *self.cards[index + 1 :]))

    def stopped(self, at: float) -> "Turn":
        """With the timer laid on its side: the explainer turns it again to go on."""
        return replace(self, timer=self.timer.stop(at), since=None)

    def handed_to(self, explainer: str | None, at: float) -> "Turn":
        """The last explainer knows the word in hand, so it goes back into the hat."""
        cards = tuple(card for card in self.cards if card.mark or card.shown)
        return replace(self.stopped(at), explainer=explainer, cards=cards)
