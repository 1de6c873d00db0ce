"""Read Weka's ARFF, which names its columns and so needs no guess at its layout."""

import re

import pandas as pd

from bayes_course.own_data.tables.grid import TooLargeError, as_cell, make_grid, quote
from bayes_course.own_data.tables.wording import say

ARFF_START = re.compile(r"(?:\s*+%.*+)*+\s*+@relation\s", re.IGNORECASE)
# Weka takes "integer" to mean any number, but the library would cut 3.7 to 3.
INTEGER = re.compile(r"(?im)^( *@attribute .* )integer *$")


def read_arff(text: str) -> pd.DataFrame:
    # scikit-learn's copy of liac-arff, which has no wheel. SciPy's reader takes no strings.
    from sklearn.externals import _arff

    lines, line = INTEGER.sub(r"\1numeric", text.replace("\t", " ")).split("\n"), 0
    try:
        fed = (lines[(line := number) - 1] for number in range(1, len(lines) + 1))
        found = _arff.load(fed, return_type=_arff.DENSE_GEN)
        cells = make_grid((line, [*map(as_cell, row)]) for row in found["data"]).cells
        return cells.set_axis([name for name, _ in found["attributes"]], axis=1)
    except TooLargeError:
        raise
    except (_arff.ArffException, ValueError, IndexError):
        raise ValueError(say("not-arff", line=line, text=quote(lines[line - 1]))) from None
