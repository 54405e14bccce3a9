"""A turn or a stealing round: one explainer and the cards that they have had."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from aliasgame.rules.classic.card import Card
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.timer import Timer

Phase = Literal["choosing", "ready", "explaining", "open", "review", "stealing", "finished"]

CARD_PHASES: tuple[Phase, ...] = ("explaining", "open", "stealing")
STEALING_CARDS = 6

_BLANK = Card()


# No slots, so that what a move asks dozens of times can be remembered.
@dataclass(frozen=True)
class Turn:
    team: str
    explainer: str | None
    """None only while nobody is left in the team."""
    number: int | None
    timer: Timer | None
    """None in a stealing round."""
    origin: Mapping[str, int]
    """Where the pawns stood as it began."""
    cards: tuple[Card, ...] = ()
    partner: str | None = None
    """In Pairs, the one who guesses."""
    since: float | None = None
    """When the last card came into play. None if it was covered, or has had to wait since."""
    ended_empty_handed: bool = False
    """It was passed between two explainers, with no card in hand."""

    @property
    def is_stealing(self) -> bool:
        return self.timer is None

    @property
    def is_time_up(self) -> bool:
        return self.timer is not None and self.timer.left == 0

    @cached_property
    def hand(self) -> int | None:
        """The index of the card to mark: the first with no mark. Later ones wait, after an undo."""
        for index, card in enumerate(self.cards):
            if card.mark is None:
                return index
        return None

    @cached_property
    def last_marked(self) -> int | None:
        for index in reversed(range(len(self.cards))):
            if self.cards[index].mark:
                return index
        return None

    @cached_property
    def phase(self) -> Phase:
        if self.timer is None:
            return "stealing"
        if self.number is None:
            return "choosing"
        if not self.is_time_up:
            return "ready" if self.timer.ends is None else "explaining"
        hand = self.hand
        if hand is None:
            return "review"
        return "open" if self.cards[hand].open else "explaining"

    def steps(self, index: int, rules: HouseRules) -> int:
        """What a card is worth to the explaining team."""
        card = self.cards[index]
        if card.mark == "correct":
            return int(card.team == self.team)
        if card.mark == "skip":
            return 0 if rules.free_skips or self.was_in_hand_at_the_end(index) else -1
        return -1 if card.mark == "mistake" else 0

    def was_in_hand_at_the_end(self, index: int) -> bool:
        return self.is_time_up and index == len(self.cards) - 1 and not self.ended_empty_handed

    def in_play_for(self, at: float) -> float | None:
        return None if self.since is None else at - self.since

    def total(self, rules: HouseRules) -> int:
        return sum(self.steps(index, rules) for index in range(len(self.cards)))

    def with_card(self, index: int, card: Card) -> "Turn":
        cards = list(self.cards)
        cards[index] = card
        return self._with(tuple(cards), self.since)

    def with_card_in_hand(self, at: float | None) -> "Turn":
        """Takes a new card if none is waiting and the turn has room for one."""
        is_over = len(self.cards) >= STEALING_CARDS if self.is_stealing else self.is_time_up
        if is_over or self.hand is not None:
            return self
        return self._with((*self.cards, _BLANK), at)

    def out_of_time(self, open_word: bool) -> "Turn":
        last = self.cards[-1]
        last = replace(last, open=True) if open_word else last.marked("skip")
        return replace(self.with_card(-1, last), timer=Timer(0))

    def stopped(self, at: float) -> "Turn":
        """With the timer laid on its side: the explainer turns it again to go on."""
        return replace(self, timer=self.timer and self.timer.stop(at), since=None)

    def handed_to(self, explainer: str | None, at: float) -> "Turn":
        """With another explainer. The last one knows the word in hand, so that word goes."""
        turn = replace(self.stopped(at), explainer=explainer)
        if not turn.cards or turn.cards[-1].shown:
            return turn
        return turn.with_card(-1, turn.cards[-1].marked("skip") if turn.is_time_up else Card())

    def _with(self, cards: tuple[Card, ...], since: float | None) -> "Turn":
        """Several times as fast as `replace`."""
        head = (self.team, self.explainer, self.number, self.timer, self.origin)
        return Turn(*head, cards, self.partner, since, self.ended_empty_handed)
