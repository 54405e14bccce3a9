"""The one part of an update that differs between devices, and so the only one with secrets."""

from collections.abc import Mapping

from msgspec import Struct

from aliasgame.protocol.views import You
from aliasgame.rooms.lesson import meanings_at
from aliasgame.rooms.players import idle, prompting
from aliasgame.rooms.players.renaming import is_explaining
from aliasgame.rooms.room import Room
from aliasgame.words.pictures import pictures


class GameFacts(Struct, frozen=True):
    """What every device's part needs of the game. It is worked out once for them all."""

    secrets: Mapping[str, str] = {}
    """Each goes to its own player alone."""
    explainer: str | None = None
    idle_at: float | None = None
    prompters: tuple[str, ...] = ()


def game_facts(room: Room) -> GameFacts:
    if (game := room.game) is None:
        return GameFacts()
    secrets = game.secrets() if room.pause is None else {}
    return GameFacts(secrets, game.explainer, idle.idle_at(room), prompting.people_guessing(room))


def you(room: Room, device: str | None, facts: GameFacts) -> You:
    seats, game, secrets = room.seats(device), room.position, facts.secrets
    is_host, may_delete = device == room.access.host, device == room.access.opener
    if game is None:
        hat = room.words.hat
        if not (room.vets_hat(device) and room.is_in_lobby):
            hat = {player: hat[player] for player in seats if player in hat}
        return You(seats, is_host, {}, None, {}, hat, None, may_delete)
    holds_names = facts.explainer in seats and is_explaining(room, device or "")
    prompts = prompting.shown_to(room, seats, facts.prompters)
    if secrets.keys().isdisjoint(seats):
        offer = None if facts.idle_at is None else idle.offered_to(room, seats, facts.idle_at)
        return You(seats, is_host, {}, None, {}, {}, None, may_delete, holds_names, offer, prompts)
    own = {player: secrets[player] for player in seats if player in secrets}
    player, word = next(iter(own.items()))
    peek = meanings_at(room, word) if room.is_lesson else {}
    has_pictures = room.player(player).cards == "pictures"
    picture = pictures(room.settings.language).get(word) if has_pictures else None
    return You(
        seats, is_host, own, game.talk, peek, {}, picture, may_delete, holds_names, None, prompts
    )
