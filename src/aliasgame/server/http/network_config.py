"""How the server looks from outside: who is asking, and at what address."""

import logging
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web
from yarl import URL

from aliasgame.server.http.host_names import is_this_computers, name_in
from aliasgame.server.process.addresses import is_loopback
from aliasgame.services.requests import HttpError

_log = logging.getLogger(__name__)

_FORWARDING = ("X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Forwarded")
# Anyone can send such a header, and mustn't be able to fill the log.
_MOST_PROXIES_TOLD = 8
_PLAIN_AUTHORITY = re.compile(r"[a-z0-9.-]+(:\d+)?", re.ASCII | re.IGNORECASE)

Network = IPv4Network | IPv6Network


@dataclass
class NetworkConfig:
    addresses: Callable[[], Sequence[str]] = tuple
    """This computer's own, the best first."""
    public_url: URL | None = None
    proxies: Sequence[Network] = ()
    """Only these are believed about whom they forward."""
    names: set[str] = field(default_factory=set)
    """Those that it answers to, beside the computer's own."""
    tunnel: Network | None = None
    """Where our own tunnel connects from. It is believed about visitors, but not about names."""
    unnamed_proxy: str | None = None
    """The latest address that has sent forwarding headers without being trusted."""
    _told_of: set[str] = field(default_factory=set)

    def visitor(self, request: web.Request) -> str:
        """The address that limits are counted by. One home has a whole IPv6 /64."""
        address = _address(request.remote or "")
        # Each proxy adds to the end, so anything before the last stranger is that stranger's word.
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while self._is_forwarder(address) and forwarded and (before := _address(forwarded.pop())):
            address = before
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)

    def home_pages(self, request: web.Request) -> list[tuple[str, bool]]:
        """The home page's addresses, the best first, and whether other devices can reach each."""
        try:
            origin = self.public_url or self._home_page(request)
        except ValueError:
            raise HttpError(400, "the Host header isn't an address") from None
        host, addresses = origin.host or "", () if self.public_url else self.addresses()
        if is_loopback(host):
            hosts = list(addresses) or [host]
        elif host in addresses:
            hosts = [host, *(address for address in addresses if address != host)]
        else:
            # It came by a name or through a proxy, so it isn't told this computer's addresses.
            hosts = [host]
        return [(str(origin.with_host(each) / ""), not is_loopback(each)) for each in hosts]

    def answers_to(self, request: web.Request) -> bool:
        """Over TLS any name will do, since the browser has checked it against the certificate."""
        name = name_in(request.headers.get("Host", "localhost"))
        if is_this_computers(name) or (name and name in self.names) or request.secure:
            return True
        if self.public_url and name == name_in(self.public_url.raw_authority):
            return True
        return self._is_proxy(_address(request.remote or "")) and _is_forwarded(request)

    def socket_sources(self, request: web.Request) -> str:
        """For `connect-src`, where 'self' doesn't cover WebSockets before Safari 16."""
        hosts = [self._forwarded(request, "Host") or request.host]
        hosts += [self.public_url.raw_authority] if self.public_url else []
        if not all(map(_PLAIN_AUTHORITY.fullmatch, hosts)):
            # A policy has no way to write an IPv6 address.
            return "ws: wss:"
        return " ".join(f"ws://{host} wss://{host}" for host in dict.fromkeys(hosts))

    def notice_proxy(self, request: web.Request) -> None:
        """Behind a proxy that isn't named, one visitor's wrong codes would lock out them all."""
        if not _is_forwarded(request):
            return
        address = _address(request.remote or "")
        if address is None or self._is_forwarder(address):
            return
        self.unnamed_proxy = str(address)
        if self.unnamed_proxy not in self._told_of and len(self._told_of) < _MOST_PROXIES_TOLD:
            self._told_of.add(self.unnamed_proxy)
            _log.warning(
                "Requests from %s have a proxy's headers, so all its visitors share one address's"
                " limits. If it is your proxy, start the server with --trust-proxy %s",
                *(address, address),
            )

    def is_own_page(self, request: web.Request) -> bool:
        """A request with no Origin is from no other site's script."""
        origin = request.headers.get("Origin")
        if origin is None or (self.public_url and origin == str(self.public_url.origin())):
            return True
        host = self._forwarded(request, "Host") or request.host
        return origin.partition("://")[2].lower() == host.lower()

    def _home_page(self, request: web.Request) -> URL:
        """Where the page that asks was opened. Raises ValueError if the headers are nonsense."""
        scheme = self._forwarded(request, "Proto")
        return URL.build(
            scheme=scheme if scheme in ("http", "https") else request.scheme,
            authority=self._forwarded(request, "Host") or request.host,
            path=f"/{self._forwarded(request, 'Prefix').strip('/')}".rstrip("/") + "/",
        )

    def _forwarded(self, request: web.Request, what: str) -> str:
        said = request.headers.getall(f"X-Forwarded-{what}", [""])[-1]
        is_believed = said and self._is_proxy(_address(request.remote or ""))
        return said.rpartition(",")[2].strip() if is_believed else ""

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self.proxies)

    def _is_forwarder(self, address: IPv4Address | IPv6Address | None) -> bool:
        return self._is_proxy(address) or bool(address and self.tunnel and address in self.tunnel)


def read_public_url(typed: str) -> URL:
    """Raises ValueError, naming the cause."""
    try:
        url = URL(typed.strip())
        is_plain = url.host and url.port and not (url.user or url.query_string or url.fragment)
    except ValueError:
        is_plain = False
    if not is_plain or url.scheme not in ("http", "https") or " " in typed.strip():
        raise ValueError(f"--public-url takes an address like https://example.org/alias: {typed!r}")
    return url.with_path(url.path.rstrip("/") + "/")


def read_proxies(typed: Iterable[str]) -> list[Network]:
    try:
        return [ip_network(each, False) for each in " ".join(typed).replace(",", " ").split()]
    except ValueError as error:
        raise ValueError(f"--trust-proxy takes an IP address or a network: {error}") from None


def _is_forwarded(request: web.Request) -> bool:
    return any(header in request.headers for header in _FORWARDING)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    # Some proxies add the port.
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
