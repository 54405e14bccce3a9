"""Reads a certificate and its key."""

import ssl
from pathlib import Path


def tls_from(certificate: Path | None, key: Path | None) -> ssl.SSLContext | None:
    """Raises ValueError, naming the cause."""
    if certificate is None and key is None:
        return None
    if certificate is None or key is None:
        raise ValueError("--tls-cert and --tls-key go together")

    def no_password() -> str:
        raise ValueError(f"the key in {key} has a passphrase; give one that has none")

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        for file in (certificate, key):
            file.read_bytes()
        context.load_cert_chain(certificate, key, no_password)
    except ssl.SSLError:
        raise ValueError(f"{certificate} and {key} aren't a PEM certificate and its key") from None
    except OSError as error:
        raise ValueError(f"{error.filename} can't be read: {error.strerror}") from None
    return context
