"""Carry a lesson's names from the build to the browser, for an exercise's answer to use.

Whatever is small, and needs only the standard library and NumPy, is carried.
"""

import ast
import base64
import io
import pickle
import re
import symtable
import sys
import unicodedata
from collections.abc import Iterable, Mapping
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any, TypedDict

from bayes_course.site.kernel.stand_ins import STAND_INS

MOST_BYTES = 10_000  # of one value
_OURS = ("nbutils.numerals", "nbutils.worked.problems")


class Names(TypedDict):
    modules: dict[str, str]
    values: dict[str, str]  # each one pickled, in base 64
    functions: dict[str, str]  # the source of each that the lesson defines
    left_out: list[str]


def pack(namespace: Mapping[str, Any], cells: Iterable[str]) -> Names:
    """From the namespace that these cells of code have led to."""
    sources = {
        statement.name: str(ast.get_source_segment(cell, statement))
        for cell in cells
        for statement in ast.parse(cell).body
        if isinstance(statement, ast.FunctionDef) and not statement.decorator_list
    }
    public = {name: value for name, value in namespace.items() if not name.startswith("_")}
    modules, values, functions = {}, {}, {}
    for name, value in public.items():
        if isinstance(value, ModuleType):
            if _is_in_browser(value.__name__):
                modules[name] = value.__name__
        elif isinstance(value, FunctionType) and name in sources:
            functions[name] = sources[name]
        elif pickled := _pickled(value):
            values[name] = base64.b64encode(pickled).decode()
    while True:
        left_out = public.keys() - {*modules, *values, *functions}
        whole = {name: code for name, code in functions.items() if not read_by(code) & left_out}
        if whole == functions:
            return Names(
                modules=modules,
                values=values,
                functions=functions,
                left_out=sorted(left_out),
            )
        functions = whole


def unpack(names: Names, code: str) -> dict[str, Any]:
    """A new namespace, which shares no value with any other.

    It has only what code mentions, or its functions do, so that NumPy is not loaded in vain.
    """
    wanted = set(re.findall(r"\w+", unicodedata.normalize("NFKC", code)))
    for _round in names["functions"]:
        sources = [source for name, source in names["functions"].items() if name in wanted]
        wanted.update(re.findall(r"\w+", "\n".join(sources)))
    namespace: dict[str, Any] = {"__name__": "__main__"}
    for name in wanted & names["modules"].keys():
        namespace[name] = import_module(names["modules"][name])
    for name in wanted & names["values"].keys():
        namespace[name] = _Unpickler(io.BytesIO(base64.b64decode(names["values"][name]))).load()
    for name, source in names["functions"].items():
        if name in wanted:
            exec(source, namespace)
    return namespace


def read_by(code: str) -> set[str]:
    """The global names that some code reads."""
    tables = [symtable.symtable(code, "<code>", "exec")]
    for table in tables:
        tables.extend(table.get_children())
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    return {one.get_name() for one in symbols if one.is_global() and one.is_referenced()}


def _package(module: str) -> str:
    return module.partition(".")[0]


def _is_in_browser(module: str) -> bool:
    ours = module in _OURS or module.startswith("nbutils.probability")
    return ours or _package(module) in {*sys.stdlib_module_names, "numpy"}


def _pickled(value: Any) -> bytes | None:
    file = _SmallFile()
    try:
        _Pickler(file, protocol=5).dump(value)
    except (pickle.PicklingError, TypeError, AttributeError):
        return None
    return file.getvalue()


class _SmallFile(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() + memoryview(data).nbytes > MOST_BYTES:
            raise pickle.PicklingError("too large")
        return super().write(data)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        named = value if isinstance(value, type | FunctionType) else type(value)
        home = named.__module__
        if not _is_in_browser(home) and (_package(home), named.__name__) not in STAND_INS:
            raise pickle.PicklingError(f"{home} is not in the browser")
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        return STAND_INS.get((_package(module), name)) or super().find_class(module, name)
