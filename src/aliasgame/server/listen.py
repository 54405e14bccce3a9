"""Takes a port."""

import errno
import socket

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
