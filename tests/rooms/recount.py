"""Every card of a game as it finally stands, from watching the game and not the totals."""

from collections import Counter


class Recount:
    def __init__(self):
        self.ended, self.in_history = {}, set()

    def watch(self, game, went_back):
        if not hasattr(game, "history"):
            if last := game.last:
                self.ended[game.words_ended] = [
                    (last.explainer, last.written or last.word, last.mark, False)
                ]
            return
        turns = {(p.round, p.turn.team, p.turn.is_stealing): p.turn for p in game.history}
        for key in self.in_history - turns.keys() if went_back else ():
            del self.ended[key]
        self.ended |= {key: cards_of(turn) for key, turn in turns.items()}
        self.in_history = set(turns)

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
