from pathlib import Path

import nbutils


def test_the_helper_stays_small():
    files = Path(nbutils.__file__).parent.rglob("*.py")
    assert sum(len(file.read_bytes().splitlines()) for file in files) < 3000
