"""What each device may see of a room.

Each view is built up from nothing, and never by taking secrets out of the room, so a new field
can't leak by being forgotten.
"""
