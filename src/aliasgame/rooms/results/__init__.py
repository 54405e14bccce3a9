"""What is counted as a game is played, and what is kept after it."""
