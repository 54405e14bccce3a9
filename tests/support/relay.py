"""A phone's own stretch of network, on loopback, that can be slow, stall or break."""

import socket
import threading
import time
from contextlib import suppress
from queue import Queue

_ON_THE_WAY = 8


class Relay:
    def __init__(self, server_port, delay=0.0):
        """`delay` is in seconds, each way."""
        self._delay = delay
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = []
        self._upward, self._downward = threading.Event(), threading.Event()
        self.flow()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._sockets.append(self._listener)
        self.cut()
        self.flow()

    def flow(self):
        self._upward.set()
        self._downward.set()

    def stall(self, upward=True, downward=True):
        """Holds the bytes back, and closes nothing: a phone can't tell that they are gone."""
        for way, stalls in ((self._upward, upward), (self._downward, downward)):
            if stalls:
                way.clear()

    def cut(self):
        """Drops the connections, with whatever they held."""
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                try:
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except OSError:
                    phone.close()
                    continue
                for end in (phone, server):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._sockets += [phone, server]
                for ends in ((phone, server, self._upward), (server, phone, self._downward)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _read(self, source, arrivals):
        with suppress(OSError):
            while data := source.recv(65536):
                arrivals.put((time.monotonic() + self._delay, data))
        arrivals.put(None)

    def _carry(self, source, target, way):
        arrivals = Queue(_ON_THE_WAY)
        threading.Thread(target=self._read, args=(source, arrivals), daemon=True).start()
        with suppress(OSError):
            for due, data in iter(arrivals.get, None):
                time.sleep(max(0, due - time.monotonic()))
                way.wait()
                target.sendall(data)
        way.wait()
        with suppress(OSError):
            target.shutdown(socket.SHUT_WR)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"
