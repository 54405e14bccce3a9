"""Who is asking, and how much they may store."""

import hmac
from typing import NamedTuple

from aliasgame.policy.limits import Limits
from aliasgame.policy.tokens import device_of, is_token, new_token
from aliasgame.rules.refusal import Refused
from aliasgame.storage.hosts import LEAST_BYTES, Deployment, Hosts
from aliasgame.storage.store import StoreError

MEGABYTE = 1_000_000
MOVED = "moved"
"""The one item of a key that has been replaced. It holds the new key's hash."""


class Host(NamedTuple):
    key: str
    """Empty for a program that opens a room with none."""
    is_owner: bool
    address: str | None
    """The hash of the address that they ask from. The owner's counts for nothing, so it is None."""

    @property
    def id(self) -> str:
        return device_of(self.key) if self.key else ""


async def begin(hosts: Hosts, url: str) -> None:
    """Notes where the server is, and makes the owner's key the first time."""
    await hosts.begin(Deployment(new_token(), new_token(), url))


async def owner_key(hosts: Hosts) -> str:
    return (await _deployment(hosts)).owner_key


async def identify(hosts: Hosts, key: str | None, address: str) -> Host:
    if key is not None:
        check_key(key)
    deployment = await _deployment(hosts)
    if key is not None and hmac.compare_digest(key, deployment.owner_key):
        return Host(key, True, None)
    hashed = hmac.digest(deployment.salt.encode(), address.encode(), "sha256").hex()[:16]
    return Host(key or "", False, hashed)


async def check_not_moved(hosts: Hosts, host: Host) -> None:
    """Or its other devices would go on saving under a key that someone else may have seen."""
    if host.key and await hosts.read(host.id, MOVED):
        raise key_moved()


def key_moved() -> Refused:
    return Refused("key_moved", "this key has been replaced by another")


def check_key(key: str) -> None:
    if not is_token(key):
        raise Refused("no_key", "this needs a host's key: 43 letters, digits, - or _")


async def check_space(
    hosts: Hosts, limits: Limits, host: str | None, address: str | None, more: int = LEAST_BYTES
) -> None:
    """Raises `Refused` unless both may store so many bytes more. The owner has no address."""
    if address is None or more <= 0:
        return
    most = limits.megabytes_a_key
    if host and await hosts.bytes_of_host(host) + more > most * MEGABYTE:
        message = f"one key can store {most} MB: delete some rooms or lists first"
        raise Refused("key_full", message, n=most)
    most = limits.megabytes_an_address
    if await hosts.bytes_of_address(address) + more > most * MEGABYTE:
        raise Refused("address_full", f"one address can store {most} MB", n=most)


async def _deployment(hosts: Hosts) -> Deployment:
    if (deployment := await hosts.deployment()) is None:
        raise StoreError("the database has lost its owner's key; start the server again")
    return deployment
