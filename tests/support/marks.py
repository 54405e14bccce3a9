import pytest

one_server = pytest.mark.parametrize("place", ["sqlite"], indirect=True)
two_servers = pytest.mark.parametrize("place", ["postgres"], indirect=True)
