"""The words that are played with."""
