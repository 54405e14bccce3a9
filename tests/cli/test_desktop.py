"""The server as a double-click starts it: the command itself, and then the bundled program."""

import json
import subprocess
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from aliasgame.policy.tokens import new_token
from aliasgame.protocol.hosts import KEY_HEADER
from tests.support.list_files import workbook
from tests.support.other_browsers import eventually
from tests.support.servers import COMMAND, DIRECT, MODEL, ServerThread

BUNDLE = Path(__file__).parents[2] / "dist" / "Alias"
DESKTOP = [*COMMAND, "serve", "--desktop"]
needs_bundle = pytest.mark.skipif(not BUNDLE.exists(), reason="`make bundle` builds the program")


class Computer:
    """It has no Python on its PATH, and a browser that notes what it is asked to open."""

    def __init__(self, folder):
        self._folder, self._opened, browser = folder, folder / "opened", folder / "browser"
        self._opened.touch()
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o700)
        self.env = {"PATH": "", "HOME": str(folder), "BROWSER": str(browser)}
        self.env |= {"ALIASGAME_HOST": "127.0.0.1", "ALIASGAME_PORT": "0"}
        self.env |= {"ALIASGAME_MODEL": str(MODEL)} if MODEL.exists() else {}

    def start(self, command):
        return subprocess.Popen(command, env=self.env, cwd=self._folder, stdin=subprocess.DEVNULL)

    def opened(self, count):
        return eventually(lambda: self._opened.read_text().split()[count - 1 :])[0]


def ask(link, path, data=None, key=None):
    home, _, own = link.partition("#key=")
    request = urllib.request.Request(home + path, data, {KEY_HEADER: key or own})
    with DIRECT.open(request, timeout=60) as response:
        return response.read()


def use_all_that_is_bundled(link):
    assert b"app.js" in ask(link, "")
    # A workbook is read in a process of its own.
    for file in (workbook([["cat"], ["dog"]]), "café\npiñata\n".encode("cp1252")):
        assert len(json.loads(ask(link, "api/lists", file))["words"]) == 2
    assert ask(link, "api/print", b'{"parts": "dice"}').startswith(b"%PDF")
    room = {
        "players": ["A", "B", "C"],
        "settings": {"game": "dice", "language": "fi", "typed": True},
    }
    code = json.loads(ask(link, "api/rooms", json.dumps(room).encode()))["code"]
    assert b"svg" in ask(link, f"api/rooms/{code}/links")
    assert json.loads(ask(link, "api/voice"))["state"] == "missing"


@pytest.mark.parametrize(
    "command", [DESKTOP, pytest.param([BUNDLE], marks=[pytest.mark.full, needs_bundle])]
)
def test_it_opens_the_owners_page_again_and_is_stopped_from_there(command, tmp_path):
    computer = Computer(tmp_path)
    with computer.start(command) as server:
        try:
            link = computer.opened(1)
            assert json.loads(ask(link, "api/host"))["may_stop"]
            assert (computer.start(command).wait(60), computer.opened(2)) == (0, link)
            if command != DESKTOP:
                use_all_that_is_bundled(link)
            with pytest.raises(urllib.error.HTTPError, match="403"):
                ask(link, "api/host/stop", b"", new_token())
            ask(link, "api/host/stop", b"")
            assert server.wait(30) == 0
        finally:
            server.terminate()


@pytest.mark.full
@needs_bundle
def test_the_bundled_computer_guesses_with_its_model(tmp_path):
    clue, env = b'{"clue": "a tall animal with a long neck"}', Computer(tmp_path).env
    done = subprocess.run([BUNDLE, "guess"], input=clue, env=env, capture_output=True, check=True)
    assert (done.stderr, json.loads(done.stdout)["guesses"][0]) == (b"", "giraffe")


def test_a_failure_is_shown_in_the_browser(tmp_path):
    computer, db = Computer(tmp_path), tmp_path / "<b>.sqlite"
    db.write_text("not a database")
    computer.env["TMPDIR"] = str(tmp_path)
    assert computer.start([*DESKTOP, "--db", db]).wait(60) == 2
    assert "&lt;b&gt;.sqlite" in Path(computer.opened(1).removeprefix("file://")).read_text()


def test_any_other_server_cannot_be_stopped_from_its_page(db):
    with ServerThread(db) as server:
        link = f"{server.url}/#key={server.owner_key}"
        assert not json.loads(ask(link, "api/host"))["may_stop"]
        with pytest.raises(urllib.error.HTTPError, match="404"):
            ask(link, "api/host/stop", b"")
