"""The readers of strangers' bytes. Each may refuse in its own way, and raise nothing else."""

import io
import json
import re
import zipfile
from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import openpyxl

from aliasgame.classroom.kinds import kind_of, open_room
from aliasgame.formats import codec
from aliasgame.policy.limits import Limits
from aliasgame.protocol import commands, reading
from aliasgame.replay import player
from aliasgame.replay.lines import Unreadable
from aliasgame.rooms.views.room_view import ServerFacts
from aliasgame.rules.refusal import Refused
from aliasgame.storage.store import SavedRoom
from aliasgame.wordlists.messages import BadList
from aliasgame.wordlists.reading import read_list

DEVICE = "0" * 32
ODD = [
    *(
        None,
        True,
        0,
        -1,
        1,
        2,
        6,
        0.5,
        1e308,
        -1e308,
        5e-324,
        2**31,
        2**63,
        2**64,
        -(2**70),
        10**400,
    ),
    *("", " ", "p1", "p2", "p9", "red", "green", "\0", "\ud800", "İß", "\u202e", "x" * 70, "ab cd"),
    *([], [[]], [None], [1, 1], [-1], ["p1", "p1"], {}, {"": {}}, {"by": "p1"}),
]
_VALUE = re.compile(rb'"[^"]*"|-?[\d.]+|true|false|null|\[[^\[\]]*\]|\{[^{}]*\}|(?<=>)[^<>]+')


def mutated(data, seed):
    """Mostly a value swapped for an odd one, since broken JSON gets no further than the parser."""
    random = Random(seed)
    at = random.randrange(len(data) + 1)
    values, lines = list(_VALUE.finditer(data)), data.splitlines(keepends=True)
    match random.randrange(10):
        case 0:
            return (
                data[:at] + random.randbytes(random.randrange(3)) + data[at + random.randrange(3) :]
            )
        case 1 if lines:
            lines.insert(random.randrange(len(lines)), random.choice(lines))
            return b"".join(lines)
        case kind if values:
            value = random.choice(list(_VALUE.finditer(data, at))[:2] or values)
            odd = random.choice(values)[0] if kind == 2 else json.dumps(random.choice(ODD)).encode()
            return data[: value.start()] + odd + data[value.end() :]
    return data


def _lines(*objects):
    return b"\n".join(json.dumps(each).encode() for each in objects)


def messages(data):
    """A room's opening, and then a command a line. What is taken must be shown and loaded again."""
    opening, *lines = data.split(b"\n")
    try:
        draft = open_room(reading.read(opening, commands.NEW_ROOM), DEVICE, 0, Random(0), Limits())
    except Refused:
        return
    entry, room = draft.finish()
    entries, kind = [codec.write(entry)], kind_of(room)
    for at, line in enumerate(lines[:40]):
        draft = kind.draft(room, 7.0 * at, draft.random, draft.limits)
        try:
            draft.expire()
            command = reading.read(line, commands.INCOMING)
            if isinstance(command, commands.Play) and command.about == 0:
                command = msgspec.structs.replace(command, about=draft.room.moment)
            if isinstance(command, commands.Command):
                kind.decide(draft, DEVICE, command, [DEVICE])
        except Refused as refusal:
            msgspec.json.encode([reading.id_of(line), str(refusal), refusal.details])
            continue
        entry, room = draft.finish()
        entries.append(codec.write(entry))
        views = kind.views(ServerFacts("CODE"), room, frozenset())
        msgspec.json.encode(views.update(DEVICE, draft.at))
    assert codec.read_room(SavedRoom(room.seq, None, entries)) == room
    snapshot, attachment = codec.write_snapshot(room), codec.write(codec.attachment_of(room))
    assert codec.read_room(SavedRoom(room.seq, snapshot, [], attachment=attachment)) == room


def _message_seeds():
    def say(type_, **fields):
        return {"type": type_, "id": "x", **fields}

    def play(do, by="p1", **fields):
        return say("play", about=0, do=do, fields={"by": by, **fields})

    def table(**settings):
        return {"players": ["Ann", "Bo", "Cy", "Di"], "settings": settings, "start": True}

    rules = {"finish": 12, "dark_spaces": [2, 5], "turn_seconds": 40}
    begin = [play("choose", "p2", number=3), play("ready")]
    marks = [play("correct"), play("skip"), play("undo"), play("correct", team="red")]
    review = [play("pass"), play("amend", card=1, to="correct", team="red"), play("confirm")]
    talk = [play("clue", text="a thing", anyway=True), play("guess", "p3", text="cat")]
    call = [play("claim", word="tale", insist=True), play("claim"), play("correct", player="p2")]
    return [
        _lines(table(classic=rules), *begin, *marks, *review, play("hand_over", None, to="p3")),
        _lines(
            table(typed=True, learning=True), *begin, *talk, *marks, say("pause"), say("resume")
        ),
        *(
            _lines(
                table(game=game, minutes=2),
                *(play("ready"), *marks, *review),
                say("ease", player="p2", cards="pictures"),
                say("configure", changes={"classic": {"finish": 2, "turns": 1}}),
                say("remove", player="p3"),
                say("wind"),
                play("pass", None),
            )
            for game in ("together", "pairs")
        ),
        _lines(
            table(game="dice", dice={"finish": 3}),
            *call,
            play("dispute", "p3"),
            play("amend", None, to="correct", player="p3", fits=True),
            say("remove", player="p2"),
        ),
        _lines(
            {"bots": ["easy"], "settings": {"hat": True, "teams": 3}},
            say("join", name="Ann", team="red", language="en"),
            say("hat", player="p2", words=["cat", "dog"]),
            say("configure", changes={"levels": ["easy"], "themes": ["food"], "classic": rules}),
            say("move", player="p2", team="blue"),
            say("reseat", player="p2", number=1000),
            say("mute", player="p2", muted=True),
            *map(say, ["shuffle", "addbot", "addbot", "lock", "start", "forward", "end", "leave"]),
        ),
    ]


def replay(data):
    with suppress(Unreadable):
        for outcome in player.replay(io.BufferedReader(io.BytesIO(data))):
            json.dumps(outcome, allow_nan=False)


def _replay_seeds():
    def do(at, by, name, **fields):
        return {"at": at, "by": by, "do": name, **fields}

    teams = {"red": ["p1", "p3"], "blue": ["p2", "p4"]}
    return [
        _lines(
            {"game": "classic", "teams": teams, "finish": 9, "stealing": [1], "turn_seconds": 30},
            do(0, "p2", "choose", number=4),
            do(1, "p1", "ready"),
            do(2, "p1", "correct"),
            do(40, "p1", "correct", team="blue"),
            do(41, "p2", "amend", card=2, to="correct", team="red"),
            do(42, "p1", "confirm"),
            do(43, "p1", "skip"),
            {"at": 99, "do": "wait"},
        ),
        _lines(
            {
                "game": "dice",
                "players": ["p1", "p2", "p3"],
                "finish": 2,
                "rolls": ["tablers"],
                "discs": ["food"],
            },
            do(4, "p2", "claim", word="table"),
            do(5, "p2", "correct", player="p1", fits=True),
            do(6, "p1", "claim"),
            {"at": 999, "do": "wait"},
        ),
    ]


def lists(data):
    """XML is taken for a workbook's sheet, since damage to a zip gets no further than its CRC."""
    if data.startswith(b"<worksheet"):
        with zipfile.ZipFile(made := io.BytesIO(), "w") as book:
            for name, body in {**_workbook(), _SHEET: data}.items():
                book.writestr(name, body)
        data = made.getvalue()
    with suppress(BadList):
        msgspec.json.encode(read_list(data))


_SHEET = "xl/worksheets/sheet1.xml"


@cache
def _workbook():
    book = openpyxl.Workbook()
    for row in (["word", "meaning"], ["cat", "kissa"], ["dog", 7], [True, "=A1"]):
        book.active.append(row)
    book.save(made := io.BytesIO())
    with zipfile.ZipFile(made) as parts:
        return {name: parts.read(name) for name in parts.namelist()}


def _list_seeds():
    return [
        b'word,meaning\r\n"ice cream","a ""cold"" one"\r\ncat,<b>kissa</b>&amp;\r\n',
        "#separator:tab\n#html:true\nkäsi\thand\n1. кот\tcat\n".encode(),
        "sep=;\nSana;Selitys\npöytä;table\n".encode("utf-16"),
        b"- cat - kissa\n- dog - koira\n\napple, pear, plum\n",
        _lines({"name": "x", "words": [{"word": "cat", "meaning": ["a", 1]}, "dog", ["a", "b"]]}),
        _workbook()[_SHEET],
    ]


TARGETS = {
    "messages": (messages, _message_seeds),
    "replay": (replay, _replay_seeds),
    "lists": (lists, _list_seeds),
}
