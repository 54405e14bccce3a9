"""Asking a computer that explains for another clue, or to pass the word."""

from aliasgame.protocol import commands as c
from aliasgame.protocol.views import PromptsView
from aliasgame.rooms import events as e
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import ended_already


def prompt(draft: Draft, device: str, command: c.Prompt) -> None:
    room, prompts = draft.room, draft.room.timing.prompts
    if room.pause is not None:
        raise Refused("paused", "the game is paused")
    if not room.timing.word_since <= command.about <= room.moment:
        raise ended_already()
    if not (asking := [p for p in people_guessing(room) if p in room.seats(device)]):
        raise Refused("not_your_turn", "only those who guess a computer's word may ask that")
    if command.wish == "clue" and prompts.has_more and not prompts.wants_clue:
        draft.add(e.ClueAsked())
    elif command.wish == "pass" and not prompts.passing.issuperset(asking):
        draft.add(e.PassAsked(frozenset(asking)))


def people_guessing(room: Room) -> tuple[str, ...]:
    """The word that a computer is explaining. There are none at any other time."""
    game = room.game
    if game is None or game.talk is None or not room.has_bots:
        return ()
    bots = {player.id for player in room.players if player.bot}
    if game.explainer not in bots:
        return ()
    left_out = bots | room.away()
    return tuple(player for player in game.guessers if player not in left_out)


def shown_to(room: Room, seats: tuple[str, ...], people: tuple[str, ...]) -> PromptsView | None:
    """`people` are those guessing. The computers that take part are shown what they ask."""
    game, prompts = room.game_begun, room.timing.prompts
    if not people or set(seats).isdisjoint((*game.guessers, game.explainer)):
        return None
    guessers = [player for player in room.players if player.id in game.guessers]
    is_one_team = room.spec.in_teams and len({player.team for player in guessers}) == 1
    is_a_race = not (is_one_team or room.spec.shared_pawn)
    passing = prompts.passing.intersection(people)
    return PromptsView(
        has_more=prompts.has_more,
        wants_clue=prompts.wants_clue,
        you_pass=not passing.isdisjoint(seats),
        passing=len(passing),
        # Nobody can take a word from a rival, nor one impatient guesser from a whole team.
        needed=len(people) if is_a_race else (len(people) + 1) // 2,
        bots_go_on=is_a_race and any(player.bot for player in guessers),
    )
