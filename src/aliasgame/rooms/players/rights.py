"""Who may do what, and when. Each check raises `Refused`."""

from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused


def check_host(room: Room, device: str) -> None:
    if device != room.host:
        raise Refused("not_the_host", "only the host may do that")


def check_opener(room: Room, device: str) -> None:
    if device != room.access.opener:
        raise Refused("not_the_host", "only the host who opened the room may do that")


def check_open_to(room: Room, device: str) -> None:
    if not room.is_open_to(device):
        raise Refused("locked", "the host has locked the room")


def check_host_in_lobby(room: Room, device: str) -> None:
    check_host(room, device)
    check_in_lobby(room)


def check_in_lobby(room: Room) -> None:
    if not room.is_in_lobby:
        raise Refused("already_playing", "that can be changed only in the lobby")


def check_own_seat(room: Room, device: str, player: object) -> None:
    if player not in room.seats(device):
        raise Refused("not_your_seat", "this device doesn't hold that seat")


def check_own_or_host(room: Room, device: str, player: str) -> None:
    if device not in (room.player(player).device, room.host):
        raise Refused("not_your_seat", "only that player or the host may do that")


def check_at_the_table(room: Room, device: str) -> None:
    if device != room.host and not room.seats(device):
        raise Refused("not_your_seat", "only the players and the host may do that")


def check_may_put_right(room: Room, device: str) -> None:
    (check_host if room.settings.host_only else check_at_the_table)(room, device)
