"""Users' own word lists, read as people really save them. Start reading at `reading.py`."""
