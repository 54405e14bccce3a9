"""Typed and spoken clues and guesses, on their way through the referee."""
