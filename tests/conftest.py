import os

import aiohttp
import pytest
from hypothesis import settings

from tests.support.postgres import HOW_TO_GET, Postgres, find_programs

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# As the command does, for the servers that run inside the tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.sqlite"


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        pytest.skip(HOW_TO_GET)
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def url(postgres):
    return postgres.emptied()


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.full)])
def place(request):
    return request.getfixturevalue("db" if request.param == "sqlite" else "url")


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test in a browser spends much of its time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """The longest come first, or one core would be left to finish them alone."""
    items.sort(
        key=lambda item: (item.path.parent.name != "browser", item.path.stem != "test_whole_games")
    )


def pytest_sessionfinish(session):
    """Where NO_SKIPS is set, a skipped test fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and NO_SKIPS is set.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
