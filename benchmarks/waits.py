"""How long one person waits for computer players: `python -m benchmarks.waits [LANGUAGE]`.

She plays the home page's two games at their real speed, at several tables at once. She explains
with the deck's clues. As a guesser she knows no word: she asks for every clue, and then passes.
"""

import asyncio
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import ClientSession

from aliasgame.bots.explainer import clues_for
from aliasgame.words.deck import deck
from aliasgame.words.dictionary import dictionary
from tests.support.devices import Device
from tests.support.servers import LocalServer

SECONDS, TABLES = 240, 4
# She takes so long over any tap or clue, and so long to find a word in the dice.
THINKING, SEARCHING = 2.0, (8, 30)
GAMES = {
    "Alias": (["easy", "hard", "easy"], {"classic": {"finish": 200}}),
    "Alias Dice": (["easy", "medium"], {"game": "dice", "dice": {"finish": 200}}),
}
ANSWERED = {
    "clue": "for a guess at her clue",
    "ask clue": "after Another clue",
    "ask pass": "after Pass",
}
Move = tuple[str, float, dict[str, Any]]
"""Its name, how long she takes over it, and the command."""


def next_move(ann: Device, code: str, random: Random) -> Move | None:
    """None if she has nothing to do."""
    game, prompts = ann.game, ann.view["you"]["prompts"]

    def play(do: str, seconds: float = THINKING, **fields: Any) -> Move:
        return do, seconds, {"type_": "play", **ann.action(do, **fields)}

    if ann.word:
        given = sum(line["is_clue"] for line in game["talk"])
        clues = clues_for(code, ann.word)[given:]
        return (
            play("clue", 3 * THINKING if given else THINKING, text=clues[0])
            if clues
            else play("skip")
        )
    if prompts and not (prompts["wants_clue"] or prompts["you_pass"]):
        wish = "clue" if prompts["has_more"] else "pass"
        command = {"type_": "prompt", "about": ann.view["moment"], "wish": wish}
        return f"ask {wish}", THINKING, command
    if game["phase"] == "searching" and game["barred"] != ann.player:
        words = dictionary(code).words_in(game["letters"]) & deck(code).by_word.keys()
        word = min(words - set(game["found"]), default="none")
        return play("claim", random.uniform(*SEARCHING), word=word)
    is_hers = game.get("turn", {}).get("explainer") == ann.player
    if game["phase"] == "choosing" and game["turn"]["team"] != "red":
        return play("choose", number=1)
    if is_hers and game["phase"] in ("ready", "review"):
        return play("ready" if game["phase"] == "ready" else "confirm")
    return None


async def sit(ann: Device, code: str, waits: dict[str, list[float]], random: Random) -> None:
    ends = time.monotonic() + SECONDS
    while (began := time.monotonic()) < ends:
        shown, move = (ann.view["moment"], ann.game), next_move(ann, code, random)
        with suppress(TimeoutError):
            async with asyncio.timeout(move[1] if move else 60):
                while shown == (ann.view["moment"], ann.game):
                    with suppress(TimeoutError):
                        await ann.receive("update")
            if move is None:
                waits["with nothing to do, until the screen changes"].append(
                    time.monotonic() - began
                )
            continue
        began = time.monotonic()
        if move and await ann.ask(**move[2]) is None and move[0] in ANSWERED:
            shown = ann.game
            with suppress(TimeoutError):
                await ann.until(lambda before=shown: ann.game != before)
            waits[ANSWERED[move[0]]].append(time.monotonic() - began)


async def measure(server: LocalServer, session: ClientSession, code: str, game: str) -> None:
    bots, settings = GAMES[game]
    body = {
        "players": ["Ann"],
        "bots": bots,
        "settings": settings | {"language": code},
        "start": True,
    }
    tables, waits = [], defaultdict(list)
    for _ in range(TABLES):
        room = await (await session.post(f"{server.url}/api/rooms", json=body)).json()
        tables.append(await Device(session, server, room["code"], room["token"]).connect())
    await asyncio.gather(*(sit(ann, code, waits, Random(n)) for n, ann in enumerate(tables)))
    print(game)
    for name, each in sorted(waits.items()):
        print(
            f"  {name}: {median(each):.1f} s at the median, {max(each):.1f} at most, of {len(each)}"
        )
    if "dice" in settings:
        steps = Counter[str]()
        for pawn in (pawn for ann in tables for pawn in ann.game["pawns"]):
            steps[["Ann", *bots][int(pawn["player"][1:]) - 1]] += pawn["position"]
        print("  steps:", dict(steps))


async def main(code: str) -> None:
    with TemporaryDirectory() as folder:
        server = LocalServer(Path(folder, "rooms.db"), computer_players=100)
        server.bot_speed = 1
        async with server.running(), ClientSession() as session:
            await asyncio.gather(*(measure(server, session, code, game) for game in GAMES))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if sys.argv[1:] else "es"))
