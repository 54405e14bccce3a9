import resource
from contextlib import contextmanager, suppress


@contextmanager
def full_disk(server, postgres=None):
    """For SQLite, the system itself refuses the server's every write to a file."""
    pid, unlimited = server.process.pid, resource.RLIM_INFINITY
    if postgres:
        postgres.fill_disk()
    else:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, unlimited))
    try:
        yield
    finally:
        if postgres:
            postgres.free_disk()
        else:
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
