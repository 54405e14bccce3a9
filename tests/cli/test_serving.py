"""The flags for hosting. The tunnel is a stand-in program, and never Cloudflare's."""

import json
import os
import socket
import ssl
import subprocess
import sys
import time

import aiohttp
import psutil
import pytest

from tests.cli.run import aliasgame
from tests.support.devices import open_room
from tests.support.nginx import certificate
from tests.support.servers import ServerProcess

PUBLIC = "https://some-odd-words.trycloudflare.com"
WORKS = f"""
say("INF Thank you for trying it. Terms: https://www.cloudflare.com/website-terms/")
say("INF Requesting new quick Tunnel on trycloudflare.com...")
say("INF |  {PUBLIC}      |")
for _ in range(5000):
    say("INF and more than a pipe can hold")
pathlib.Path(sys.argv[0] + ".flags").write_text(" ".join(sys.argv[1:]))
time.sleep(60)
"""
FAILS = (
    """say('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')"""
)


def stand_in(folder, script):
    program = folder / "cloudflared"
    head = "import pathlib, sys, time\ndef say(line): print(line, file=sys.stderr, flush=True)\n"
    program.write_text(f"#!{sys.executable}\n{head}{script}")
    program.chmod(0o755)
    return {"PATH": str(folder)}


def links(server):
    code = server.json("/api/rooms", {})["code"]
    return [link["url"].removesuffix(code) for link in server.json(f"/api/rooms/{code}/links")]


def test_the_public_url_is_in_the_links_and_the_terminal(db):
    with ServerProcess(
        db, env={**os.environ, "ALIASGAME_PUBLIC_URL": "https://a.test/x"}
    ) as server:
        assert links(server) == ["https://a.test/x/"]
        assert server.said.index("█") < server.said.index("https://a.test/x/")


def test_share_says_so_shows_the_address_and_ends_the_tunnel_with_the_game(db, tmp_path):
    with ServerProcess(db, flags=["--share"], env=os.environ | stand_in(tmp_path, WORKS)) as server:
        assert "NOW ON THE INTERNET" in server.said
        assert links(server) == [f"{PUBLIC}/"]
        assert PUBLIC in server.said
        [tunnel], flags = (
            psutil.Process(server.process.pid).children(),
            tmp_path / "cloudflared.flags",
        )
        while not (flags.exists() and flags.read_text()):
            assert tunnel.is_running()
            time.sleep(0.02)
        assert flags.read_text() == f"tunnel --no-autoupdate --url {server.url}"
        server.process.terminate()
        assert server.process.wait(20) == 0
        assert not tunnel.is_running()


@pytest.mark.parametrize(
    ("script", "cause"), [(None, "brew install"), (FAILS, "failed to request")]
)
def test_share_says_why_there_is_no_tunnel(db, tmp_path, script, cause):
    path = stand_in(tmp_path, script) if script else {"PATH": str(tmp_path)}
    status, out, err = aliasgame("--share", "--port", 0, "--db", db, **path)
    assert (status, "INTERNET" in out) == (2, False)
    assert cause in err


async def test_tls(db, tmp_path):
    cert, key = certificate(tmp_path)
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=cert))

    class Secure(ServerProcess):
        url = property(lambda self: f"https://127.0.0.1:{self.port}")

    with Secure(db, flags=["--tls-cert", cert, "--tls-key", key]) as server:
        async with aiohttp.ClientSession(connector=connector) as session:
            [ann] = await open_room(session, server, ["Ann"])
            [link] = await (await session.get(f"{server.url}/api/rooms/{ann.code}/links")).json()
    assert link["url"] == f"{server.url}/{ann.code}"


async def test_the_log_is_json_and_holds_no_token(db):
    with ServerProcess(db, stderr=subprocess.PIPE) as server:
        async with aiohttp.ClientSession() as session:
            [ann] = await open_room(session, server, ["Ann"])
            assert await ann.put("seen", "no list") == 400
            offer = {"protocols": [ann.token]}
            await session.ws_connect(f"{server.url}/api/rooms/{ann.code}/socket", **offer)
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f"GET / HTTP/1.1\r\nAuthorization : Bearer {ann.token}\r\n\r\n".encode())
            assert b" 400 " in raw.recv(100)
        server.process.terminate()
        log = server.process.stderr.read()
    assert [json.loads(line)["message"] for line in log.splitlines()] == ["Serving", "Stopping"]
    assert ann.token not in log


def test_backup_and_restore_while_serving(db, url, tmp_path):
    with ServerProcess(db) as server:
        code = server.json("/api/rooms", {"players": ["Юля"]})["code"]
        assert aliasgame("backup", tmp_path / "copy", "--db", db)[0] == 0
        status, _, err = aliasgame("--port", 0, "--db", db)
        assert (status, "already running" in err) == (2, True)
    assert aliasgame("restore", tmp_path / "copy", "--db", url)[0] == 0
    with ServerProcess(url) as server:
        assert server.json(f"/api/rooms/{code}")["room"]["players"][0]["name"] == "Юля"
