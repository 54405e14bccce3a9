"""The parts that a `Room` is made of. Each is plain data, saved as it stands."""
