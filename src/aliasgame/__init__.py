"""The party game Alias. The public library is `aliasgame.classic`; see docs/library.md."""
