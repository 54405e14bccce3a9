"""A token holds a device's seats. Only its hash is kept, so a saved file gives no seat away."""

import hashlib
import re
import secrets

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_or_new(offered: str | None) -> str:
    return offered if offered and _TOKEN.fullmatch(offered) else new_token()


def device_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def number_of(device: str) -> int:
    """Four digits by which a host can tell one phone from the room's others."""
    return 1000 + int(device[-8:], 16) % 9000
