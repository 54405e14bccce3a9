import socket

import pytest

from aliasgame.server.process import listen as listening
from aliasgame.server.process.addresses import addresses_for, rank
from aliasgame.server.process.listen import CannotListen, listen


@pytest.mark.parametrize(
    "interfaces",
    [
        [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("wlan0", "10.0.0.7"),
        ],
        [("utun3", "192.168.77.2"), ("en5", "169.254.3.3"), ("en0", "172.20.10.2")],
        [
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
            ("Intel Wi-Fi 6", "192.168.1.9"),
        ],
        [("tailscale0", "100.64.0.9"), ("eth1", "203.0.113.4"), ("eth0", "192.168.0.3")],
    ],
)
def test_the_home_network_comes_before_tunnels_and_virtual_machines(interfaces):
    ranked = rank(interfaces)
    assert ranked[0] == interfaces[-1][1]
    assert set(ranked) == {address for _, address in interfaces} - {"127.0.0.1"}


def test_a_server_on_one_address_offers_only_that():
    assert addresses_for("192.168.1.5") == ["192.168.1.5"]
    assert addresses_for("127.0.0.1") == addresses_for("localhost") == []


def test_a_taken_default_port_gives_the_next_but_a_named_one_is_an_error(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", taken)
        with listen("127.0.0.1", None) as listener:
            assert taken < listener.getsockname()[1] < taken + 100
        with pytest.raises(CannotListen, match=f"port {taken} is taken"):
            listen("127.0.0.1", taken)
