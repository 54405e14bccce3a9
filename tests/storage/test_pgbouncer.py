"""Through a real PgBouncer, in session mode, on loopback."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import closing

import aiohttp
import pytest

from aliasgame.storage.postgres.connection import ReconnectingConnection
from tests.support.devices import begin, open_room
from tests.support.postgres import free_port
from tests.support.servers import LocalServer

SETTINGS = """
[databases]
postgres = host=127.0.0.1 port={postgres} user=alias
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = session
"""


@pytest.fixture
def pooled(postgres, url, tmp_path):
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if program is None:
        pytest.skip("no PgBouncer: install it (`sudo apt install pgbouncer` on Debian and Ubuntu)")
    port, file = free_port(), tmp_path / "pgbouncer.ini"
    file.write_text(SETTINGS.format(postgres=postgres.port, port=port))
    # It refuses to run as root.
    user = ["--user", "nobody"] * (os.geteuid() == 0)
    with subprocess.Popen([program, *user, file]) as process:
        try:
            while not answers(port):
                assert process.poll() is None, "PgBouncer didn't start"
                time.sleep(0.02)
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def test_two_servers_share_a_game_through_it(pooled):
    async with (
        LocalServer(pooled).running() as server,
        server.twin().running(),
        aiohttp.ClientSession() as session,
    ):
        ann, bo, *_ = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"])
        await begin(ann, bo)
        assert (await bo.catch_up()).game["phase"] == "explaining"


@pytest.mark.parametrize("way", ["url", "pooled"])
async def test_a_databases_own_defaults_change_neither_isolation_nor_durability(
    request, postgres, way
):
    url = request.getfixturevalue(way)
    postgres.sql("""
        ALTER ROLE alias SET default_transaction_isolation = 'serializable';
        ALTER ROLE alias SET synchronous_commit = 'off'
    """)
    query = "SELECT current_setting('transaction_isolation'), current_setting('synchronous_commit')"
    try:
        assert postgres.sql(query) == "serializable|off"
        # PgBouncer resets a connection before the next client has it.
        for _ in range(3):
            with closing(ReconnectingConnection(url)) as line:
                assert tuple(*await line.fetch(query)) == ("read committed", "on")
    finally:
        postgres.sql("ALTER ROLE alias RESET ALL")
