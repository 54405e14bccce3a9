"""The links and QR codes that a lobby shows, and those that carry a key."""

from functools import lru_cache

from aliasgame.protocol.views import Link
from aliasgame.services.requests import Request


def links_to(code: str, request: Request) -> list[Link]:
    """The best first."""
    urls = ((home + code, reachable) for home, reachable in request.home_pages())
    return [Link(url, _remembered_qr(url), reachable) for url, reachable in urls]


def key_links(key: str, request: Request) -> list[Link]:
    """To carry a host's key to another device."""
    urls = ((with_key(home, key), reachable) for home, reachable in request.home_pages())
    return [Link(url, _qr(url), reachable) for url, reachable in urls]


def with_key(home: object, key: str) -> str:
    """A browser never sends what follows the #."""
    return f"{home}#key={key}"


def _qr(url: str) -> str:
    # Imported here, since a phone that plays alone has no links, and no segno.
    import segno

    return segno.make_qr(url).svg_data_uri(border=3, dark="#2b1a10", light="#fff", omitsize=True)


_remembered_qr = lru_cache(maxsize=256)(_qr)
