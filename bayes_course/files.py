"""Write a file without ever overwriting one, or leaving half of one."""

from pathlib import Path


def write_new(path: Path, content: bytes) -> None:
    """Write a whole new file, or none. Raises FileExistsError if there is one already."""
    file = path.open("xb")  # "x" fails rather than overwrite
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # or half a file would pass for the learner's work from then on
        raise
