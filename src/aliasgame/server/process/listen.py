"""Takes a port."""

import errno
import socket

DEFAULT_PORT = 8765

_PORTS_TRIED = 100
# Windows answers "access denied" for a port that is taken or reserved.
_TAKEN = (errno.EADDRINUSE, errno.EACCES)
_BOTH = ("127.0.0.1", "::1")
# Where this computer's browser and the tunnel will look for a server on each host.
_LOOPBACKS = {"0.0.0.0": _BOTH, "::": _BOTH, "": _BOTH, "localhost": _BOTH} | {
    address: (address,) for address in _BOTH
}
# An open port answers at once, but Windows takes seconds to refuse at a closed one.
_ANSWER_SECONDS = 0.1


class CannotListen(Exception):
    pass


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for, or none. With no port: the default, or the next free one."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in ports:
        # macOS and Windows let us bind 0.0.0.0 while another program holds 127.0.0.1, as
        # AnkiConnect does on 8765, and any system does while one holds ::1.
        if each and any(_answers(address, each) for address in _LOOPBACKS.get(host, ())):
            continue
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


def _answers(address: str, port: int) -> bool:
    try:
        socket.create_connection((address, port), _ANSWER_SECONDS).close()
    except OSError:
        return False
    return True
