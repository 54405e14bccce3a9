from tests.support.devices import Device


async def open_class(session, server, pupils, by_hand=None, **settings):
    """The teacher, and the pupils. `by_hand` seats so many at each table, in order."""
    body = {"settings": {"table_size": 4, **settings}}
    async with session.post(f"{server.url}/api/rooms", json=body) as response:
        room = await response.json()
    teacher = await Device(session, server, room["code"], room["token"]).connect()
    joined = await join_class(session, server, room["code"], pupils)
    for at, pupil in enumerate(joined if by_hand else ()):
        await teacher.do("place", player=pupil.player, table=at // by_hand + 1)
    return teacher, joined


async def join_class(session, server, code, pupils):
    joined = []
    for n in range(pupils):
        joined.append(await Device(session, server.instance(n), code).connect())
        await joined[-1].do("join", name=f"Pupil {n + 1}")
    # A game seats only those whom the teacher's own server knows to be connected.
    await server.agreed(code)
    return joined


async def play_turn(table, marks):
    """Returns the words that were marked."""
    game, words = (await table[0].catch_up()).game, []
    explainer = next(pupil for pupil in table if pupil.player == game["turn"]["explainer"])
    if game["phase"] == "choosing":
        side = (explainer.player, *game["guessers"])
        await next(pupil for pupil in table if pupil.player not in side).play("choose", number=1)
    await explainer.play("ready")
    for mark in marks:
        words.append(explainer.word)
        await explainer.play(mark)
    await explainer.play("pass")
    await explainer.play("confirm")
    return words
