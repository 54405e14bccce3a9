"""The body of each HTTP route. docs/protocol.md describes them."""
