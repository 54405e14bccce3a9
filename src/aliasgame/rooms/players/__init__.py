"""Who is in a room: seats, names, rights, and what happens when someone is idle."""
