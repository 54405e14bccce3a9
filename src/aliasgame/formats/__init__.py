"""How rooms and items are written as bytes, and how older releases' are read."""
