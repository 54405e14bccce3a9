"""Seats, the host and the game in progress.

A command becomes events (`decide`), the events are saved (`saved`) and applied (`apply`), and only
then does anyone see the result (`views`). `live` does those in order, one command at a time.
"""
