"""Which port is taken, when another program holds one on loopback."""

import socket

import pytest

from aliasgame.server.process import listen as listening
from aliasgame.server.process.listen import CannotListen, listen


@pytest.fixture(params=["127.0.0.1", "::1"])
def held(request, monkeypatch):
    """The default port, held by another program, on a system that would let us bind it too."""
    family = socket.AF_INET6 if ":" in request.param else socket.AF_INET
    create = socket.create_server
    with create((request.param, 0), family=family) as other:
        port = other.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", port)
        # Another address of loopback stands in for 0.0.0.0 on macOS or Windows.
        monkeypatch.setattr(socket, "create_server", lambda at, **_: create(("127.0.0.2", at[1])))
        yield port


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "localhost"])
def test_a_port_that_answers_on_loopback_is_taken(held, host):
    with listen(host, None) as ours:
        assert ours.getsockname()[1] > held
    with pytest.raises(CannotListen, match=f"port {held} is taken"):
        listen(host, held)


def test_it_is_free_for_a_host_that_is_reached_at_another_address(held):
    with listen("127.0.0.2", None) as ours:
        assert ours.getsockname()[1] == held
