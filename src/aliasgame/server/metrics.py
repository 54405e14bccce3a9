"""What /metrics counts. No label ever holds a room code, a name or a word."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from aliasgame.services.context import Context

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.collectors = collectors = CollectorRegistry()
        ProcessCollector(registry=collectors)
        self._rooms_opened = Counter("aliasgame_rooms_opened", "Rooms opened.", registry=collectors)
        self._commands = Histogram(
            "aliasgame_command_seconds",
            "Time to decide and save a command.",
            buckets=_SECONDS,
            registry=collectors,
        )
        self.lag = Histogram(
            "aliasgame_lag_seconds",
            "How late a timer rings, sampled each second.",
            buckets=_SECONDS,
            registry=collectors,
        )
        self._refusals = Counter(
            "aliasgame_refusals", "Refusals, by cause.", ["code"], registry=collectors
        )
        self.dropped = Counter(
            "aliasgame_sockets_dropped",
            "Sockets dropped, by cause.",
            ["cause"],
            registry=collectors,
        )

    def watch(self, context: Context) -> None:
        rooms = context.registry
        for name, meaning, read in (
            ("rooms", "Rooms in memory.", lambda: len(rooms.rooms)),
            ("rooms_saved", "Rooms in the store.", lambda: rooms.saved),
            ("sockets", "Open WebSockets.", lambda: context.addresses.sockets),
            ("computer_players", "Computer players running.", lambda: rooms.bots.running),
            ("store_up", "1 while games can be saved.", lambda: rooms.health.trouble is None),
        ):
            Gauge(f"aliasgame_{name}", meaning, registry=self.collectors).set_function(read)

    def refused(self, code: str) -> None:
        self._refusals.labels(code).inc()

    def room_opened(self) -> None:
        self._rooms_opened.inc()

    def command_saved(self, seconds: float) -> None:
        self._commands.observe(seconds)
