import pytest

from tests.support.servers import MODEL

needs_model = pytest.mark.skipif(not MODEL.exists(), reason="`make test` downloads the model")
