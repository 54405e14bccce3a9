"""Choosing the words and rolls that a game is handed."""
