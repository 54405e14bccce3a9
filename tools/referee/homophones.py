"""Rebuild the English homophones: pip install pocketsphinx; python -m tools.referee.homophones"""

import re
from collections import defaultdict
from pathlib import Path

from pocketsphinx import get_model_path

from aliasgame.referee.language import FOLDER, Commonness, language

HEADING = "# Written by tools/referee/homophones.py, from the CMU Pronouncing Dictionary.\n"
# Rarer spellings than this are never what speech recognition writes.
LEAST_ZIPF = 2.0


def main() -> None:
    english, groups = language("en"), defaultdict(list)
    for line in Path(get_model_path("en-us/cmudict-en-us.dict")).read_text("utf-8").splitlines():
        written, sounds = line.split(maxsplit=1)
        word = re.sub(r"\(\d\)|'", "", written)
        entry = english[word]
        if entry.zipf >= LEAST_ZIPF or entry.commonness == Commonness.ORDINARY:
            groups[sounds].append(word)
    lines = {
        " ".join(sorted(set(words)))
        for words in groups.values()
        if len(set(words)) > 1 and any(english[w].commonness >= Commonness.RARE for w in words)
    }
    text = HEADING + "".join(f"{line}\n" for line in sorted(lines))
    (FOLDER / "en" / "homophones-cmu.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
