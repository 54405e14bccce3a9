"""--share. The tunnel is a stand-in program, and never Cloudflare's."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from yarl import URL

from aliasgame.server.process import tunnel as tunnels
from tests.cli.run import aliasgame
from tests.support.servers import ServerProcess

PUBLIC = "https://some-odd-words.trycloudflare.com"
HEAD = """
import json, os, pathlib, signal, sys
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
def say(line): print(line, file=sys.stderr, flush=True)
def wait(): signal.sigwait([signal.SIGUSR1])
"""
ADDRESS = f"""
say("INF Thank you for trying it. Terms: https://www.cloudflare.com/website-terms/")
say("INF Requesting new quick Tunnel on trycloudflare.com...")
say("INF |  {PUBLIC}      |")
"""
CONNECTS = 'say("INF Registered tunnel connection connIndex=0 location=hel01 protocol=http2")\n'
BLOCKED = """
say('ERR Unable to establish connection with Cloudflare edge error="i/o timeout" connIndex=0')
say("INF Retrying connection in up to 2s connIndex=0")
"""
FAILS = (
    """say('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')"""
)
NOTES_ITS_START = """
start = {"flags": sys.argv[1:], "variables": list(os.environ), "file": open(sys.argv[3]).read()}
pathlib.Path(sys.argv[0] + ".start").write_text(json.dumps(start))
"""
HAS_TROUBLE = f"""
wait()
say("INF and more than a pipe can hold\\n" * 5000 + "in one line too " * 20_000)
say('ERR Request failed error="stream 5 canceled by remote" connIndex=0')
say("INF Lost connection with the edge connIndex=0")
{BLOCKED * 2}
wait()
{CONNECTS}
wait()
say('ERR Initiating shutdown error="out of patience"')
"""


def stand_in(folder, script):
    program = folder / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{HEAD}{script}")
    program.chmod(0o755)
    return {"PATH": str(folder)}


def links(server):
    code = server.json("/api/rooms", {})["code"]
    return [link["url"].removesuffix(code) for link in server.json(f"/api/rooms/{code}/links")]


def test_share_says_so_shows_the_address_and_ends_the_tunnel_with_the_game(db, tmp_path):
    env = os.environ | stand_in(tmp_path, ADDRESS + CONNECTS + "wait()")
    with ServerProcess(db, flags=["--share"], env=env) as server:
        assert "NOW ON THE INTERNET" in server.said
        assert links(server) == [f"{PUBLIC}/"]
        assert PUBLIC in server.said
        [tunnel] = psutil.Process(server.process.pid).children()
        server.process.terminate()
        assert server.process.wait(20) == 0
        assert not tunnel.is_running()


async def test_it_uses_http2_and_none_of_the_users_own_settings(tmp_path, monkeypatch):
    stand_in(tmp_path, NOTES_ITS_START + ADDRESS + CONNECTS + "wait()")
    monkeypatch.setenv("TUNNEL_NAME", "the user's own")
    async with tunnels.tunnel(str(tmp_path / "cloudflared"), URL("https://127.0.0.1:1"), print):
        start = json.loads((tmp_path / "cloudflared.start").read_text())
    file = start["flags"][2]
    assert " ".join(start["flags"]) == (
        f"tunnel --config {file} --no-autoupdate --protocol http2"
        " --url https://127.0.0.1:1 --no-tls-verify"
    )
    assert start["file"] == "loglevel: info\n"
    assert {"PATH", "TUNNEL_NAME"} & {*start["variables"]} == {"PATH"}
    assert not Path(file).exists()


@pytest.mark.parametrize(
    ("script", "causes"),
    [
        (None, ["brew install"]),
        (FAILS, ["gave no address", "failed to request"]),
        (ADDRESS + BLOCKED, ["couldn't connect", "port 7844", "i/o timeout"]),
    ],
    ids=["no program", "no address", "no connection"],
)
def test_share_says_why_there_is_no_tunnel(db, tmp_path, script, causes):
    path = stand_in(tmp_path, script) if script else {"PATH": str(tmp_path)}
    status, out, err = aliasgame("--share", "--port", 0, "--db", db, **path)
    assert (status, "INTERNET" in out) == (2, False)
    assert [cause for cause in causes if cause not in err] == []


async def test_one_that_never_connects_is_given_up_and_ended(tmp_path, monkeypatch):
    stand_in(tmp_path, ADDRESS + BLOCKED + "wait()")
    monkeypatch.setattr(tunnels, "_START_SECONDS", 0.5)
    before = psutil.Process().children()
    with pytest.raises(tunnels.NoTunnel):
        async with tunnels.tunnel(str(tmp_path / "cloudflared"), URL("http://127.0.0.1:1"), print):
            pass
    assert {*psutil.Process().children()} <= {*before}


def test_the_terminal_is_told_once_of_a_loss_a_return_and_the_end(db, tmp_path):
    env = os.environ | stand_in(tmp_path, ADDRESS + CONNECTS + HAS_TROUBLE)
    flags = ["--share", "--log", "text"]
    with ServerProcess(db, flags=flags, env=env, stderr=subprocess.PIPE) as server:
        [tunnel] = psutil.Process(server.process.pid).children()
        for news in ("lost its connection", "connected again", "no longer on the internet"):
            assert f"{PUBLIC}/" in links(server)
            tunnel.send_signal(signal.SIGUSR1)
            assert news in (said := server.process.stderr.readline())
        assert "out of patience" in said
        assert f"{PUBLIC}/" not in links(server)
