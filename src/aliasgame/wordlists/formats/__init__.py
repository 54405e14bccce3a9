"""Each kind of file as a plain grid. Nothing here decides which cells are the words."""
