from aliasgame.words.fact_file import FactFile, write


def test_every_row_is_found_and_no_other(tmp_path):
    rows = [(f"{prefix}{n}", str(n), "") for n in range(900) for prefix in ("a", "ä", "a ")]
    write(tmp_path / "t.xz", rows)
    table = FactFile(tmp_path / "t.xz")
    assert all(table.get(word) == fields for word, *fields in rows)
    assert [table.get(word) for word in ("", "0", "a", "a900", "я", "\ud800")] == [None] * 6
