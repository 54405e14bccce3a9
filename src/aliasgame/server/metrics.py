"""What /metrics counts. No label ever holds a room code, a name or a word."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from aliasgame.rooms.house import House
from aliasgame.server.door import Door

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, house: House, door: Door) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        for name, meaning, read in (
            ("rooms", "Rooms in memory.", lambda: len(house.rooms)),
            ("rooms_saved", "Rooms in the store.", lambda: house.saved),
            ("sockets", "Open WebSockets.", lambda: door.sockets),
            ("computer_players", "Computer players running.", lambda: house.bots.running),
            ("store_up", "1 while games can be saved.", lambda: house.heart.trouble is None),
        ):
            Gauge(f"aliasgame_{name}", meaning, registry=registry).set_function(read)
        self.rooms_opened = Counter("aliasgame_rooms_opened", "Rooms opened.", registry=registry)
        self.commands = Histogram(
            "aliasgame_command_seconds",
            "Time to decide and save a command.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.lag = Histogram(
            "aliasgame_lag_seconds",
            "How late a timer rings, sampled each second.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.refusals = Counter(
            "aliasgame_refusals", "Refusals, by cause.", ["code"], registry=registry
        )
        self.dropped = Counter(
            "aliasgame_sockets_dropped", "Sockets dropped, by cause.", ["cause"], registry=registry
        )
