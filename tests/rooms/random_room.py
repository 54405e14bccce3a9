"""A room driven by random commands, with no server."""

from collections import Counter
from random import Random

import msgspec

from aliasgame.protocol import commands as c
from aliasgame.protocol import inside
from aliasgame.rooms import saved
from aliasgame.rooms.decide import decide, open_room
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.limits import Limits
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.words.packs.entries import Entry

DEVICES = ["host", *(f"phone {n}" for n in range(8))]
MARKS = ("correct", "skip", "mistake")
# What a table mostly does in each phase. Now and then it tries anything.
USUAL = {
    "choosing": ["choose"],
    "ready": ["ready"] * 6 + ["undo", "reopen", "pass"],
    "explaining": ["correct"] * 6
    + ["skip", "mistake", "clue", "guess", "undo", "pass", "hand_over"],
    "open": ["correct", "skip", "guess"],
    "review": ["confirm", "confirm", "amend", "undo"],
    "stealing": ["correct"] * 4 + ["skip", "overturn", "undo", "reopen"],
    "searching": ["claim"] * 3 + ["amend"],
    "finished": ["undo", "amend", "overturn"],
}


class RandomRoom:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.now, self.taken = 0.0, Counter()
        game = random.choice(["classic", "classic", "together", "pairs", "dice"])
        settings = {"game": game, "typed": random.random() < 0.3, "hat": random.random() < 0.2}
        settings |= self.house_rules() | ({"table_size": 4} if random.random() < 0.3 else {})
        if random.random() < 0.2:
            settings |= {"learning": True, "language": "es"}
        draft = self.draft(Room())
        open_room(draft, "host", c.NewRoom(settings))
        entry, self.room = draft.finish()
        self.snapshot, self.entries = None, [saved.write(entry)]

    def draft(self, room):
        return Draft(room, self.now, self.random, Limits())

    def step(self):
        """Returns whether anything happened."""
        self.now += self.random.choice([0.5, 1, 2, 4, 4, 25])
        draft = self.draft(self.room)
        draft.expire()
        if not draft.events:
            device, command = self.command()
            try:
                decide(draft, device, command, DEVICES)
            except Refused:
                return False
            self.taken[getattr(command, "do", type(command).__name__)] += 1
        self.before = self.room
        self.entry, self.room = draft.finish()
        self.entries.append(saved.write(self.entry))
        return True

    def command(self):
        room, random = self.room, self.random
        if len(room.players) < (8 if room.is_class else 4):
            return random.choice(DEVICES), c.Join("", "Ann")
        tables = [table for table in room.tables or [room] if table.game]
        if tables and random.random() < 0.85:
            table = random.choice(tables)
            if table.pause or room.pause:
                return "host", c.Resume("")
            if table.is_playing or random.random() < 0.5:
                return self.move(table, room.tables.index(table) + 1 if room.tables else None)
        if not any(table.is_playing for table in tables) and random.random() < 0.5:
            return "host", c.Start("", missed=random.random() < 0.2)
        return self.any_command()

    def any_command(self):
        choice, player = self.random.choice, self.random.choice(self.room.players)
        words = tuple(f"word {n}" for n in self.random.sample(range(40), choice([1, 3, 9])))
        command = choice(
            [
                *[c.Configure("", self.house_rules())] * 3,
                c.Configure("", {choice(["typed", "host_only", "deck"]): choice([True, False])}),
                c.Configure("", {"game": choice(["classic", "together", "pairs", "dice"])}),
                c.Configure("", {"minutes": choice([None, 3])}),
                c.Join("", "Bo"),
                c.AddBot(""),
                c.Forward(""),
                c.Rename("", player.id, choice(["Ann", "Cy"])),
                c.Speak("", player.id, choice(["en", "fi"])),
                c.Ease("", player.id, choice([None, "easy", "pictures"])),
                c.Hat("", player.id, words),
                inside.UseList("", "Ours", [Entry(word) for word in words]),
                c.Move("", player.id, choice(["red", "blue"])),
                c.Place("", player.id, choice([1, 2])),
                c.Remove("", player.id),
                c.Mute("", player.id, choice([True, False, False])),
                c.Shuffle(""),
                c.Wind("", choice([True, False])),
                c.Pause(""),
                choice([c.End(""), c.Leave(""), c.Lock("", False)]),
            ]
        )
        is_own = isinstance(command, c.Join | c.Hat | c.Leave) or self.random.random() < 0.2
        return player.device if is_own and player.device != "host" else "host", command

    def house_rules(self):
        choice = self.random.choice
        classic = {
            "finish": choice([4, 8, 15]),
            "dark_spaces": choice([None, [2]]),
            "turn_seconds": choice([20, 60]),
            "open_word": choice([True, True, False]),
            "equal_turns": choice([True, False, False]),
            "stealing": choice(["at_once", "at_once", "next_turn"]),
        }
        return {"classic": classic, "dice": {"finish": choice([3, 8])}}

    def move(self, table, number):
        game, random, choice = table.game, self.random, self.random.choice
        actions = table.box.actions
        do = choice([do for do in USUAL[game.phase] if do in actions] or list(actions))
        do = choice(list(actions)) if random.random() < 0.05 else do
        anyone = choice(table.players or self.room.players).id
        by = anyone if do in ("choose", "guess", "claim") else game.explainer
        by = None if do in table.box.corrections and random.random() < 0.5 else by
        secret = next(iter(game.secrets().values()), "cat")
        best = getattr(getattr(game, "round", None), "best", ())
        values = {
            "by": by,
            "number": 1,
            "card": random.randint(1, 3),
            "to": anyone if do == "hand_over" else choice(MARKS),
            "team": choice([None, None, *game.positions]),
            "player": anyone,
            "text": choice([secret, "something else"]),
            "word": choice([None, *best[:5]]),
        }
        fields = {name: values[name] for name in actions[do].__dataclass_fields__ if name in values}
        device = next((player.device for player in table.players if player.id == by), "host")
        return device, c.Play("", table.moment, do, msgspec.to_builtins(fields), number)
