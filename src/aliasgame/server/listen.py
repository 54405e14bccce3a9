"""Takes a port."""

import errno
import socket
import ssl
import sys
from contextlib import suppress
from pathlib import Path

DEFAULT_PORT = 8765

_PORTS_TRIED = 100
# Windows answers "access denied" for a port that is taken or reserved.
_TAKEN = (errno.EADDRINUSE, errno.EACCES)


class CannotListen(Exception):
    pass


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for, or none. With no port: the default, or the next free one."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in ports:
        try:
            return socket.create_server(
                (host, each), family=family, backlog=1024, dualstack_ipv6=host == "::"
            )
        except (ValueError, TypeError) as error:
            raise CannotListen(f"can't listen on {host}: {error}") from None
        except OSError as error:
            if error.errno not in _TAKEN:
                raise CannotListen(f"can't listen on {host}: {error.strerror}") from None
    which = f"port {port} is" if port is not None else f"ports {ports[0]} to {ports[-1]} are"
    raise CannotListen(f"{which} taken or reserved; choose another with --port")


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


def allow_files(count: int) -> None:
    """Each socket is an open file, and many systems start a program with room for only 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
