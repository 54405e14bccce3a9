"""Compiles the Alias Dice dictionaries. See __main__.py."""
