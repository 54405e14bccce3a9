"""Alias, by the rulebook and docs/rules.md. Start reading at `game.py`."""
