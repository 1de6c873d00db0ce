"""From a clean clone to a live slider: `python -m benchmarks.start [COMMIT ...]`.

Method. Each commit in turn is cloned, and `make lab` is run there as a learner would run it. As
soon as the server answers, Chromium opens lesson 00, runs all of it, and drags the slider. The
clock runs from `make lab` until the slider has changed what is shown. pip and uv start with empty
caches, so fetching the packages is included. The size is that of .venv just after the install,
before Python has compiled anything that the installer did not. By default, the first release is set
beside HEAD.
"""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.report import print_header, print_row
from tests.lab import QUIET_LAB, Lab, Server, chromium, free_port

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "1cea997"
PATIENCE = 1800  # seconds: a limit for a hung install


def wait_until_serving(server: Server, make: subprocess.Popen[bytes], log: Path) -> None:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + PATIENCE
    while make.poll() is None and time.monotonic() < deadline:
        try:
            opener.open(f"{server.url}/api", timeout=60).close()
            return
        except OSError:
            time.sleep(0.1)
    raise RuntimeError(f"make lab did not start a server:\n{log.read_text()[-4000:]}")


def move_the_slider(browser: Browser, server: Server) -> None:
    lab = Lab(browser, server, "00_start_here.ipynb")
    lab.run_all()
    cell = lab.cell("explore(")
    slider = cell.locator(".widget-hslider").first
    slider.wait_for()
    picture = "cell => [...cell.querySelectorAll('img, svg')].map(part => part.outerHTML).join()"
    cell.locator(".jp-OutputArea img").first.wait_for()
    before = cell.evaluate(picture)
    lab.drag(slider, 0.9, steps=1)
    changed = f"([cell, before]) => ({picture})(cell) !== before"
    lab.page.wait_for_function(changed, arg=[cell.element_handle(), before])
    lab.page.close()


def megabytes(folder: Path, written_before: float) -> float:
    files = (file.lstat() for file in folder.rglob("*"))
    return sum(file.st_size for file in files if file.st_mtime <= written_before) / 1e6


def measure(browser: Browser, commit: str, home: Path) -> None:
    clone, log, port = home / "clone", home / "log", free_port()
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=clone, check=True)
    places = ["PIP_CACHE_DIR", "UV_CACHE_DIR", "MPLCONFIGDIR", "IPYTHONDIR"]
    places += ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    token = secrets.token_hex(16)
    environment = os.environ | {name: str(home / name) for name in places}
    arguments = " ".join(["--no-browser", f"--port={port}", *QUIET_LAB])
    start = time.time()
    with log.open("w") as output:
        make = subprocess.Popen(
            ["make", "lab", f"ARGS={arguments}"],
            cwd=clone,
            env=environment | {"JUPYTER_TOKEN": token},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        server = Server(f"http://127.0.0.1:{port}", token, clone / "my-lessons", make.pid)
        wait_until_serving(server, make, log)
        serving = time.time()
        move_the_slider(browser, server)
        live = time.time()
    finally:
        if make.poll() is None:
            os.killpg(make.pid, signal.SIGTERM)
            make.wait(60)
    [stamp] = (clone / ".venv").glob("*installed")
    installed = stamp.stat().st_mtime
    times = (f"{moment - start:.0f} s" for moment in (installed, serving, live))
    print_row(commit, *times, f"{megabytes(clone / '.venv', installed):,.0f} MB")


def main(commits: list[str]) -> None:
    print_header("From `make lab`", "Commit", "Installed", "Serving", "A live slider", "Size")
    with chromium() as browser:
        for commit in commits:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
                measure(browser, commit, Path(home))


if __name__ == "__main__":
    main(sys.argv[1:] or [FIRST_RELEASE, "HEAD"])
