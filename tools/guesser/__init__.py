"""Builds the computer's index of senses."""
