"""How each game is written in a replay file."""
