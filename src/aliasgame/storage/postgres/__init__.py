"""One database, for any number of servers. No server owns a room."""
