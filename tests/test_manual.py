"""The manual's examples run, and its links lead somewhere. Its Python runs as doctests."""

import json
import re
import shlex
from pathlib import Path

import pytest
from openpyxl import Workbook
from typer.main import get_command

from aliasgame.cli import app
from tests.cli.run import aliasgame
from tests.support.servers import ServerThread

ROOT = Path(__file__).parent.parent
PAGES = {file: file.read_text("utf-8") for file in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGES[ROOT / "docs" / page], re.M | re.S)


def test_every_link_and_picture_is_there():
    for file, text in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (file.parent / path).resolve() if path else file
            assert target.exists(), (file.name, path)
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.M)
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert not anchor or anchor in anchors, (file.name, path, anchor)


def test_every_command_and_flag_is_in_it():
    manual = "".join(PAGES.values())
    for name, command in get_command(app).commands.items():
        assert f"aliasgame {name}" in manual
        for flags in (option.opts + option.secondary_opts for option in command.params):
            assert not flags[0].startswith("--") or any(flag in manual for flag in flags), flags


@pytest.mark.parametrize(
    "line",
    [line for page in ("lists.md", "print.md") for line in blocks(page, "sh")[0].splitlines()],
)
def test_a_command(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    book = Workbook()
    for row in (("dog", "perro"), ("child", "niño")):
        book.active.append(row)
    book.save("week3.xlsx")
    Path("old.txt").write_bytes("žába\nkůň\n".encode("windows-1250"))
    status, out, _ = aliasgame(*shlex.split(line)[1:])
    assert status == 0
    assert re.search("Wrote|perro|kůň", out)


@pytest.mark.parametrize("example", [0, 2])
def test_a_replay_prints_what_is_shown(example):
    given, shown = blocks("library.md", "json")[example : example + 2]
    assert json.loads(aliasgame("replay", "-", stdin=given.encode())[1]) == json.loads(shown)


def test_the_room_opens(db):
    (body,) = blocks("protocol.md", "json")
    with ServerThread(db) as server:
        code = server.json("/api/rooms", json.loads(body))["code"]
        assert server.json(f"/api/rooms/{code}")["room"]["settings"]["teams"] == 3


def test_the_card_is_in_the_deck():
    (card,) = json.loads(blocks("words.md", "json")[0])["words"]
    assert card in json.loads(aliasgame("pack", "fi", "--json")[1])["words"]


@pytest.mark.parametrize(
    ("page", "commands"), [("referee.md", ["judge"] * 9), ("computer.md", ["guess", "explain"])]
)
def test_a_line_in_gives_the_line_out(page, commands):
    rows = re.findall(r"\| `(\{.*?\})`.*?\| `(\{.*?\})`", PAGES[ROOT / "docs" / page])
    assert len(rows) >= 2
    for (given, shown), command in zip(rows, commands, strict=False):
        out = aliasgame(command, stdin=given.encode(), HF_HUB_OFFLINE="1")[1]
        pattern = re.escape(shown.replace(" ", "")).replace("…", ".*")
        assert re.fullmatch(pattern, out.strip().replace(" ", "")), out
