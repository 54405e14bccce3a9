"""HTTP and WebSockets. Nothing here knows a rule of the games."""
