"""Spreadsheets, documents and flash cards, as people save them."""

import io
import json
import sqlite3
import sys
import zipfile
from contextlib import closing
from html import escape

import docx as python_docx
import openpyxl
import xlwt

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(**files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def xls(rows):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet1")
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            sheet.write(down, across, cell)
    book.save(file)
    return file.getvalue()


def open_document(kind, body):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    inner = f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    content = f"<office:document-content {spaces}>{inner}</office:document-content>"
    parts = {"content.xml": content, "META-INF/manifest.xml": "<manifest/>"}
    return zipped(mimetype=f"application/vnd.oasis.opendocument.{kind}", **parts)


def open_table(rows, more=""):
    def cell(text):
        inner = f"<text:p>{escape(text)}</text:p>"
        return f'<table:table-cell office:value-type="string">{inner}</table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return f'<table:table table:name="Sheet1">{body}{more}</table:table>'


def ods(rows, more=""):
    return open_document("spreadsheet", open_table(rows, more))


def docx(*parts):
    """A string is a paragraph, or a heading if it begins with #. A list of rows is a table."""
    document, file = python_docx.Document(), io.BytesIO()
    for part in parts:
        if isinstance(part, str):
            (document.add_heading if part[:1] == "#" else document.add_paragraph)(part.lstrip("#"))
            continue
        table = document.add_table(0, max(map(len, part)))
        for row in part:
            cells = table.add_row().cells
            if len(row) == 1 < len(cells):
                cells = [cells[0].merge(cells[-1])]
            for cell, text in zip(cells, row, strict=False):
                cell.text = text
    document.save(file)
    return file.getvalue()


def apkg(notes, fields=("Front", "Back"), is_new=False):
    """Each note is its fields and then its deck. Anki 2.1.50 and later write the new kind."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        database.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds, tags)")
        database.execute("CREATE TABLE cards (id INTEGER PRIMARY KEY, nid, did)")
        decks = {name: n for n, name in enumerate(dict.fromkeys(note[-1] for note in notes))}
        for n, (*cells, deck) in enumerate(notes):
            database.execute("INSERT INTO notes VALUES (?, 7, ?, '')", (n, "\x1f".join(cells)))
            database.execute("INSERT INTO cards VALUES (?, ?, ?)", (n, n, decks[deck]))
        if is_new:
            database.execute("CREATE TABLE fields (ntid, ord, name TEXT COLLATE unicase)")
            database.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(fields))
            database.execute("CREATE TABLE decks (id, name TEXT COLLATE unicase)")
            named = [(n, name.replace("::", "\x1f")) for name, n in decks.items()]
            database.executemany("INSERT INTO decks VALUES (?, ?)", named)
        else:
            models = json.dumps({7: {"flds": [{"name": name} for name in fields]}})
            named = json.dumps({n: {"name": name} for name, n in decks.items()})
            database.execute("CREATE TABLE col AS SELECT ? AS models, ? AS decks", (models, named))
        database.commit()
        data = database.serialize()
    if not is_new:
        return zipped(**{"collection.anki2": data, "media": "{}"})
    # Anki's own has a write-ahead log.
    data = zstd.compress(data[:18] + b"\x02\x02" + data[20:])
    return zipped(**{"collection.anki2": b"Please upgrade", "collection.anki21b": data})
