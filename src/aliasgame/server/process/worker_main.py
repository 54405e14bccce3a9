"""The process that `worker.run` starts. It imports little, to be quick and small."""

import gc
import pickle
import sys
from contextlib import suppress


def main() -> None:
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
