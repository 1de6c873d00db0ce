"""Each lesson is run once, and every test in this folder looks at that run."""

import pytest

from tests.lessons import running
from tools.build_notebooks import SOURCES


@pytest.fixture(scope="package", params=SOURCES, ids=lambda source: source.stem)
def source(request):
    return request.param


@pytest.fixture(scope="package")
def lesson(source):
    with running(source) as run:
        yield run
