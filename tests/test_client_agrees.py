"""The page and the server name the same things."""

import re
from pathlib import Path

from aliasgame.protocol.settings import COLOURS
from aliasgame.rules.dice.discs import DISCS
from aliasgame.wordlists.messages import NOTES
from aliasgame.words.deck import LEVELS, themes_of
from tools import protocol_types

ROOT = Path(__file__).parent.parent
KEYS = set(
    re.findall(r'^  "([\w.]+)":', (ROOT / "web/text/languages/en.ts").read_text("utf-8"), re.M)
)


def named(prefix):
    return {key.removeprefix(prefix) for key in KEYS if key.startswith(prefix)}


def test_the_clients_types_are_current():
    current = protocol_types.TARGET.read_text("utf-8")
    assert current == protocol_types.source(), "run: python tools/protocol_types.py"


def test_every_team_level_theme_and_disc_has_a_name():
    assert named("team.") == set(COLOURS)
    assert named("disc.") == set(DISCS)
    assert named("level.") == set(LEVELS)
    assert named("theme.") == set(themes_of("en"))


def test_every_refusal_is_in_the_protocol_page_and_none_in_the_catalogue_is_dead():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "src").rglob("*.py"))
    codes = set(re.findall(r'Refused\(\s*"(\w+)"', source))
    documented = set(re.findall(r"`(\w+)`", (ROOT / "docs/protocol.md").read_text("utf-8")))
    problems = set(re.findall(r'BadList\(\s*"(\w+)"', source))
    assert problems <= named("refusal.") - {"other"} <= codes | problems
    assert codes <= documented
    assert named("note.") == NOTES.keys() - {"columns", "meanings", "group_column"}
