import os
import subprocess

from tests.support.servers import COMMAND


def aliasgame(*arguments, stdin=b"", **environment):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env={**os.environ, "ALIASGAME_HOST": "127.0.0.1", **environment},
        timeout=60,
        check=False,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()
