"""What a server keeps for those who host: their rooms, lists, seen words, results and practice.

There are no accounts. A browser makes up a key, and all that it stores is kept under that key's
hash. Whoever starts the server is its owner, whose key the server makes and can print again.
"""
