"""Users' own word lists, read as people really save them. Start reading at `reading.py`.

There are two steps. `formats` turns a file into a plain grid, and `structure` then decides which
of its rows and columns are words, meanings, groups and noise.
"""
