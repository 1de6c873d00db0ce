"""A class on JupyterHub: `python -m benchmarks.hub [learners]` prints Markdown tables. Linux only.

Method. The course and the hub are installed in a scratch environment, as docs/hub.md says, and
hub/jupyterhub_config.py is run on loopback. So that no accounts are needed, learners are given
tokens in place of a sign-in, and their servers run under your account, each in its own home.

No browser runs, as many tabs on one machine would measure the browsers. Each learner is a websocket
that goes through the hub's proxy and sends what JupyterLab sends. All run their own copy of lesson
08 at once. Then each slider is dragged to and fro: by one learner alone, and by all at once. A move
is sent as soon as the last is done, which is how ipywidgets paces a drag that never pauses. The
delay is from sending a move to receiving the whole new picture, and leaves out painting it. Only
stops that were not visited before bring one. Last, all ask for that slider's frames at once, as the
browser does when the pointer reaches it, and the clock runs until each has the last.

A learner's memory is that of their server and kernel. "Held" is the proportional set size at the
end, which splits shared libraries between their users. "Peak" adds up each process's highest
resident size, and so counts those libraries in full.
"""

import argparse
import asyncio
import json
import os
import platform
import re
import secrets
import shutil
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import psutil
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks.report import print_header, print_row
from tests.lab import free_port

ROOT = Path(__file__).parent.parent
LESSON = "08_mnist.ipynb"
MOVES = 30  # by each learner, on each slider
PATIENCE = 900  # seconds: a limit for a hung run

CHANGES_TO_CONFIG = """
load_subconfig({documented!r})
c.JupyterHub.bind_url = "http://{address}"
c.JupyterHub.hub_port = {hub_port}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {home!r}
c.Spawner.args += ["--allow-root"] * {root}
c.JupyterHub.services = [dict(name="benchmark", api_token={token!r})]
scopes = ["admin:users", "admin:servers", "tokens", "access:servers"]
c.JupyterHub.load_roles = [dict(name="benchmark", services=["benchmark"], scopes=scopes)]
"""


class Client:
    def __init__(self, address: str, token: str) -> None:
        self.address, self.headers = address, {"Authorization": f"token {token}"}

    async def call(self, path: str, body: Any = None) -> Any:
        """GET, or POST if there is a body."""
        reply = await AsyncHTTPClient().fetch(
            f"http://{self.address}{path}",
            method="GET" if body is None else "POST",
            body=None if body is None else json.dumps(body),
            headers=self.headers,
            connect_timeout=PATIENCE,
            request_timeout=PATIENCE,
        )
        return json.loads(reply.body or "null")


class Learner:
    """One learner's JupyterLab, less the drawing."""

    def __init__(self, name: str) -> None:
        self.name, self.session = name, Session()
        self.widgets: dict[str, dict[str, Any]] = {}

    async def start_server(self, hub: Client) -> None:
        user = f"/hub/api/users/{self.name}"
        await hub.call(user, {})
        self.client = Client(hub.address, (await hub.call(f"{user}/tokens", {}))["token"])
        await hub.call(f"{user}/server", {})
        while not (server := (await hub.call(user))["servers"].get("", {})).get("ready"):
            if not server:
                raise RuntimeError(f"The server of {self.name} did not start.")
            await asyncio.sleep(0.5)
        self.server = psutil.Process(server["state"]["pid"])

    async def run_lesson(self) -> None:
        api = f"/user/{self.name}/api"
        notebook = (await self.client.call(f"{api}/contents/{LESSON}"))["content"]
        opened = await self.client.call(f"{api}/sessions", {"path": LESSON, "type": "notebook"})
        url = f"ws://{self.client.address}{api}/kernels/{opened['kernel']['id']}/channels"
        url += f"?session_id={self.session.session}"
        self.socket = await websocket_connect(
            HTTPRequest(url, headers=self.client.headers, request_timeout=PATIENCE),
            subprotocols=["v1.kernel.websocket.jupyter.org"],
        )
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                await self.send("execute_request", {"code": cell["source"], "silent": False})

    def sliders(self) -> dict[str, str]:
        """Each slider's label, and its widget's id."""
        return {
            state["description"]: widget
            for widget, state in self.widgets.items()
            if state["_model_name"] == "SelectionSliderModel"
        }

    async def drag(self, label: str) -> list[float]:
        """The seconds that each move took to bring a new picture."""
        await self.discard_frames()
        widget = self.sliders()[label]
        state = self.widgets[widget]
        last, step, delays = len(state["_options_labels"]) - 1, 1, []
        for _ in range(MOVES):
            if not 0 <= state["index"] + step <= last:
                step = -step
            state["index"] += step
            update = {"method": "update", "state": {"index": state["index"]}, "buffer_paths": []}
            delays += await self.send("comm_msg", {"comm_id": widget, "data": update})
        if not delays:
            raise RuntimeError(f"Moving {label!r} brought no picture.")
        return delays

    async def discard_frames(self) -> None:
        await self.send("execute_request", {"code": "pass", "silent": False})  # as any cell does

    async def fetch_frames(self, label: str) -> float:
        """The seconds until all of a slider's frames are in."""
        await self.discard_frames()
        slider = self.sliders()[label]
        player, controls = next(
            (widget, [control for control, _ in state["controls"]])
            for widget, state in self.widgets.items()
            if [slider, "index"] in state.get("controls", [])
        )
        wanted = [
            [stop if control == slider else self.widgets[control]["index"] for control in controls]
            for stop in range(len(self.widgets[slider]["_options_labels"]))
        ]
        data = {"method": "custom", "content": {"wanted": wanted}}
        request = self.session.msg("comm_msg", {"comm_id": player, "data": data})
        start = time.perf_counter()
        await self.socket.write_message(
            serialize_msg_to_ws_v1(request, "shell", self.session.pack), binary=True
        )
        for _ in wanted:
            while not deserialize_msg_from_ws_v1(await self.socket.read_message())[1][4:]:
                pass  # a message with no picture in it
        return time.perf_counter() - start

    async def send(self, kind: str, content: dict[str, Any]) -> list[float]:
        """Send a message and wait until it is dealt with. Returns the delay of each picture."""
        request = self.session.msg(kind, content)
        packed = serialize_msg_to_ws_v1(request, "shell", self.session.pack)
        start, delays = time.perf_counter(), []
        await self.socket.write_message(packed, binary=True)
        while raw := await self.socket.read_message():
            _, parts = deserialize_msg_from_ws_v1(raw)
            header, parent, _, reply = map(json.loads, parts[:4])
            if header["msg_type"] == "error":
                raise RuntimeError(f"{LESSON} raised {reply['ename']}: {reply['evalue']}")
            if header["msg_type"] == "comm_open" and "state" in reply["data"]:
                self.widgets[reply["comm_id"]] = reply["data"]["state"]
            if parent.get("msg_id") == request["msg_id"]:
                if header["msg_type"] == "comm_msg" and parts[4:]:
                    delays.append(time.perf_counter() - start)
                if reply.get("execution_state") == "idle":
                    return delays
        raise RuntimeError(f"{self.name} lost the connection to the kernel.")

    def processes(self) -> list[psutil.Process]:
        return [self.server, *self.server.children(recursive=True)]


def install(environment: Path) -> None:
    if shutil.which("npm") is None:
        sys.exit("JupyterHub's proxy needs Node.js 20 or newer, and there is no npm on PATH.")
    venv.create(environment, with_pip=True)
    for command in (
        [environment / "bin/pip", "install", "-r", "requirements.txt", "jupyterhub>=6.1,<7"],
        ["npm", "install", "--global", "--prefix", environment, "configurable-http-proxy@5"],
    ):
        subprocess.run([*command, "--quiet"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_hub(environment: Path, folder: Path) -> Iterator[tuple[Client, psutil.Process]]:
    address, token = f"127.0.0.1:{free_port()}", secrets.token_hex(16)
    config = CHANGES_TO_CONFIG.format(
        documented=str(ROOT / "hub/jupyterhub_config.py"),
        address=address,
        hub_port=free_port(),
        proxy_port=free_port(),
        home=str(folder / "{username}"),
        root=os.geteuid() == 0,
        token=token,
    )
    (folder / "changes.py").write_text(config, encoding="utf-8")
    with (folder / "hub.log").open("w") as log:
        hub = psutil.Popen(
            [environment / "bin/jupyterhub", "-f", "changes.py"],
            cwd=folder,
            env={"PATH": f"{environment / 'bin'}:{os.environ['PATH']}", "HOME": str(folder)},
            stdout=log,
            stderr=log,
        )
    try:
        while "JupyterHub is now running" not in (folder / "hub.log").read_text():
            if hub.poll() is not None:
                raise RuntimeError("The hub did not start.")
            time.sleep(0.5)
        yield Client(address, token), hub
    except Exception as error:
        error.add_note(f"The hub's log ends:\n{(folder / 'hub.log').read_text()[-4000:]}")
        raise
    finally:
        with suppress(psutil.NoSuchProcess):
            hub.terminate()  # it stops its proxy and the learners' servers
            hub.wait(PATIENCE)


async def require_privacy(learners: list[Learner], folder: Path) -> None:
    for learner in learners:
        if (folder / learner.name / "my-lessons" / LESSON).stat().st_mode & 0o077:
            raise RuntimeError(f"Other accounts can read the lessons of {learner.name}.")
        [connection] = (folder / learner.name).rglob("kernel-*.json")
        if "curve_publickey" not in json.loads(connection.read_bytes()):
            raise RuntimeError(f"The kernel of {learner.name} talks in the clear.")
    try:
        await learners[0].client.call(f"/user/{learners[1].name}/api/contents/{LESSON}")
    except HTTPClientError as refusal:
        if refusal.code != 403:
            raise
    else:
        raise RuntimeError("One learner can open another's lessons.")


def held_megabytes(processes: list[psutil.Process]) -> float:
    return sum(process.memory_full_info().pss for process in processes) / 1e6


def peak_megabytes(processes: list[psutil.Process]) -> float:
    status = "".join(Path(f"/proc/{process.pid}/status").read_text() for process in processes)
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+) kB", status))) * 1024 / 1e6


async def report_sliders(learners: list[Learner]) -> None:
    print_header(
        "Slider delay in lesson 08: median (95th percentile)",
        *("Slider", "One learner", f"{len(learners)} at once", "Pictures a second, in all"),
        *("All frames: one learner", "All frames: everyone"),
    )
    for label in learners[0].sliders():
        alone = await learners[0].drag(label)
        start = time.perf_counter()
        together = np.concatenate(await asyncio.gather(*(each.drag(label) for each in learners)))
        rate = len(together) / (time.perf_counter() - start)
        spreads = (np.percentile(delays, [50, 95]) * 1e3 for delays in (alone, together))
        cells = [f"{mid:.0f} ms ({high:.0f})" for mid, high in spreads] + [f"{rate:.0f}"]
        for group in (learners[:1], learners):
            seconds = await asyncio.gather(*(each.fetch_frames(label) for each in group))
            cells.append(f"{max(seconds):.1f} s")
        print_row(label, *cells)


def report_memory(learners: list[Learner], hub: psutil.Process) -> None:
    theirs = [learner.processes() for learner in learners]
    shared = list({hub, *hub.children(recursive=True)}.difference(*theirs))
    print_header("Memory", "Part", "Held", "Peak")
    for name, groups in [("Each learner (mean)", theirs), ("The hub and its proxy", [shared])]:
        sizes = (np.mean([*map(measure, groups)]) for measure in (held_megabytes, peak_megabytes))
        print_row(name, *(f"{size:.0f} MB" for size in sizes))


async def hold_class(client: Client, hub: psutil.Process, folder: Path, size: int) -> None:
    learners = [Learner(f"learner{number}") for number in range(1, size + 1)]
    print_header(f"{size} learners at once", "Step", "Until the last is done")
    for name, step in [
        ("Start a server and copy the lessons", lambda learner: learner.start_server(client)),
        ("Run all of lesson 08", Learner.run_lesson),
    ]:
        start = time.perf_counter()
        await asyncio.wait_for(asyncio.gather(*map(step, learners)), PATIENCE)
        print_row(name, f"{time.perf_counter() - start:.0f} s")
    await require_privacy(learners, folder)
    await asyncio.wait_for(report_sliders(learners), PATIENCE)
    report_memory(learners, hub)


def main(learners: int = 10) -> None:
    print(f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        install(folder / "environment")
        with running_hub(folder / "environment", folder) as (client, hub):
            asyncio.run(hold_class(client, hub, folder, learners))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure a class on JupyterHub.")
    parser.add_argument("learners", nargs="?", type=int, default=10)
    size = parser.parse_args().learners
    if size < 2:
        parser.error("a class needs at least 2 learners")
    main(size)
