"""Holds what the phones were told against all that the store ever took.

The store folds old entries away, so triggers copy each write, in the same transaction.
"""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

import msgspec

from aliasgame.formats import codec
from aliasgame.storage.store import SavedRoom

_SQLITE = """
    CREATE TABLE audit (room, seq, is_snapshot, body);
    CREATE TRIGGER entry AFTER INSERT ON entries BEGIN
        INSERT INTO audit VALUES (new.room, new.seq, 0, new.body); END;
    CREATE TRIGGER snapshot AFTER INSERT ON snapshots BEGIN
        INSERT INTO audit VALUES (new.room, new.seq, 1, new.body); END;
"""
_POSTGRES = """
    CREATE TABLE aliasgame.audit (room text, seq integer, is_snapshot boolean, body bytea);
    CREATE FUNCTION aliasgame.note() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN
        INSERT INTO aliasgame.audit
            VALUES (new.room, new.seq, TG_TABLE_NAME = 'snapshots', new.body);
        RETURN new; END$$;
    CREATE TRIGGER note AFTER INSERT ON aliasgame.entries
        FOR EACH ROW EXECUTE FUNCTION aliasgame.note();
    CREATE TRIGGER note AFTER INSERT OR UPDATE ON aliasgame.snapshots
        FOR EACH ROW EXECUTE FUNCTION aliasgame.note();
"""


def begin(file, postgres):
    if postgres:
        postgres.sql(_POSTGRES)
    else:
        with closing(sqlite3.connect(file)) as db:
            db.executescript(_SQLITE)


def writes_in(file, postgres):
    if postgres:
        query = "SELECT room, seq, is_snapshot, encode(body, 'hex') FROM aliasgame.audit ORDER BY 2"
        rows = (line.split("|") for line in postgres.sql(query).splitlines())
        return [
            (room, int(seq), kind == "t", bytes.fromhex(body)) for room, seq, kind, body in rows
        ]
    with closing(sqlite3.connect(file)) as db:
        return db.execute("SELECT * FROM audit ORDER BY seq").fetchall()


def faults_in(phones, writes, stored):
    """Of one room. `stored` is what a server would load at the end."""
    if [seq for _, seq, *_ in writes] != list(range(1, len(writes) + 1)):
        return ["entries are missing or doubled"]
    history, done = [None], Counter()
    for _, seq, is_snapshot, body in writes:
        # No list or result changes here, so the last attachment is every snapshot's.
        snapshot = SavedRoom(seq, body, [], attachment=stored.attachment)
        found = snapshot if is_snapshot else SavedRoom(seq, None, [body])
        history.append(room := codec.read_room(found, history[-1]))
        if not is_snapshot:
            done[json.loads(body)[1]["command"]] += 1
        elif room.answered[-1:] != history[-2].answered[-1:]:
            done[room.answered[-1]] += 1
    faults = [] if codec.read_room(stored) == history[-1] else ["the room loads differently"]
    for phone in phones:
        faults += _wrong_answers(phone, done)
        faults += _wrong_views(phone, history)
    return faults


def _wrong_answers(phone, done):
    for name, sendings in phone.sendings.items():
        times, answer = done[f"{phone.device[:8]}:{name}"], phone.answers.get(name)
        if times > 1:
            yield f"{name} was doubled"
        # To resume what another has resumed saves nothing.
        elif answer == "done" and not times and name not in phone.may_save_nothing:
            yield f"{name} was lost"
        elif times and sendings == 1 and answer not in ("done", "not_confirmed", None):
            yield f"{name} was refused as {answer}, and done"


def _wrong_views(phone, history):
    seq = 0
    for frame in phone.updates:
        update = json.loads(frame)
        if not seq <= update["seq"] < len(history):
            yield f"entry {update['seq']} was shown after {seq}, or never saved"
            continue
        seq = update["seq"]
        room = history[seq]
        if update["game"] != json.loads(msgspec.json.encode(room.game and room.game.view())):
            yield f"the view of entry {seq} isn't the store's"
        for player, word in (room.game.secrets() if room.game else {}).items():
            # In a roll of "haste", say, the name of the field isn't the secret.
            is_told = re.search(f'"{word}"(?!:)', frame)
            if is_told and room.player(player).device != phone.device:
                yield f"{word!r} reached the wrong seat at entry {seq}: {frame}"
    names = [(player["id"], player["name"]) for player in phone.view["room"]["players"]]
    if seq != len(history) - 1 or names != [(p.id, p.name) for p in history[-1].players]:
        yield f"a phone ended at entry {seq} of {len(history) - 1}, or with other players"
