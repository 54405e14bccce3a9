"""Runs a function in a process of its own, which ends with it.

In a thread, slow work would take turns with the games for the interpreter, and they would lose
5 ms at each socket that they touched. Nor can a thread be stopped.
"""

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE
from typing import Any

from aliasgame.server import worker_main

_LOOK_SECONDS = 0.05


async def run(check: Callable[[], None], work: Callable[..., bytes], *arguments: Any) -> bytes:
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
