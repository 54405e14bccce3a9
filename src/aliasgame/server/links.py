"""The links and QR codes that a lobby shows, and those that carry a key."""

from collections.abc import Sequence
from functools import lru_cache

import segno
from yarl import URL

from aliasgame.protocol.views import Link
from aliasgame.server.addresses import is_loopback


def links_to(code: str, origin: URL, addresses: Sequence[str]) -> list[Link]:
    """The best first. `origin` is where the page that asks was opened."""
    urls = ((str(home / code), reachable) for home, reachable in _homes(origin, addresses))
    return [Link(url, _remembered_qr(url), reachable) for url, reachable in urls]


def key_links(key: str, origin: URL, addresses: Sequence[str]) -> list[Link]:
    """To carry a host's key to another device."""
    urls = ((with_key(home, key), reachable) for home, reachable in _homes(origin, addresses))
    return [Link(url, _qr(url), reachable) for url, reachable in urls]


def with_key(home: URL | str, key: str) -> str:
    """A browser never sends what follows the #."""
    return f"{home}#key={key}"


def _homes(origin: URL, addresses: Sequence[str]) -> list[tuple[URL, bool]]:
    host = origin.host or ""
    if is_loopback(host):
        hosts = list(addresses) or [host]
    elif host in addresses:
        hosts = [host, *(address for address in addresses if address != host)]
    else:
        # It came by a name or through a proxy, and this computer's addresses are not its business.
        hosts = [host]
    return [(origin.with_host(each), not is_loopback(each)) for each in hosts]


def _qr(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(border=3, dark="#2b1a10", light="#fff", omitsize=True)


_remembered_qr = lru_cache(maxsize=256)(_qr)
