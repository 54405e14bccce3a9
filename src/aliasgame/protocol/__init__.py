"""What crosses the wire. tools/protocol_types.py writes the client's types from these."""
