"""The tests run on every core. Those that share a run of a lesson, or a kernel, stay together."""

import os
from typing import Any

import pytest

# The workers fill the cores already, and NumPy's spare threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[Any]) -> None:
    for item in items:
        source = getattr(item, "callspec", None) and item.callspec.params.get("source")
        group = f"{item.path.parent.name}-{source.stem}" if source else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))
