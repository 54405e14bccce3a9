"""Where guests can reach this computer. Found by listing interfaces, so it needs no internet."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

# Tunnels, and the networks of virtual machines and containers: a phone is never on one.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|ham|awdl|llw)"
    r"|vpn|docker|tailscale|wireguard|zerotier|virtualbox|vmware|hyper-v|wsl|nordlynx|tunnel"
    r"|wintun|anyconnect|pangp|fortinet|warp|mullvad|proton",
    re.IGNORECASE,
)
# The likeliest to be a home's first.
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def addresses_for(host: str) -> list[str]:
    """The addresses at which a server listening on `host` can be reached by others."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [host]
    return rank(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def rank(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """IPv4 addresses, from (interface name, address) pairs, with the home network's first."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, bool, int]:
        name, address = interface[0], IPv4Address(interface[1])
        homes = [address in network for network in _HOME_NETWORKS]
        return address.is_link_local, bool(_VIRTUAL.search(name)), [*homes, True].index(True)

    ranked = (address for _, address in sorted(interfaces, key=unlikeliness))
    return list(dict.fromkeys(address for address in ranked if not is_loopback(address)))


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
