"""The links and QR codes that a lobby shows."""

from collections.abc import Sequence
from functools import lru_cache

import segno
from yarl import URL

from aliasgame.protocol.views import Link
from aliasgame.server.addresses import is_loopback


def links_to(code: str, origin: URL, addresses: Sequence[str]) -> list[Link]:
    """The best first. `origin` is where the page that asks was opened."""
    host = origin.host or ""
    if is_loopback(host):
        hosts = list(addresses) or [host]
    elif host in addresses:
        hosts = [host, *(address for address in addresses if address != host)]
    else:
        # It came by a name or through a proxy, and this computer's addresses are not its business.
        hosts = [host]
    urls = [(str(origin.with_host(each) / code), not is_loopback(each)) for each in hosts]
    return [Link(url, _qr(url), reachable) for url, reachable in urls]


@lru_cache(maxsize=256)
def _qr(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(border=3, dark="#2b1a10", light="#fff", omitsize=True)
