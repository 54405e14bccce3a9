"""Whether those who are in the room can move a game on, found by trying what they could do."""

import json
from random import Random

from aliasgame.classroom.kinds import kind_of
from aliasgame.policy.limits import Limits
from aliasgame.protocol import commands as c
from aliasgame.rules.refusal import Refused

IDLE = 30.001
_STEPS = ("confirm", "ready", "skip", "choose", "hand_over", "pass", "uphold")


def is_taken(room, now, device, command):
    draft = kind_of(room).draft(room, now, Random(0), Limits())
    try:
        kind_of(room).decide(draft, device, command, ())
    except Refused:
        return False
    return bool(draft.events)


def move(table, number, do, by):
    fields = {"choose": {"number": 1}, "hand_over": {"to": by}}.get(do, {})
    return c.Play("", table.moment, do, {"by": by, **fields}, number)


def can_move(room, table, number, now, seats):
    """`seats` are pairs of a device and one of its players, or None for the host."""
    moves = ((device, move(table, number, do, by)) for do in _STEPS for device, by in seats)
    return any(is_taken(room, now, device, command) for device, command in moves)


def check_it_can_go_on(room, table, number, now):
    game, away = table.game, table.away()
    if table.pause is not None:
        assert is_taken(room, now, room.host, c.Resume(""))
        return
    if game.deadline is not None or (game.is_over and not game.is_disputed):
        return
    if game.is_short and not table.spec.has_cards:
        assert game.view().short
        return
    assert can_move(room, table, number, now, [(room.host, None)]) or game.is_short
    if not table.spec.has_cards:
        return
    here = [player for player in table.players if player.id not in away]
    mates = [p for p in here if p.id in game.side and p.id != game.explainer]
    if not game.turn.cards and game.explainer in away:
        assert not [p for p in mates if game.team_of(p.id) == game.turn.team]
    if not (room is not table or room.settings.host_only):
        # Without the host and the explainer, who may be doing nothing.
        is_anyones = game.phase in ("review", "choosing") or away.issuperset(game.side)
        others = [p for p in here if p.id != game.explainer] if is_anyones else mates
        for player in others[:2]:
            if player.id not in table.benched():
                assert can_move(room, table, number, now + IDLE, [(player.device, player.id)])


def check_offers(room, now, updates):
    """What a device is offered works from the time that it is given."""
    for device, update in updates.items():
        if (idle := update.you.idle) is None or device == room.host:
            continue
        due = max(now, room.timing.clock_origin + idle.at + 0.001)
        if room.deadline is not None and due > room.deadline:
            continue
        for do, by in idle.may.items():
            command = c.Start("") if do == "start" else move(room, None, do, by)
            is_blocked = do == "start" and json.loads(bytes(update.room))["unready"]
            assert is_blocked or is_taken(room, due, device, command), do
