"""The package's licence field, and the notices that go with it."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_every_licence_text_is_shipped_as_one():
    # Hatchling takes ** for a single folder.
    assert "**" not in str(PROJECT["license-files"])
    shipped = {file for pattern in PROJECT["license-files"] for file in ROOT.glob(pattern)}
    texts = {*ROOT.glob("src/**/LICENCES.txt"), *ROOT.glob("src/**/*.licence")}
    assert shipped == {*texts, ROOT / "LICENSE", ROOT / "NOTICE"}


def test_the_field_has_each_licence_of_simplemmas_lists_and_each_has_an_address():
    notices = (ROOT / "src/aliasgame/words/dictionaries/LICENCES.txt").read_text("utf-8")
    addressed = set(re.findall(r"\(([A-Z][\w.-]+)\).*\n  https://", notices))
    assert "ODbL-1.0" in addressed
    assert addressed <= set(PROJECT["license"].split(" AND "))
