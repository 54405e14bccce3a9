"""The flags for hosting."""

import json
import os
import socket
import ssl
import subprocess

import aiohttp

from tests.cli.run import aliasgame
from tests.support.devices import open_room
from tests.support.nginx import certificate
from tests.support.servers import ServerProcess


def links(server):
    code = server.json("/api/rooms", {})["code"]
    return [link["url"].removesuffix(code) for link in server.json(f"/api/rooms/{code}/links")]


def test_the_public_url_is_in_the_links_and_the_terminal(db):
    with ServerProcess(
        db, env={**os.environ, "ALIASGAME_PUBLIC_URL": "https://a.test/x"}
    ) as server:
        assert links(server) == ["https://a.test/x/"]
        assert server.said.index("█") < server.said.index("https://a.test/x/")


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
