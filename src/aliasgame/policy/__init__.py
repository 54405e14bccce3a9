"""What a server allows: its limits, codes and tokens, and how long it keeps a room."""
