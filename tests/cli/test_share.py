"""--share. The tunnel is a stand-in program, and never Cloudflare's."""

import os
import sys
import time

import psutil
import pytest

from tests.cli.run import aliasgame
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
