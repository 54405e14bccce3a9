"""A team's name, and reactions. Neither may be a way to give a word away."""

from aliasgame.protocol import commands as c
from aliasgame.rooms import events as e
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.players import rights, seats
from aliasgame.rooms.players.names import unique_name
from aliasgame.rooms.players.renaming import is_explaining
from aliasgame.rules.refusal import Refused


def name_team(draft: Draft, device: str, command: c.NameTeam) -> None:
    room = draft.room
    seats.check_team(room, command.team)
    if not any(room.player(seat).team == command.team for seat in room.seats(device)):
        rights.check_host(room, device)
    _check_not_explaining(draft, device)
    taken = (name for team, name in room.roster.team_names.items() if team != command.team)
    name = command.name.strip() and unique_name(command.name, taken, draft.limits.name_length)
    draft.add(e.TeamNamed(command.team, name))


def react(draft: Draft, device: str, command: c.React) -> None:
    room = draft.room
    rights.check_own_seat(room, device, command.player)
    if not room.settings.reactions:
        raise Refused("no_reactions", "the host has turned reactions off")
    _check_not_explaining(draft, device)
    if not room.reactions.allow(room.seats(device), draft.at):
        raise Refused("too_fast", "that is too many at once")
    if device not in room.access.muted:
        draft.add(e.Reacted(command.player, command.reaction))


def _check_not_explaining(draft: Draft, device: str) -> None:
    if is_explaining(draft.room, device):
        raise Refused("explaining", "the explainer can do that after the turn")
