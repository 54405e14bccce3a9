"""The longest list in each format, sent to a server while a room's socket is answered."""

import asyncio
import json
import time
import zipfile
from io import BytesIO
from random import Random
from statistics import median
from string import ascii_lowercase

import aiohttp

from aliasgame.wordlists.messages import MAX_WORDS
from benchmarks.stores import a_store
from tests.support.devices import open_room
from tests.support.list_files import apkg, docx, ods, workbook, xls, zipped
from tests.support.servers import FAST, ServerProcess

RUNS = 5


def long_docx(*parts: object, pairs: list[list[str]]) -> bytes:
    """python-docx is too slow to write it, so what it writes for one pair is repeated."""
    with zipfile.ZipFile(BytesIO(docx(*parts))) as archive:
        xml = archive.read("word/document.xml").decode()
    tag = "w:tr" if "<w:tr>" in xml else "w:p"
    start, end = xml.index(f"<{tag}>"), xml.index(f"</{tag}>") + len(tag) + 3
    each = (xml[start:end].replace("WORD", w).replace("MEANING", m) for w, m in pairs)
    return zipped(**{"word/document.xml": xml[:start] + "".join(each) + xml[end:]})


def files(count: int) -> dict[str, bytes]:
    random = Random(0)
    pairs = [["".join(random.choices(ascii_lowercase, k=8)) for _ in "wm"] for _ in range(count)]
    words, half = [word for word, _ in pairs], count // 2
    cards = [{"word": w, "back": m} for w, m in pairs]
    return {
        "lines": "\n".join(words).encode(),
        "typed pairs": "\n".join(f"{w} - {m}" for w, m in pairs).encode(),
        "CSV in a code page": "\n".join(f"{w}ż,{m}ł" for w, m in pairs).encode("cp1250"),
        "JSON cards": json.dumps(cards, separators=(",", ":")).encode(),
        "xlsx": workbook(pairs),
        "ods": ods(pairs),
        # An xls file isn't compressed, so only the words themselves fit in 2 MB.
        "xls": xls([["Unit 1", "Unit 2"], *zip(words[:half], words[half:], strict=True)]),
        "a docx table": long_docx([["WORD", "MEANING"]], pairs=pairs),
        "docx paragraphs": long_docx("WORD - MEANING", pairs=pairs),
        "apkg": apkg([(*pair, "Deck") for pair in pairs], is_new=True),
    }


async def measure(server: ServerProcess, lists: dict[str, bytes]) -> None:
    async def read(data: bytes) -> tuple[bytes, float]:
        began = time.perf_counter()
        async with session.post(f"{server.url}/api/lists", data=BytesIO(data)) as answer:
            return await answer.read(), time.perf_counter() - began

    async with aiohttp.ClientSession(raise_for_status=True) as session:
        (player,) = await open_room(session, server, ["Ann"])
        for name, data in lists.items():
            times, longest = [], 0.0
            for _ in range(RUNS):
                reading = asyncio.create_task(read(data))
                while not (await asyncio.wait([reading], timeout=0.01))[0]:
                    asked = time.perf_counter()
                    await player.catch_up()
                    longest = max(longest, time.perf_counter() - asked)
                times.append(reading.result()[1])
            words = len(json.loads(reading.result()[0])["words"])
            took = f"{median(times):.2f} s at the median, {max(times):.2f} s at most"
            print(
                f"{words:,} words as {name}: {took}; a room waited {longest * 1000:.0f} ms at most"
            )


def main() -> None:
    with a_store(False) as (place, _), ServerProcess(place, flags=FAST) as server:
        asyncio.run(measure(server, files(MAX_WORDS)))


if __name__ == "__main__":
    main()
