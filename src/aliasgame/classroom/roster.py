"""A class's names: putting them on the roster, picking one, and deleting a pupil."""

from collections import Counter
from collections.abc import Collection

from aliasgame.classroom import seating
from aliasgame.classroom.apply import no_device
from aliasgame.classroom.draft import ClassDraft
from aliasgame.classroom.events import Forgotten, NamePicked, PickSettled, Placed, Released
from aliasgame.protocol import commands as c
from aliasgame.rooms import events as e
from aliasgame.rooms.parts.roster import Player
from aliasgame.rooms.players import seats
from aliasgame.rooms.players.names import unique_name
from aliasgame.rules.refusal import Refused
from aliasgame.words.tidy import tidy


def enrol(draft: ClassDraft, names: Collection[str]) -> None:
    limits, taken = draft.limits, [player.name for player in draft.room.players]
    for typed in names:
        # Two of one name in what was typed are two pupils.
        if unique_name(typed, taken, limits.name_length) != tidy(typed):
            continue
        room = draft.room
        if len(room.players) >= limits.seats:
            raise seats.room_full(limits.seats)
        name = unique_name(typed, (player.name for player in room.players), limits.name_length)
        player, team = f"p{room.roster.players_ever + 1}", room.colours[0]
        draft.add(e.Joined(Player(player, name, team, no_device(player), room.settings.language)))


def claim(draft: ClassDraft, device: str, command: c.Claim, present: Collection[str]) -> None:
    room, pupil = draft.room, seats.person(draft.room, command.player)
    earlier = room.claims.get(pupil.id)
    # The device that had the name can always take it back.
    if not (earlier and earlier.device == device):
        if room.access.is_locked:
            raise Refused("locked", "the host has locked the room")
        if pupil.device in present:
            raise Refused("name_in_use", "that name is in use on another device")
    draft.add(NamePicked(pupil.id, device))
    if command.language and not room.has_results(pupil.id):
        draft.add(e.LanguageSet(pupil.id, seats.known_language(command.language)))


def vouch(draft: ClassDraft, command: c.Vouch) -> None:
    for player in command.players:
        if player in draft.room.claims:
            draft.add(PickSettled(player, command.right))


def release(draft: ClassDraft, device: str) -> None:
    for player in draft.room.seats(device):
        draft.add(Placed(player, None))
        draft.add(Released(player))


def leave(draft: ClassDraft, device: str) -> None:
    """Only the teacher takes a name with a history off the roster."""
    for player in draft.room.seats(device):
        if player in draft.room.claims or draft.room.has_results(player):
            release(draft, device)
        else:
            draft.add(e.Left(player))


def forget(draft: ClassDraft, player: str) -> None:
    if draft.room.has_tables_playing:
        raise Refused("already_playing", "some tables are still playing")
    if player not in draft.room.former:
        draft.room.player(player)
    # The tables have the name too.
    if draft.room.tables:
        draft.add(e.Ended())
    if any(each.id == player for each in draft.room.players):
        draft.add(e.Left(player))
    draft.add(Forgotten(player))


def add_bot(draft: ClassDraft, teacher: str, command: c.AddBot) -> None:
    """In a lesson it answers in the language that most pupils have."""
    spoken = Counter(player.language for player in draft.room.players)
    seats.add_bot(draft, teacher, command, max(spoken, key=spoken.__getitem__, default=None))
    if command.table is not None:
        seating.place(draft, draft.room.players[-1].id, command.table)
