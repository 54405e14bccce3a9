"""How the owner gets their key, and what is theirs alone."""

import json
import os
import pty
import re
import subprocess
import time
import urllib.request

import pytest

from aliasgame.protocol.hosts import KEY_HEADER
from tests.cli.run import aliasgame
from tests.support.servers import COMMAND, DIRECT, ServerProcess

pytestmark = pytest.mark.full


def get(server, path, **headers):
    with DIRECT.open(urllib.request.Request(server.url + path, headers=headers)) as response:
        return json.load(response)


def test_a_service_logs_no_key_and_a_command_prints_its_link(place, tmp_path):
    status, _, err = aliasgame("link", "--db", place)
    assert (status, "no server" in err, list(tmp_path.iterdir())) == (2, True, [])
    with ServerProcess(place, stderr=subprocess.PIPE) as server:
        home, key = aliasgame("link", "--db", place)[1].strip().split("#key=")
        assert home == f"{server.url}/"
        assert get(server, "/api/host", **{KEY_HEADER: key})["is_owner"]
        assert "aliasgame link" in server.said
        assert key not in "".join([server.said, *server.kill()])
        server.port = 0
        server.start()
        assert aliasgame("link", "--db", place)[1] == f"{server.url}/#key={key}\n"
    elsewhere = aliasgame("link", "--db", place, "--public-url", "https://a.test/alias")[1]
    assert elsewhere == f"https://a.test/alias/#key={key}\n"


def test_in_a_terminal_the_link_is_printed_and_opened(db, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    ours, theirs = pty.openpty()
    command = [*COMMAND, "--host", "127.0.0.1", "--port", "0", "--db", db]
    environment = os.environ | {"BROWSER": str(browser)}
    with subprocess.Popen(command, stdout=theirs, env=environment) as process:
        try:
            said = b""
            while b"Ctrl+C" not in said:
                said += os.read(ours, 4096)
            while not opened.exists():
                time.sleep(0.02)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    [link] = re.findall(r"http://\S+#key=[\w-]{43}", said.decode())
    assert link == opened.read_text() == aliasgame("link", "--db", db)[1].strip()


def test_only_a_folder_that_is_named_is_offered_to_all(db):
    (packs := db.parent / "packs").mkdir()
    (packs / "pupils.csv").write_text("Ann,1 High Street")
    for flags, offered in (([], []), (["--packs", packs], ["pupils.csv"])):
        with ServerProcess(db, flags=flags) as server:
            assert get(server, "/api/lists") == offered


def test_a_name_to_answer_to_can_be_given(db):
    with ServerProcess(db, flags=["--allow-host", "a.test,Games.Test:8765"]) as server:
        assert get(server, "/healthz", Host="games.test") == {"ok": True}
    status, _, err = aliasgame("--db", db, "--allow-host", "https://a.test/")
    assert (status, "--allow-host takes a name" in err) == (2, True)
