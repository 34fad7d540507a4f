"""How well a camera is tracked, beside OpenCV's MOG2, and what lidars and cameras cost.

pip install opencv-python-headless motmetrics
BESTIARY=target/release/bestiary PETS_VIDEO=vtest.avi python benches/peers/sensors.py
"""

import json
import math
import os
import resource
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import cv2
import motmetrics
import numpy as np

ROOT = Path(__file__).resolve().parents[2]
BESTIARY, VIDEO = (os.path.abspath(os.environ[name]) for name in ["BESTIARY", "PETS_VIDEO"])
MARKS, TRUTH = (
    np.loadtxt(ROOT.parent / f"shared/data/camera/pets_s2l1_{name}.tsv", skiprows=1) for name in ["marks", "floor"]
)

sys.path.append(str(ROOT / "tests/interop"))
stand_ins = import_module("lidar_stand_ins")

People = dict[int, np.ndarray]


def processor_seconds() -> float:
    """Of this process and of its children that have ended."""
    return sum(sum(resource.getrusage(who)[:2]) for who in [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])


def write_piece(folder: Path, trackers: str) -> Path:
    (folder / "piece.lua").write_text(f"room {{ size = {{ 8, 6 }} }} {trackers}")
    return folder


def with_bestiary(folder: Path) -> Iterator[People]:
    pairs = ", ".join(f"{{ {{ {u}, {v} }}, {{ {x}, {y} }} }}" for u, v, x, y in MARKS)
    write_piece(folder, f'tracker "a" {{ camera = {json.dumps(VIDEO)}, view = "side", calibrate = {{ {pairs} }} }}')
    trace = folder / "trace.jsonl"
    subprocess.run([BESTIARY, "sim", folder, "--seconds", "79.4", "--trace", trace, "--trace-every", "3"], check=True)
    for line in trace.read_text().splitlines():
        yield {visitor["id"]: np.array(visitor["position"][:2]) for visitor in json.loads(line)["visitors"]}


def with_mog2() -> Iterator[People]:
    """Each large blob stands on its lowest point, and goes to the nearest track."""
    cv2.setNumThreads(1)
    video, subtractor = cv2.VideoCapture(VIDEO), cv2.createBackgroundSubtractorMOG2()
    to_floor, tracks, serial = cv2.findHomography(MARKS[:, :2] * [768, 576], MARKS[:, 2:])[0], {}, 0
    while (frame := video.read()[1]) is not None:
        mask = cv2.morphologyEx(np.uint8(subtractor.apply(frame) == 255), cv2.MORPH_OPEN, np.ones((3, 3)))
        boxes = cv2.connectedComponentsWithStats(cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((11, 5))))[2][1:]
        feet = [[x + width / 2, y + height] for x, y, width, height, area in boxes if area > 400]
        places = list(cv2.perspectiveTransform(np.array([feet]), to_floor)[0]) if feet else []
        for key, (place, seen, missed) in list(tracks.items()):
            gap, nearest = min(((math.dist(place, new), i) for i, new in enumerate(places)), default=(math.inf, 0))
            tracks[key] = (places.pop(nearest), seen + 1, 0) if gap < 1.5 else (place, seen, missed + 1)
        tracks = {key: track for key, track in tracks.items() if track[2] <= 5}
        tracks |= {serial + index: (place, 1, 0) for index, place in enumerate(places)}
        serial += len(places)
        yield {key: place for key, (place, seen, missed) in tracks.items() if seen >= 3 and missed <= 2}


def score(name: str, frames: Iterator[People]) -> None:
    began, tracked = processor_seconds(), list(frames)
    cost, sums = (processor_seconds() - began) / len(tracked), motmetrics.MOTAccumulator(auto_id=True)
    for frame, people in enumerate(tracked):
        truth = TRUTH[TRUTH[:, 0] == frame]
        gaps = motmetrics.distances.norm2squared_matrix(truth[:, 2:], np.reshape(list(people.values()), (-1, 2)), 1)
        sums.update(truth[:, 1], list(people), gaps)
    mota, switches = motmetrics.metrics.create().compute(sums, metrics=["mota", "num_switches"]).iloc[0]
    print(
        f"{name}: MOTA {mota:.3f}, {switches:.0f} switches, {cost * 1000:.1f} ms a frame, {cost * 30:.0%} of a core at 30 Hz"
    )


class RepeatingHokuyo(stand_ins.Hokuyo):
    """Fifteen people circle it, at 40 scans a second. The scans are made beforehand, since Python could not keep up."""

    period, echo, scans, sent = 0.025, "MD0000108000000", (), 0

    def range(self, angle: float) -> int:
        for person in range(15):
            radius, bearing = 900 + 100 * person, person * 2.4 + math.tau * self.sent / 400
            if any(abs(radius * math.remainder(angle - bearing, math.tau) - side) < 60 for side in [-100, 100]):
                return radius
        return round(stand_ins.wall(angle))

    def turn(self) -> bytes:
        self.sent += 1
        return self.scans[self.sent % 400] if self.scans else super().turn()


def lidar_cost(folder: Path) -> None:
    lidars = [RepeatingHokuyo() for _ in range(4)]
    RepeatingHokuyo.scans = [lidars[0].turn() for _ in range(400)]
    four = " ".join(
        f'tracker "l{i}" {{ lidar = "{lidar.source}", at = {{ 3, 2.5 }} }}' for i, lidar in enumerate(lidars)
    )
    for name, trackers in [("no lidar", ""), ("four lidars at 40 Hz", four)]:
        command = [BESTIARY, "run", write_piece(folder, trackers), "--no-studio", "--seconds", "20"]
        show = subprocess.Popen([*command, "--report", folder / "report.json"], stderr=subprocess.DEVNULL)
        used, report = sum(os.wait4(show.pid, 0)[2][:2]), json.loads((folder / "report.json").read_text())
        seen = [(tracker["packets"], tracker["people"]) for tracker in report.get("trackers", [])]
        print(f"{name}: {used / 20:.1%} of a core; scans and people: {seen}")
    for lidar in lidars:
        lidar.unplug()


class TouchedHokuyo(stand_ins.Hokuyo):
    """A hand jumps between two places, and it notes when the first scan to show that left."""

    period, reach, shown, changed = 0.025, 1000, 1000, 0.0

    def range(self, angle: float) -> int:
        return self.shown if abs(angle) < 0.04 and time.monotonic() > self.began + 3 else round(stand_ins.wall(angle))

    def turn(self) -> bytes:
        is_new, self.shown = self.shown != self.reach, self.reach
        scan = super().turn()
        self.changed = time.monotonic() if is_new else self.changed
        return scan


def lidar_delay(folder: Path) -> None:
    lidar, delays = TouchedHokuyo(), []
    with socket.socket(type=socket.SOCK_DGRAM) as frames:
        frames.bind(("127.0.0.1", 0))
        frames.settimeout(5)
        write_piece(folder, f'tracker "a" {{ lidar = "{lidar.source}", at = {{ 3, 2.5 }}, sees = "hands" }}')
        flags = ["--no-studio", "--seconds", "60", "--send", f"127.0.0.1:{frames.getsockname()[1]}"]
        show = subprocess.Popen([BESTIARY, "run", folder, *flags], stderr=subprocess.DEVNULL)

        def hand() -> float:
            while (start := (frame := frames.recv(2000)).find(b",iffff")) < 0:
                pass
            return struct.unpack_from(">f", frame, start + 12)[0]

        for _ in range(60):
            before = [hand() for _ in range(15)][-1]
            lidar.reach = 2100 - lidar.reach
            while abs(hand() - before) < 0.02:
                pass
            delays.append((time.monotonic() - lidar.changed) * 1000)
        show.terminate()
        show.wait()
    lidar.unplug()
    print(f"a scan to the frame: {min(delays):.0f} ms, median {statistics.median(delays):.0f}, most {max(delays):.0f}")


with tempfile.TemporaryDirectory() as scratch:
    for _ in range(3):
        score("bestiary", with_bestiary(Path(scratch)))
        score("MOG2", with_mog2())
    lidar_cost(Path(scratch))
    lidar_delay(Path(scratch))
