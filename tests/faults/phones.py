"""Players who behave as the page does: they come back, and send again what wasn't answered."""

import asyncio
import json
from collections import Counter
from contextlib import suppress

import aiohttp

from aliasgame.policy.tokens import device_of, new_token
from aliasgame.words.dictionary import dictionary

ANSWER_SECONDS = 1.5


class Phone:
    def __init__(self, code, random, token=None):
        self.code, self.random, self.token = code, random, token or new_token()
        self.device = device_of(self.token)
        self.view = {}
        self.updates = []
        self.sendings = Counter()
        self.answers = {}
        """By command: "done", or the refusal's code."""
        self.done = 0
        self.may_save_nothing = set()
        self.waiting = None
        self.is_playing, self.wants_pause = True, False

    async def live(self, session, urls):
        while True:
            url = f"{self.random.choice(urls)}/api/rooms/{self.code}/socket"
            with suppress(aiohttp.ClientError, TimeoutError, ConnectionError):
                async with asyncio.timeout(ANSWER_SECONDS):
                    socket = await session.ws_connect(
                        url, timeout=aiohttp.ClientWSTimeout(None, 0.1)
                    )
                async with socket:
                    await socket.send_json({"type": "hello", "token": self.token})
                    await self._talk(socket)
            await asyncio.sleep(0.1)

    async def _talk(self, socket):
        if self.waiting:
            await self._send(socket, self.waiting)
        reading = asyncio.create_task(self._read(socket))
        try:
            loop = asyncio.get_running_loop()
            sent_at = loop.time()
            while not reading.done() and not (
                self.waiting and loop.time() > sent_at + ANSWER_SECONDS
            ):
                await asyncio.sleep(self.random.uniform(0.01, 0.15))
                if self.view and not self.waiting and (command := self._next()):
                    sent_at = loop.time()
                    await self._send(socket, {**command, "id": f"c{len(self.sendings)}"})
        finally:
            reading.cancel()

    async def _send(self, socket, command):
        self.waiting = command
        if command["type"] in ("pause", "resume"):
            self.may_save_nothing.add(command["id"])
        self.sendings[command["id"]] += 1
        await socket.send_json(command)

    async def _read(self, socket):
        async for frame in socket:
            message = json.loads(frame.data) if frame.type is aiohttp.WSMsgType.TEXT else {}
            if message.get("type") == "update":
                self.view |= message
                self.updates.append(frame.data)
            elif message.get("type") in ("done", "refusal"):
                self.answers[message["id"]] = message.get("code", "done")
                self.done += message["type"] == "done"
                self.waiting = None

    def _next(self):
        view, random = self.view, self.random
        me, game = next(iter(view["you"]["players"]), None), view["game"]
        if not self.is_playing:
            return {"type": "pause"} if self.wants_pause and not view["pause"] else None
        if me is None:
            return {"type": "join", "name": "Player"}
        # It is about no card, so only its id keeps it from being done twice.
        if random.random() < 0.1:
            return {"type": "rename", "player": me, "name": f"Player {random.randrange(999)}"}
        if game is None or game["winners"]:
            return (
                {"type": "start"} if view["you"]["host"] and not view["room"]["unready"] else None
            )
        if view["pause"]:
            return {"type": "resume"}
        move = (self._in_dice if game["game"] == "dice" else self._in_alias)(game, me)
        if move is None:
            return None
        fields = {"by": me, **move[1]}
        return {"type": "play", "about": view["moment"], "do": move[0], "fields": fields}

    def _in_alias(self, game, me):
        phase = game["phase"]
        if phase == "choosing":
            return "choose", {"number": 3}
        if game["turn"]["explainer"] != me:
            return None
        do = {"ready": "ready", "review": "confirm"}.get(phase)
        return do or self.random.choice(["correct", "correct", "correct", "skip", "mistake"]), {}

    def _in_dice(self, game, me):
        if game["explainer"] == me:
            others = [pawn["player"] for pawn in game["pawns"] if pawn["player"] != me]
            guessed = "correct", {"player": self.random.choice(others)}
            return self.random.choice([guessed, guessed, ("skip", {})])
        if game["phase"] != "searching":
            return None
        # A rare word, which no view would hold by chance.
        known = dictionary("en")
        fitting = known.words_in(game["letters"]).difference(self.view["room"]["themes"])
        rare = sorted(word for word in fitting if not known[word].marks)
        return ("claim", {"word": self.random.choice(rare)}) if rare else None
