"""Keeps each room's entries, as opaque bytes, behind the `Store` interface."""
