"""Windows' loop, with asyncio's own code for serving and a stand-in for the system's part."""

import asyncio
import gc
import select
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

import pytest

from aliasgame.server.process import event_loop


def windows_error(code, text):
    return type("WindowsError", (OSError,), {"winerror": code, "__str__": lambda _: text})


class Proactor:
    """Its first accepts end in `failures`. The others are real."""

    failures = ()

    def set_loop(self, loop):
        self._loop, self._waiting = loop, {}
        self.failures = list(self.failures)

    def accept(self, listener):
        async def accept_coro():
            await future

        future = self._waiting[listener] = self._loop.create_future()
        # As asyncio's own proactor does.
        self._loop.create_task(accept_coro())
        return future

    def select(self, timeout):
        for listener in select.select(list(self._waiting), [], [], 0.001)[0]:
            future = self._waiting.pop(listener)
            if self.failures:
                future.set_exception(self.failures.pop(0)())
            else:
                future.set_result(listener.accept())
        return []

    def _stop_serving(self, listener):
        self._waiting.pop(listener, None)

    def close(self):
        pass


class Loop(BaseProactorEventLoop):
    def _make_socket_transport(self, connection, protocol, **_):
        connection.close()


@pytest.fixture
def windows_loop(monkeypatch):
    def new_loop():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "win32")
            return event_loop.new_loop()

    monkeypatch.setattr(asyncio, "IocpProactor", Proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", Loop, raising=False)
    monkeypatch.setattr(event_loop, "_RETRY_SECONDS", 0)
    return new_loop


def is_served(new_loop):
    """Whether a client gets in before the listening socket is closed."""

    async def serve():
        came = []
        listener = socket.create_server(("127.0.0.1", 0))
        loop = asyncio.get_running_loop()
        with socket.create_connection(listener.getsockname()):
            server = await loop.create_server(lambda: came.append(True), sock=listener)
            while not came and listener.fileno() != -1:
                await asyncio.sleep(0)
            server.close()
        while len(asyncio.all_tasks()) > 1:
            await asyncio.sleep(0)
        gc.collect()
        return bool(came)

    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(serve())


def test_a_reset_during_accept_neither_closes_the_port_nor_is_logged(
    windows_loop, monkeypatch, caplog
):
    gone = [windows_error(64, "The network name is no longer available"), ConnectionAbortedError]
    monkeypatch.setattr(Proactor, "failures", gone)
    assert is_served(windows_loop)
    assert caplog.text == ""
    # The stand-in does bring the fault about. If this fails, Python has mended it.
    assert not is_served(lambda: Loop(Proactor()))


def test_any_other_failure_is_logged_and_the_port_stays_open(windows_loop, monkeypatch, caplog):
    monkeypatch.setattr(Proactor, "failures", [windows_error(10055, "No buffer space")])
    assert is_served(windows_loop)
    assert "couldn't be accepted: No buffer space" in caplog.text


def test_other_errors_in_the_loop_are_still_reported(windows_loop, caplog):
    async def fail():
        asyncio.get_running_loop().call_soon(int, "a fault")
        await asyncio.sleep(0)

    with asyncio.Runner(loop_factory=windows_loop) as runner:
        runner.run(fail())
    assert "a fault" in caplog.text
