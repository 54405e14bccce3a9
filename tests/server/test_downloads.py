"""Files for spreadsheets and for Anki."""

import csv
import io

from openpyxl import load_workbook

from aliasgame.wordlists.reading import read_list
from tests.support.classes import open_class, play_turn
from tests.support.keys import KeyHolder
from tests.support.marks import one_server

pytestmark = one_server

AWKWARD = [
    {"word": "=SUM(A1:A2)x", "meaning": "+1; or, 2"},
    {"word": "note: a colon", "meaning": 'a "quote"'},
    {"word": "#hashtag", "meaning": "<b>&amp;"},
    {"word": "007", "meaning": "1/2"},
    {"word": "http://a.test", "meaning": "_x0041_"},
    {"word": "ёж"},
]
ROWS = [[entry["word"], entry.get("meaning")] for entry in AWKWARD]


async def exported(holder, entries, kind):
    listed = await holder.save("Ours", entries)
    return await (await holder.ask("GET", f"host/lists/{listed['id']}?format={kind}")).read()


def cells(data):
    return list(load_workbook(io.BytesIO(data)).active.iter_rows())


async def test_a_workbooks_cells_stay_text(server, session):
    header, *rows = cells(await exported(KeyHolder(session, server), AWKWARD, "xlsx"))
    assert [cell.value for cell in header] == ["word", "meaning"]
    assert [[cell.value for cell in row] for row in rows] == ROWS
    kinds = {(c.data_type, c.number_format, c.hyperlink) for row in rows for c in row if c.value}
    assert kinds == {("s", "@", None)}


async def test_anki_is_told_the_separator_and_no_card_is_a_comment(server, session):
    lines = (await exported(KeyHolder(session, server), AWKWARD, "anki")).decode().splitlines()
    assert [line for line in lines if line.startswith("#")] == ["#separator:tab", "#html:false"]
    assert list(csv.reader(lines[2:], "excel-tab")) == [[w, m or ""] for w, m in ROWS]


async def test_the_game_reads_its_own_exports(server, session):
    entries = [{"word": "el niño", "meaning": "child; boy"}, {"word": "=x", "meaning": "a: b"}]
    for kind in ("xlsx", "anki"):
        read = read_list(await exported(KeyHolder(session, server), entries, kind)).words
        assert [{"word": each.word, "meaning": each.meaning} for each in read] == entries


async def test_a_classs_report_and_lesson(server, session):
    teacher, pupils = await open_class(session, server, 4, learning=True, language="es")
    await teacher.do("start")
    [missed] = await play_turn(pupils, ["skip"])
    await teacher.do("end")

    async def get(what, token=teacher.token):
        return await KeyHolder(session, server).ask(
            "GET", f"rooms/{teacher.code}/{what}", None, token
        )

    report = [
        [c.value for c in row] for row in cells(await (await get("report?format=xlsx")).read())
    ]
    assert report[0] == ["word", "missed", "played"]
    assert [missed, 1, 1] in report
    cards = await (await get("lesson?language=en&format=anki")).text()
    assert cards.startswith("#separator:tab\n#html:false\n#tags column:3\n")
    assert f'"{missed}"\t' in cards
    assert (await get("report?format=xlsx", pupils[0].token)).status == 400
    assert "xlsx or anki" in await (await get("report?format=csv")).text()
