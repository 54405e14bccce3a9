"""The names that this server answers to.

A page at any other name could point that name at this computer, and then read from the server as
if it were our own page (DNS rebinding).
"""

import socket
from collections.abc import Iterable
from functools import cache
from ipaddress import ip_address

from yarl import URL

# What home routers and mDNS put after a computer's name. Nobody can register a name under these.
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box")


def name_in(authority: str) -> str:
    """Without its port, in the form that names are compared in. Empty if it is no name."""
    try:
        return (URL(f"//{authority}").raw_host or "").rstrip(".")
    except ValueError:
        return ""


def read_names(typed: Iterable[str]) -> set[str]:
    """Raises ValueError, naming the cause."""
    names = " ".join(typed).replace(",", " ").split()
    for name in names:
        if "/" in name or "*" in name or not name_in(name):
            raise ValueError(f"--allow-host takes a name like games.example.org: {name!r}")
    return set(map(name_in, names))


def is_this_computers(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".localhost") or name in _own_names()
    return True


@cache
def _own_names() -> set[str]:
    name = name_in(socket.gethostname())
    short = name.partition(".")[0]
    return {name, short, *(f"{short}.{domain}" for domain in _HOME_DOMAINS)} - {""}


def full_name() -> str:
    """The computer's name in its network's DNS. It can take seconds, so ask from a thread."""
    return name_in(socket.getfqdn())
