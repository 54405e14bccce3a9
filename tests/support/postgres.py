"""A real PostgreSQL of our own, on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

HOW_TO_GET = "no PostgreSQL: install it (`sudo apt install postgresql` on Debian and Ubuntu)"


def find_programs():
    """Debian keeps the server's programs off PATH."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[-1:]]
    return next((Path(each).resolve().parent for each in found if each), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, fsync=False, parent=None):
        """fsync guards only against the machine's own crash, which no test can bring about."""
        self._programs, self._fsync, self._parent = find_programs(), fsync, parent
        if self._programs is None:
            raise SystemExit(HOW_TO_GET)
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self.port = free_port()
        self.url = f"postgresql://alias@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        self._folder = tempfile.mkdtemp(dir=self._parent)
        if self._user:
            shutil.chown(self._folder, self._user)
        flags = ["-U", "alias", "-A", "trust", "--no-sync", "--locale=C", "-E", "UTF8", "-D", "."]
        assert self._run("initdb", *flags).wait() == 0
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        flags = ["-D", ".", "-h", "127.0.0.1", "-k", "", "-p", str(self.port)]
        self.process = self._run("postgres", *flags, *["-F"] * (not self._fsync))
        while self._run("pg_isready", "-d", self.url).wait():
            assert self.process.poll() is None, "PostgreSQL didn't start"
            time.sleep(0.05)

    def crash(self):
        """With no checkpoint, so that the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def sql(self, text):
        command = [self._programs / "psql", "-XqtA", "-v", "ON_ERROR_STOP=1", "-c", text, self.url]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def emptied(self):
        self.sql("DROP SCHEMA IF EXISTS aliasgame CASCADE")
        return self.url

    def fill_disk(self):
        """Every write fails with the error that a full disk gives."""
        self.sql("""
            CREATE FUNCTION aliasgame.no_space() RETURNS trigger LANGUAGE plpgsql AS
                $$BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END$$;
            CREATE TRIGGER no_space BEFORE INSERT ON aliasgame.servers
                FOR EACH ROW EXECUTE FUNCTION aliasgame.no_space();
            COMMIT;
            CREATE TRIGGER no_space BEFORE INSERT OR UPDATE ON aliasgame.rooms
                FOR EACH ROW EXECUTE FUNCTION aliasgame.no_space()
        """)

    def free_disk(self):
        for table in ("rooms", "servers"):
            self.sql(f"DROP TRIGGER no_space ON aliasgame.{table}")
        self.sql("DROP FUNCTION aliasgame.no_space")

    def _run(self, program, *flags):
        return subprocess.Popen(
            [self._programs / program, *flags],
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
