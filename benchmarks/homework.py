"""Setting and marking homework: `python -m benchmarks.homework [students ...]`.

Method. The whole command is timed, Python's start included, for homework on lessons 01 to 05. Each
made-up student answers every step, with a slip in about a third of the problems. Their files are in
one zip, a folder to each, as a course website gives them. Marking is the median of three.
"""

import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from bayes_course.classroom.homework import KEY, MARKED, PAGE
from bayes_course.classroom.homework.key import Key
from benchmarks.report import print_header, print_row
from tests.homework import make_entry, read_marks
from tests.lab import COMMAND

ROUNDS = 3


def seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main(sizes: list[int]) -> None:
    print_header("Homework", "Step", "Time")
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in sizes]
        taken = statistics.median(seconds(one, "--homework=01-05", "--seed=1") for one in folders)
        kilobytes = (folders[0] / PAGE).stat().st_size / 1000
        print_row(f"Set it (a page of {kilobytes:.0f} kB)", f"{taken:.1f} s")
        for size, folder in zip(sizes, folders, strict=True):
            key, pile = Key.read(folder / KEY), folder / "pile.zip"
            with zipfile.ZipFile(pile, "w", zipfile.ZIP_DEFLATED) as archive:
                for student in range(size):
                    entry = make_entry(key, f"Entry {student}", str(20260000 + student))
                    archive.writestr(f"{student}/homework.txt", entry.as_file(key))
            taken = statistics.median(seconds(folder, "--mark", pile) for _ in range(ROUNDS))
            if len(read_marks(folder / MARKED)) != size:
                raise RuntimeError("Not every student was marked.")
            print_row(f"Mark {size:,} students", f"{taken:.1f} s")


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [300, 3000])
