"""How many teams a game in teams can have."""

MIN_TEAMS, MAX_TEAMS = 2, 6
