"""Alias Dice, by the rulebook and docs/dice.md. Start reading at `game.py`."""
