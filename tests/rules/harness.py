"""Plays seeded random games of any kind."""

from collections import Counter


def play_games(kind, seeds):
    """Each game checks its own invariants. Returns what they did, counted."""
    seen = Counter()
    for seed in seeds:
        try:
            kind(seed, seen).play_out()
        except BaseException as error:
            error.add_note(f"seed {seed}")
            raise
    return seen
