"""What the lights' thread costs: 64 universes of lamps among 5,000 creatures, beside the loop's tick with and without.

BESTIARY=target/release/bestiary python3 benches/lights.py
"""

import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

FISH = """body { radius = 0.05 } senses { range = 0.4 } look { color = "#40c0ff" }
state "a" { steer = { separate {}, align {}, cohere {}, wander {} } }"""
ROOM = 'room { size = { 20, 12 } } populate { "fish", count = 5000 }\n'
LIGHTS = """output "rig" { to = "127.0.0.1:%d", format = "%s" }
for row = 1, 64 do
  local y = row * 12 / 65
  lights("row " .. row) { output = "rig", universe = row, line = { { 0, y }, { 20, y } }, count = 170, gamma = 2.2 }
end"""
SECONDS = 8


def lights_time(pid: int) -> float:
    """The seconds for which the lights' thread has run."""
    tasks = [task for task in Path(f"/proc/{pid}/task").iterdir() if (task / "comm").read_text() == "lights\n"]
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def measure(protocol: str | None) -> None:
    with tempfile.TemporaryDirectory() as name, socket.socket(type=socket.SOCK_DGRAM) as node:
        node.bind(("127.0.0.1", 0))
        folder = Path(name)
        (folder / "fish.lua").write_text(FISH)
        (folder / "piece.lua").write_text(ROOM + (LIGHTS % (node.getsockname()[1], protocol) if protocol else ""))
        flags = ["--no-studio", "--seconds", str(SECONDS + 3), "--report", folder / "report.json"]
        with subprocess.Popen([os.environ["BESTIARY"], "run", folder, *flags], stderr=subprocess.DEVNULL) as show:
            time.sleep(2)
            before = lights_time(show.pid)
            time.sleep(SECONDS)
            spent = lights_time(show.pid) - before
        tick = json.loads((folder / "report.json").read_text())["tick_ms"]
        print(f"{protocol or 'no lights':10} lights' thread {spent / SECONDS / 30 * 1000:.2f} ms a frame; tick {tick}")


for each in [None, "artnet", "sacn"]:
    measure(each)
