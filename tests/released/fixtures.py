"""What release 0.1.0 (commit 851bd58) stored, as its own server and page wrote it. Never edit it.

One evening was played on each store. Beside each database, a JSON file has each room's code, its
host's token and the view that the release gave that host, and the host's browser storage.
"""

import json
import shutil
from pathlib import Path

RELEASE = Path(__file__).parent / "0.1.0"


def lay_out(place, request):
    """Makes `place` the release's database, and returns what was recorded with it."""
    if isinstance(place, Path):
        shutil.copy(RELEASE / "games.sqlite", place)
    else:
        request.getfixturevalue("postgres").sql((RELEASE / "postgres.sql").read_text("utf-8"))
    name = "sqlite" if isinstance(place, Path) else "postgres"
    return json.loads((RELEASE / f"{name}.json").read_text("utf-8"))
