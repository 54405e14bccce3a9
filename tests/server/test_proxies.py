"""The names that the server answers to, its page's policy, and a proxy that isn't named."""

import socket
from ipaddress import ip_network

import aiohttp
import pytest
from yarl import URL

from tests.support.keys import KeyHolder
from tests.support.marks import one_server

pytestmark = one_server

OWN = socket.gethostname().partition(".")[0]


async def status(session, server, host, **headers):
    headers |= {"Host": host, "Origin": f"http://{headers.get('X-Forwarded-Host', host)}"}
    return (await session.post(f"{server.url}/api/rooms", json={}, headers=headers)).status


async def test_addresses_and_its_own_names_are_served_and_no_other(server, session):
    for host in (
        "192.168.1.5:8765",
        "[fe80::1]:80",
        "LOCALHOST.",
        OWN,
        f"{OWN.upper()}.local:8765",
    ):
        assert await status(session, server, host) == 201, host
    for host in (
        "evil.test",
        f"{OWN}.evil.test",
        "127.0.0.1.evil.test",
        "localhost.evil.test",
        "[",
        "",
    ):
        assert await status(session, server, host) == 403, host


async def test_the_refusal_says_what_to_pass_and_covers_the_page_and_sockets(
    server, session, lobby
):
    headers = {"Host": "games.test:81"}
    for path in ("", "healthz", f"api/rooms/{lobby[0].code}"):
        response = await session.get(f"{server.url}/{path}", headers=headers)
        assert "--allow-host games.test" in (await response.json())["error"]
    page = await session.get(server.url, headers=headers | {"Accept": "text/html"})
    assert (page.status, page.content_type) == (403, "text/plain")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await session.ws_connect(f"{server.url}/api/rooms/{lobby[0].code}/socket", headers=headers)


async def test_the_public_url_and_a_trusted_proxys_host_are_served(server, session):
    forwarded = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Host": "games.test"}
    assert await status(session, server, "upstream", **forwarded) == 403
    server.network_config.public_url = URL("https://spiele.bücher.test/alias/")
    assert await status(session, server, "spiele.xn--bcher-kva.test") == 201
    server.network_config.proxies = [ip_network("127.0.0.1")]
    assert await status(session, server, "upstream", **forwarded) == 201
    assert await status(session, server, "evil.test") == 403


async def test_a_tunnel_doesnt_open_loopback_to_every_name(server, session):
    server.network_config.tunnel, server.network_config.public_url = (
        ip_network("127.0.0.1"),
        URL("https://a.test/"),
    )
    forwarded = {"X-Forwarded-For": "192.0.2.1"}
    assert await status(session, server, "a.test", **forwarded) == 201
    assert await status(session, server, "evil.test", **forwarded) == 403
    assert server.network_config.unnamed_proxy is None


@pytest.mark.parametrize(
    ("host", "sources"),
    [
        ("192.168.1.5:8765", "ws://192.168.1.5:8765 wss://192.168.1.5:8765"),
        ("[fe80::1]:8765", "ws: wss:"),
        ("a; script-src *", "ws: wss:"),
    ],
)
async def test_the_policy_names_the_socket_as_safari_15_needs(server, session, host, sources):
    response = await session.get(server.url, headers={"Host": host})
    assert f" connect-src 'self' {sources};" in response.headers["Content-Security-Policy"]


async def test_a_proxy_that_isnt_named_is_told_to_the_owner_once(server, session, caplog):
    owner = KeyHolder(session, server, server.owner_key)
    assert (await owner.view())["unnamed_proxy"] is None
    for _ in range(3):
        visitor = await KeyHolder(session, server, **{"X-Forwarded-For": "192.0.2.1"}).view()
    assert (visitor["unnamed_proxy"], (await owner.view())["unnamed_proxy"]) == (None, "127.0.0.1")
    assert caplog.text.count("--trust-proxy 127.0.0.1") == 1
