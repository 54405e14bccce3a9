"""Games under way, for devices on sockets."""

from aliasgame.words.dictionary import dictionary
from tests.support.devices import begin, open_room


async def typing(session, server, *words, **settings):
    """Ann, the host, explains to Cy. Bo and Di are Blue."""
    devices = await open_room(session, server, ["Ann", "Bo", "Cy", "Di"], typed=True, **settings)
    server.deal_next(*words)
    await begin(*devices[:2])
    return [await device.catch_up() for device in devices]


def texts(device):
    return [line["text"] for line in device.game["talk"]]


async def start_dice(session, server, **rules):
    devices = await open_room(session, server, ["Ann", "Bo", "Cy"], game="dice", dice=rules)
    await devices[0].do("start")
    return [await device.catch_up() for device in devices]


def good_words(device):
    return dictionary("en").best_in(device.game["letters"], 5)


async def alone(session, server, *words, **settings):
    """Ann and Bolt are Red, and Ann has her first card. Beep and Chip are Blue."""
    (ann,) = await open_room(session, server, ["Ann"], **settings)
    for _ in range(3):
        await ann.do("addbot", strength="hard")
    server.deal_next(*words)
    await ann.do("start")
    await ann.until(lambda: ann.game["phase"] == "ready")
    await ann.play("ready")
    return ann
