"""`python -m benchmarks` runs them all, and `python -m benchmarks model sliders` those named."""

import subprocess
import sys

NAMES = ["sliders", "site_sliders", "lessons", "model", "problems", "homework", "hub", "site"]

if __name__ == "__main__":
    chosen = sys.argv[1:] or NAMES
    if unknown := set(chosen) - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from: {', '.join(NAMES)}.")
    for name in chosen:  # each in a new process, so that none inherits another's memory
        print(f"\n## {name}\n", flush=True)
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
