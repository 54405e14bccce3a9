"""A reverse dictionary. Importing it loads NumPy, so nothing does until a guess is wanted."""
