"""What a grid means, whatever file it came from. `table.py` puts the steps in order."""
