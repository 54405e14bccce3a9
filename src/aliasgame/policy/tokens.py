"""A token holds a device's seats. It is kept only hashed, or sealed by a host's key."""

import hashlib
import hmac
import re
import secrets

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_NONCE_BYTES = 16


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def token_or_new(offered: str | None) -> str:
    return offered if offered and is_token(offered) else new_token()


def device_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def sealed(token: str, key: str) -> bytes:
    """Only the key can read it, and the store has only the key's hash."""
    nonce = secrets.token_bytes(_NONCE_BYTES)
    return nonce + _masked(token.encode(), key, nonce)


def unsealed(data: bytes, key: str) -> str:
    return _masked(data[_NONCE_BYTES:], key, data[:_NONCE_BYTES]).decode()


def _masked(data: bytes, key: str, nonce: bytes) -> bytes:
    # One digest is longer than a token, and each is used for one token alone.
    mask = hmac.digest(key.encode(), nonce, "sha512")
    return bytes(a ^ b for a, b in zip(data, mask, strict=False))
