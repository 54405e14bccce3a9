"""Alias and Alias Dice. The public library is `aliasgame.classic`; see docs/library.md."""
