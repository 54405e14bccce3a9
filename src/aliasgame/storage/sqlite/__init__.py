"""One file, for one server."""
