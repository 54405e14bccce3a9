"""Plays a game written as JSON Lines through the rules, with no server and no waiting."""
