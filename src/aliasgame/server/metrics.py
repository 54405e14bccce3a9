"""What /metrics counts. No label ever holds a room code, a name or a word."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from aliasgame.rooms.house import House


class Metrics:
    def __init__(self, house: House) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        rooms = Gauge("aliasgame_rooms", "Rooms in memory.", registry=registry)
        rooms.set_function(lambda: len(house.rooms))
        self.sockets = Gauge("aliasgame_sockets", "Open WebSockets.", registry=registry)
        self.rooms_opened = Counter("aliasgame_rooms_opened", "Rooms opened.", registry=registry)
        self.commands = Histogram(
            "aliasgame_command_seconds", "Time to decide and save a command.", registry=registry
        )
        self.refusals = Counter(
            "aliasgame_refusals", "Refused messages, by cause.", ["code"], registry=registry
        )
