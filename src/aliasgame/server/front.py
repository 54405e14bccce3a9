"""How the server looks from outside: who is asking, and at what address."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web
from yarl import URL

Network = IPv4Network | IPv6Network


@dataclass
class Front:
    addresses: Callable[[], Sequence[str]] = tuple
    """This computer's own, the best first."""
    public_url: URL | None = None
    proxies: Sequence[Network] = ()
    """Only these are believed about whom they forward."""

    def visitor(self, request: web.Request) -> str:
        """The address that limits are counted by. One home has a whole IPv6 /64."""
        address = _address(request.remote or "")
        # Each proxy adds to the end, so anything before the last stranger is that stranger's word.
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while self._is_proxy(address) and forwarded and (before := _address(forwarded.pop())):
            address = before
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)

    def home_page(self, request: web.Request) -> URL:
        """Where the page that asks was opened. Raises ValueError if the headers are nonsense."""
        scheme = self._forwarded(request, "Proto")
        return URL.build(
            scheme=scheme if scheme in ("http", "https") else request.scheme,
            authority=self._forwarded(request, "Host") or request.host,
            path=f"/{self._forwarded(request, 'Prefix').strip('/')}".rstrip("/") + "/",
        )

    def is_own_page(self, request: web.Request) -> bool:
        """A request with no Origin is from no other site's script."""
        origin = request.headers.get("Origin")
        if origin is None or (self.public_url and origin == str(self.public_url.origin())):
            return True
        host = self._forwarded(request, "Host") or request.host
        return origin.partition("://")[2].lower() == host.lower()

    def _forwarded(self, request: web.Request, what: str) -> str:
        said = request.headers.getall(f"X-Forwarded-{what}", [""])[-1]
        is_believed = said and self._is_proxy(_address(request.remote or ""))
        return said.rpartition(",")[2].strip() if is_believed else ""

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self.proxies)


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
