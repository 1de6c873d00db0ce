"""Print Markdown tables."""

from typing import Any


def print_row(*cells: Any) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(title: str, *names: str) -> None:
    print(f"\n### {title}\n")
    print_row(*names)
    print_row(*["---"] * len(names))
