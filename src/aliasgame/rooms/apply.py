"""What each event does to a room. Live play and loading both go through here."""

from collections.abc import Iterable, Sequence
from typing import TypeVar, assert_never

import msgspec
from msgspec.structs import replace

from aliasgame.protocol.settings import MAX_PLAYERS
from aliasgame.rooms import events as e
from aliasgame.rooms import format_1, repeats, results, story, tables
from aliasgame.rooms.counts import Counts, counted, outcomes, summed
from aliasgame.rooms.room import Break, Player, Room, smallest_team
from aliasgame.rules.box import Lap, Playable
from aliasgame.rules.pack import Draw
from aliasgame.rules.refusal import Refused

T = TypeVar("T")


def apply(room: Room, event: e.Event, at: float) -> Room:
    """Raises `Refused` if the game's rules don't allow it."""
    return _apply(_at_the_tables(room, event, at) if room.tables else room, event, at)


def _at_the_tables(room: Room, event: e.Event, at: float) -> Room:
    """What befalls a pupil, or the whole class, befalls their tables too."""

    def concerns(table: Room) -> bool:
        match event:
            case e.Renamed() | e.Left() | e.Reseated() | e.Spoke() | e.Eased() | e.SteppedOut():
                return any(player.id == event.player for player in table.players)
            case e.Paused():
                # The teacher's pause takes over a pupil's, so that the pupil can't resume it.
                return table.is_playing
            case e.Resumed():
                return table.pause is not None
            case e.Wound():
                return table.is_playing
        return isinstance(event, e.Muted | e.Avoided | e.Reclaimed | e.Absent)

    return replace(
        room,
        tables=tuple(_counted(_apply(t, event, at)) if concerns(t) else t for t in room.tables),
    )


def _counted(table: Room) -> Room:
    return replace(table, seq=table.seq + 1)


def _at_table(room: Room, number: int, events: Iterable[e.Event], at: float) -> Room:
    table = room.tables[number - 1]
    for event in events:
        table = _apply(table, event, at)
    return replace(
        room, tables=(*room.tables[: number - 1], _counted(table), *room.tables[number:])
    )


def _placed(room: Room, player: Player, number: int | None, at: float) -> Room:
    placed = replace(player, table=number)
    if room.tables and player.table is not None:
        room = _at_table(room, player.table, [e.Left(player.id)], at)
    if room.tables and number is not None:
        table = room.tables[number - 1]
        team = smallest_team(table.colours, (other.team for other in table.players))
        room = _at_table(room, number, [e.Joined(replace(placed, team=team))], at)
    return _with_player(replace(room, shows_scores=False), placed)


def _apply(room: Room, event: e.Event, at: float) -> Room:
    match event:
        case e.AtTable(number, events):
            return _at_table(room, number, events, at)
        case e.Placed(player_id, table):
            return _placed(room, room.player(player_id), table, at)
        case e.SetOut(only):
            return replace(room, tables=tables.set_out(room, only), lesson={}, shows_scores=False)
        case e.Played():
            game, action = room.game_begun, read_action(room, event)
            if isinstance(event, format_1.Played):
                return _with_game(room, format_1.play(game, action, room.clock(at)), at)
            return _with_game(room, game.play(action, room.clock(at)), at)
        case e.Dealt(word, reshuffled):
            pack = room.pack.after(Draw(word, reshuffled))
            room = replace(room, pack=pack, shuffles=room.shuffles + bool(reshuffled))
            return _with_game(room, room.with_cards.deal(word), at)
        case e.Rolled(letters, disc, best):
            return _with_game(room, room.with_dice.roll(letters, disc, best), at)
        case e.Expired():
            game = room.game_begun
            assert game.deadline is not None
            return _with_game(room, game.tick(game.deadline), room.zero + game.deadline)
        case e.Hosted(host, owner):
            return replace(room, host=host, owner=owner, opener=room.opener or owner)
        case e.Reclaimed(device):
            return replace(room, host=device, owner=device, opener=device)
        case e.Configured(settings):
            if settings.language != room.settings.language:
                room = replace(room, lesson={}, tally={})
            if room.is_playing and settings.house_rules != room.settings.house_rules:
                room = _with_game(room, room.game_begun.with_rules(settings.house_rules), at)
            plays_on = room.plays_on and settings.minutes == room.settings.minutes
            return replace(room, settings=settings, plays_on=plays_on, shows_scores=False)
        case e.Planned(planned):
            return replace(room, next_settings=planned)
        case e.Wound() if room.tables:
            return room
        case e.Wound(is_called):
            game = room.game_begun
            game = game.call_last_round() if is_called else game.take_back_last_round()
            return replace(_with_game(room, game, at), plays_on=not is_called)
        case e.Eased(player_id, cards):
            return _with_player(room, replace(room.player(player_id), cards=cards))
        case e.Listed(own):
            return replace(room, own=own, lesson={}, tally={})
        case e.Hatted(player_id, words):
            return replace(room, hat={**room.hat, player_id: words})
        case e.Avoided(words):
            return replace(room, avoid=words)
        case e.Spoke(player_id, language):
            return _with_player(room, replace(room.player(player_id), language=language))
        case e.Joined(player):
            room = replace(room, players_ever=room.players_ever + 1)
            return _with_players(room, [*room.players, player], at)
        case e.Renamed(player_id, name, by_teacher):
            player = room.player(player_id)
            given = room.given_names | {player.device: name} if by_teacher else room.given_names
            room = replace(room, given_names=given, held_names=_without(room.held_names, player_id))
            return _with_player(room, replace(player, name=name))
        case e.NameHeld(player_id, name):
            return replace(room, held_names=room.held_names | {player_id: name})
        case e.Moved(player_id, team):
            others = (player for player in room.players if player.id != player_id)
            return _with_players(room, [*others, replace(room.player(player_id), team=team)], at)
        case e.Left(player_id):
            return _left(room, room.player(player_id), at)
        case e.Reseated(player_id, device):
            player = replace(room.player(player_id), device=device)
            return _with_away(_with_player(room, player), at)
        case e.SteppedOut(player_id, is_out):
            room = _with_player(room, replace(room.player(player_id), is_out=is_out))
            return _with_players(room, room.players, at)
        case e.Absent(devices):
            return _with_away(replace(room, absent=devices), at)
        case e.Discarded(number):
            return results.without(room, number)
        case e.Locked(locked, watchers):
            return replace(room, is_locked=locked, watchers=watchers)
        case e.Muted(device, muted):
            return replace(room, muted=room.muted | {device} if muted else room.muted - {device})
        case e.Started(only, last):
            room = replace(
                room if room.is_table else results.with_last_game(room, at).without_leavers(),
                games_begun=room.games_begun + 1,
                moved_at=0,
                only=only,
                is_skipped=False,
                plays_on=False,
                lesson={},
                story=story.begun(room.story, room.game, at - room.zero),
                pack=room.pack.put_back(only),
            )
            return replace(
                room, position=room.new_game(last), zero=at, pause=None, moment=room.moment + 1
            )
        case e.Ended():
            words_of = format_1.words_of if isinstance(event, format_1.Ended) else results.words_of
            return _ended(room, [words_of(table) for table in room.tables], at)
        case e.Paused(by, cause, since):
            since = room.pause.since if room.pause else at if since is None else since
            return replace(room, pause=Break(since, by, cause))
        case e.Forwarded():
            return replace(room, is_skipped=True)
        case e.Hurried(seconds):
            return replace(room, zero=room.zero - seconds)
        case e.Resumed():
            return replace(room, zero=at - room.clock(at), pause=None)
        case _:
            assert_never(event)


def _ended(room: Room, words: Sequence[Counts], at: float) -> Room:
    """`words` are each table's."""
    told = story.begun(room.story, room.game, at - room.zero)
    kept = results.with_last_game(room, at, words)
    was_stopped = kept is not room and any(table.is_playing for table in room.tables)
    room = replace(kept, lesson=room.words_had, shows_scores=was_stopped)
    room = tables.cleared(room, summed(words) or room.tally).without_leavers()
    return replace(room, position=None, pause=None, only=(), story=told)


def _left(room: Room, player: Player, at: float) -> Room:
    unseated = (*room.unseated[1 - MAX_PLAYERS :], player.device)
    room = replace(room, unseated=unseated, held_names=_without(room.held_names, player.id))
    # A game goes on with the words that it began with.
    if room.game is not None:
        earlier = list(room.leavers.items())[1 - MAX_PLAYERS :]
        room = replace(room, leavers=dict([*earlier, (player.id, player.name)]))
    elif not room.tables:
        room = replace(room, hat=_without(room.hat, player.id))
    return _with_players(room, (p for p in room.players if p.id != player.id), at)


def _without(values: dict[str, T], key: str) -> dict[str, T]:
    return {other: value for other, value in values.items() if other != key}


def after_entry(room: Room, entry: e.Entry) -> Room:
    """Counts an entry whose events have been applied."""
    answered = room.answered
    if entry.command is not None:
        answered = repeats.with_another(answered, entry.command, room.seq)
    return replace(room, seq=room.seq + 1, saved_at=entry.at, answered=answered)


def read_action(room: Room, played: e.Played) -> object:
    actions = room.box.actions
    if played.do not in actions:
        raise Refused("malformed", f"this game has no such action; it has {', '.join(actions)}")
    kind = actions[played.do]
    if unknown := played.fields.keys() - kind.__dataclass_fields__.keys():
        raise Refused("malformed", f"{played.do} has no field {min(unknown)!r}")
    try:
        return msgspec.convert(played.fields, kind)
    except msgspec.ValidationError as error:
        raise Refused("malformed", f"{played.do} can't be read: {error}") from None


def _with_game(room: Room, game: Playable, at: float) -> Room:
    before = room.game_begun
    moment = room.moment + (game.moment() != before.moment())
    since = room.word_since if game.secrets() == before.secrets() else moment
    if settled := game.settled_since(before):
        room = _with_settled(room, settled)
    if room.is_skipped and set(game.involved()) != set(before.involved()):
        room = replace(room, is_skipped=False)
    moved_at = room.moved_at if moment == room.moment else room.clock(at)
    return replace(room, position=game, moment=moment, word_since=since, moved_at=moved_at)


def _with_settled(room: Room, laps: Sequence[Lap]) -> Room:
    room = replace(room, story=story.with_laps(room.story, laps))
    if room.is_lesson or room.is_table:
        room = replace(room, lesson=room.lesson | outcomes(laps))
    return replace(room, tally=counted(room.tally, laps)) if room.is_table else room


def _with_player(room: Room, player: Player) -> Room:
    return replace(room, players=tuple(player if p.id == player.id else p for p in room.players))


def _with_players(room: Room, players: Iterable[Player], at: float) -> Room:
    room = replace(room, players=tuple(players))
    if room.game is None:
        return room
    return _with_away(_with_game(room, room.game.seat(room.lineup(), room.clock(at)), at), at)


def _with_away(room: Room, at: float) -> Room:
    if room.game is None:
        return room
    return _with_game(room, room.game.with_away(room.away(), room.clock(at)), at)
