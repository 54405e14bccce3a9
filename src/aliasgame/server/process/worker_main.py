"""The process that `worker.run` starts. It imports little, to be quick and small."""

import gc
import pickle
import sys
from contextlib import suppress

_MOST_BYTES, _MOST_SECONDS = 768 * 2**20, 30


def _limit_itself() -> None:
    """A damaged spreadsheet can make its library ask for any amount of memory, or loop."""
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_DATA, _MOST_BYTES),
            (resource.RLIMIT_CPU, _MOST_SECONDS),
        ):
            # The system may have a lower limit already.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main() -> None:
    _limit_itself()
    # The process ends with its work, so searching for cycles would only slow it.
    gc.disable()
    work, arguments = pickle.load(sys.stdin.buffer)
    try:
        result = work(*arguments)
    except Exception as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):
        main()
