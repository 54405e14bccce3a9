"""What a phone imports only once, before web/engine/python.ts takes its snapshot of memory.

A snapshot can't hold a compiled extension, so nothing here may lead to msgspec.
"""

import gc
from importlib import import_module

_MODULES = """
    aliasgame.rules.games aliasgame.rules.pack csv datetime decimal difflib fsrs hashlib hmac html
    pickle secrets tomllib unicodedata urllib.parse uuid xml.parsers.expat
"""

# Importing makes no garbage worth searching for. Each worker turns it on again once it has begun.
gc.disable()
for _name in _MODULES.split():
    import_module(_name)
