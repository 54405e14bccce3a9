"""The WebSockets: a room's, and a microphone's."""
