"""The games as pure state machines: no I/O, no clock, no randomness, no other package."""
