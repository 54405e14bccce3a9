"""Reading users' lists, at a tenth of the limit and at the limit."""

import asyncio
import io
import json
from random import Random
from string import ascii_lowercase

import openpyxl

from aliasgame.wordlists.messages import MAX_WORDS
from aliasgame.wordlists.reading import read_list
from benchmarks.timing import cost_of


def files(count: int) -> dict[str, bytes]:
    random = Random(0)
    pairs = [["".join(random.choices(ascii_lowercase, k=8)) for _ in "wm"] for _ in range(count)]
    book, xlsx = openpyxl.Workbook(), io.BytesIO()
    for pair in pairs:
        book.active.append(pair)
    book.save(xlsx)
    return {
        "lines": "\n".join(word for word, _ in pairs).encode(),
        "CSV in a code page": "\n".join(f"{w}ż,{m}ł" for w, m in pairs).encode("cp1250"),
        "JSON cards": json.dumps(
            [{"word": w, "back": m} for w, m in pairs], separators=(",", ":")
        ).encode(),
        "xlsx": xlsx.getvalue(),
    }


def main() -> None:
    for count in (MAX_WORDS // 10, MAX_WORDS):
        for name, data in files(count).items():
            cost = asyncio.run(cost_of(asyncio.to_thread(read_list, data)))
            print(f"{len(read_list(data).words):,} words as {name}: {cost}")


if __name__ == "__main__":
    main()
