"""Time and memory of read_table up to its limits, as a Markdown table.

    python -m benchmarks.tables

Each file is read in a fresh process, so that the peak memory is that file's alone. Linux only.
"""

import multiprocessing
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from openpyxl import Workbook

from bayes_course.own_data.tables import read_table
from bayes_course.own_data.tables.grid import MAX_BYTES, MAX_CELLS

COLUMNS = 10
NAMES = [f"x{column}" for column in range(COLUMNS)]
SHARES = [0.25, 0.5, 1.0, 1.1]  # of the limit; the last must be refused


def rows(count: int) -> Iterator[list[str]]:
    """A label and nine numbers. Numbers that hardly ever repeat cost the most memory."""
    for row in np.random.default_rng(0).uniform(1000, 9999, (count, COLUMNS - 1)):
        yield ["yes" if row[0] > 5000 else "no", *(f"{value:.4f}" for value in row.tolist())]


def write_csv(path: Path, share: float) -> int:
    count = int(share * min(MAX_CELLS / COLUMNS, MAX_BYTES / 94)) - 1  # 94 bytes a row at most
    path.write_text("\n".join(map(",".join, [NAMES, *rows(count)])))
    return count


def write_xlsx(path: Path, share: float) -> int:
    """Put rows into an empty workbook's XML: openpyxl writes more slowly than it reads."""
    count = int(share * MAX_BYTES / 400)  # just under 400 bytes a row
    lines = []
    for number, row in enumerate([NAMES, *rows(count)], start=1):
        cells = "".join(
            f'<c r="{letter}{number}" t="inlineStr"><is><t>{value}</t></is></c>'
            if value[0].isalpha()
            else f'<c r="{letter}{number}"><v>{value}</v></c>'
            for letter, value in zip("ABCDEFGHIJ", row, strict=True)
        )
        lines.append(f'<row r="{number}">{cells}</row>'.ljust(399))
    sheet = f"<sheetData>{''.join(lines)}</sheetData>"
    Workbook().save(path)
    with ZipFile(path) as empty:
        parts = {name: empty.read(name).decode() for name in empty.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as full:
        for name, part in parts.items():
            full.writestr(name, re.sub("<sheetData ?/>|<sheetData></sheetData>", sheet, part))
    return count


def measure(path: Path) -> tuple[str, float, int]:
    """Return the outcome, the seconds taken and the whole process's peak memory in MB."""
    start = time.perf_counter()
    try:
        outcome = f"{len(read_table(path)):,} rows"
    except ValueError as error:
        if "too large" not in str(error):
            raise
        outcome = "refused"
    seconds = time.perf_counter() - start
    peak_kb = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return outcome, seconds, int(peak_kb) * 1024 // 10**6


def main() -> None:
    print("| Format | Share of limit | Cells | File (MB) | Result | Seconds | Peak memory (MB) |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for kind, write in {"csv": write_csv, "xlsx": write_xlsx}.items():
            for share in SHARES:
                path = Path(folder) / f"table.{kind}"
                cells = write(path, share) * COLUMNS
                with multiprocessing.get_context("spawn").Pool(1) as pool:
                    outcome, seconds, peak = pool.apply(measure, (path,))
                print(
                    f"| {kind} | {share:.0%} | {cells:,} | {path.stat().st_size / 1e6:.1f} "
                    f"| {outcome} | {seconds:.2f} | {peak} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
