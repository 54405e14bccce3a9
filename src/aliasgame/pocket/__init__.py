"""The game in a phone: the server's own services, in a browser's Web Worker.

web/engine/ starts Pyodide, and carries the page's requests and sockets to `engine.Engine`. There is
one device, and it is the owner. Only `browser.py` and `guessing.py` speak to JavaScript.
"""
