"""Computer players: a seat's view in, that seat's commands out. docs/computer.md tells how."""
