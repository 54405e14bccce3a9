"""aiohttp's side of a request: the checks on it, the page's files and the routing."""
