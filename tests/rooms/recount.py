"""Every card of a game as it finally stands, from watching the game and not the totals."""

from collections import Counter

import pytest


class Recount:
    def __init__(self):
        self.ended, self.in_history = {}, set()
        self.came, self.checked, self.got = {}, set(), {}
        self.confirmed = None

    def watch(self, game, went_back, clock):
        if hasattr(game, "in_hat"):
            self.watch_hat(game)
            return
        if not hasattr(game, "history"):
            if last := game.last:
                self.got[game.words_ended] = [(last.guesser, last.seconds, last.mark, last.word)]
                self.ended[game.words_ended] = [
                    (last.explainer, last.written or last.word, last.mark, False)
                ]
            return
        turns = {(p.round, p.turn.team, p.turn.is_stealing): p.turn for p in game.history}
        for key in self.in_history - turns.keys() if went_back else ():
            del self.ended[key], self.got[key]
        self.ended |= {key: cards_of(turn) for key, turn in turns.items()}
        self.in_history = set(turns)
        self.time_cards(game, turns, clock)
        self.got |= {
            key: [self.got_by(card) for card in t.cards if card.mark] for key, t in turns.items()
        }

    def watch_hat(self, game):
        """Only the last confirmed turn can be taken back."""
        if game.past is None and self.confirmed:
            del self.ended[self.confirmed], self.got[self.confirmed]
        self.confirmed = game.past and game.settlings
        if game.past is None:
            return
        cards = [card for card in game.past.turn.cards if card.mark]
        self.ended[self.confirmed] = [
            (c.explainer, c.word, c.mark, c.is_unfinished and c.mark != "correct") for c in cards
        ]
        self.got[self.confirmed] = [(guesser_of(c), c.seconds, c.mark, c.word) for c in cards]

    def time_cards(self, game, turns, clock):
        """A card's record must be what a watcher with a stopwatch saw as it was first marked."""
        now = (game.round, game.turn.team, game.turn.is_stealing)
        for turn in (turns | {now: game.turn}).values():
            for card in turn.cards:
                if card.record and (seen := f"{card.word} {card.record}") not in self.checked:
                    self.checked.add(seen)
                    self.check_record(card, game, clock)
        if game.word is not None and game.hidden_card:
            self.came.setdefault(game.word, clock)
        in_play = {card.word for card in game.turn.cards if not card.shown}
        self.came = {word: since for word, since in self.came.items() if word in in_play}

    def check_record(self, card, game, clock):
        record = card.record
        if record.seconds is not None and card.word in self.came:
            assert record.seconds == pytest.approx(clock - self.came[card.word])
        for team, guesser in record.guessers.items():
            assert guesser != record.explainer
            assert game.team_of(guesser) == (guesser if game.name == "pairs" else team)

    def got_by(self, card):
        record = card.record
        return (
            record and record.guessers.get(card.team),
            record and record.seconds,
            card.mark,
            card.word,
        )

    def guessed(self):
        return Counter(by for cards in self.got.values() for by, *_ in cards if by)

    def times(self):
        """The least that a guessed word took, and the most that any did."""
        cards = [card for cards in self.got.values() for card in cards]
        timed = [
            (round(took, 1), mark) for _, took, mark, word in cards if word and took is not None
        ]
        fastest = min((took for took, mark in timed if mark == "correct"), default=None)
        return fastest, max((took for took, _ in timed), default=None)

    def cards(self):
        """The explainer, the word, the mark, and whether it was only in hand."""
        return [card for cards in self.ended.values() for card in cards]

    def explained(self):
        cards = [(by, mark) for by, _, mark, _ in self.cards() if by]
        got = Counter(by for by, mark in cards if mark == "correct")
        return {by: (held, got[by]) for by, held in Counter(by for by, _ in cards).items()}

    def report(self):
        cards = [(word, mark) for _, word, mark, in_hand in self.cards() if word and not in_hand]
        missed = Counter(word for word, mark in cards if mark != "correct")
        return {word: (missed[word], n) for word, n in Counter(word for word, _ in cards).items()}


def cards_of(turn):
    is_last_free = not (turn.is_stealing or turn.ended_empty_handed)
    return [
        (
            (card.record or turn).explainer,
            card.word,
            card.mark,
            is_last_free and card is turn.cards[-1] and card.mark == "skip",
        )
        for card in turn.cards
        if card.mark
    ]


def guesser_of(card):
    """In the Hat: whoever typed it, or else the explainer's only team-mate."""
    typists = [line.by for line in card.talk.lines if line.correct]
    known = typists or card.mates
    return known[0] if card.mark == "correct" and len(known) == 1 else None
