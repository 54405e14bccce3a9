"""Playing alone, one word at a time: Today's ten, and practice that brings words back when due.

These are values and pure functions, as a room is. They are handed the computer's clues and guesses.
Their fields are what is saved under a key, so a new one needs a default.
"""
