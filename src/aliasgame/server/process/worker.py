"""A server's way of doing slow work: in a thread, or in a process that ends with it.

In a thread, long work would take turns with the games for the interpreter, and they would lose
5 ms at each socket that they touched. Nor can a thread be stopped.
"""

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE
from typing import Any, TypeVar

from aliasgame.server.process import worker_main

T = TypeVar("T")

_LOOK_SECONDS = 0.05


class Workers:
    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.to_thread(work, *arguments)

    async def run_stoppable(
        self, check: Callable[[], None], work: Callable[..., bytes], *arguments: Any
    ) -> bytes:
        """Raises what the work raises. It is stopped as soon as `check` raises."""
        # -P, so that no file in the current folder is taken for a module.
        command = (sys.executable, "-P", "-m", worker_main.__name__)
        process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        talking = asyncio.create_task(process.communicate(pickle.dumps((work, arguments))))
        try:
            while not (await asyncio.wait([talking], timeout=_LOOK_SECONDS))[0]:
                check()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await asyncio.wait([talking])
        if process.returncode:
            raise ChildProcessError(f"{work.__name__} ended with status {process.returncode}")
        result: bytes | Exception = pickle.loads(talking.result()[0])
        if isinstance(result, Exception):
            raise result
        return result
