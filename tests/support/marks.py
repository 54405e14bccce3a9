import pytest

from tests.support.servers import MODEL

one_server = pytest.mark.parametrize("place", ["sqlite"], indirect=True)
two_servers = pytest.mark.parametrize("place", ["postgres"], indirect=True)
needs_model = pytest.mark.skipif(not MODEL.exists(), reason="`make test` downloads the model")
