"""Speech to text, on this computer's own processor. Most of it needs the `voice` extra."""
