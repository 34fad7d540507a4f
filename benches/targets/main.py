"""Two builds of bestiary side by side, with krABMaga and RVO2. Rounds take turns, so that noise slows all alike.

    python benches/targets/main.py NEW_PROGRAM OLD_PROGRAM [flock|dodge|features|crowd|atrium ...]

It needs ../shared/pieces, and pyrvo from PyPI.
"""

import json
import math
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pieces
import pyrvo

Report = dict[str, Any]
BUILDS = {"new": Path(sys.argv[1]).resolve(), "old": Path(sys.argv[2]).resolve()}
SCRATCH = Path(tempfile.mkdtemp())
LIVE_SECONDS = 20


def folder_of(files: pieces.Files) -> Path:
    folder = Path(tempfile.mkdtemp(dir=SCRATCH))
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def report(program: Path, folder: Path, flags: str) -> Report:
    done = subprocess.run([program, *flags.split(), "--report", "report"], cwd=folder, check=True, capture_output=True)
    return {**json.loads((folder / "report").read_text()), "printed": done.stdout.decode()}


def mean_tick(program: Path, folder: Path, seconds: int, threads: int = 1) -> float:
    return report(program, folder, f"sim . --seconds {seconds} --threads {threads}")["tick_ms"]["mean"]


def compare(title: str, rounds: int, sides: dict[str, Callable[[], list[float]]]) -> None:
    """Prints each side's figures as the median of the rounds, with the least and the most."""
    results = [[measure() for measure in sides.values()] for _ in range(rounds)]
    print(f"\n{title}, over {rounds} rounds")
    for name, own in zip(sides, zip(*results)):
        figures = [f"{statistics.median(it):.2f} ({min(it):.2f} to {max(it):.2f})" for it in zip(*own)]
        print(f"| {name} | {' | '.join(figures)} |", flush=True)


def each_build(measure: Callable[[Path], list[float]]) -> dict[str, Callable[[], list[float]]]:
    return {name: lambda program=program: measure(program) for name, program in BUILDS.items()}


def traced(program: Path, folder: Path, seconds: int) -> list[list[Report]]:
    """The creatures at the start and after each second."""
    report(program, folder, f"sim . --seconds {seconds} --trace trace --trace-every 30")
    return [json.loads(line)["creatures"] for line in (folder / "trace").read_text().splitlines()]


def flock(count: int) -> None:
    folder, peers = folder_of(pieces.shared("flock", count)), Path(__file__).parents[1] / "peers/Cargo.toml"
    places = "".join("{} {}\n".format(*bird["position"]) for bird in traced(BUILDS["new"], folder, 0)[0])

    def krabmaga(cells: str) -> float:
        command = ["cargo", "run", "-q", "--release", "--manifest-path", peers, cells]
        return float(
            subprocess.check_output(command, input=f"{math.sqrt(count / 10)} 60\n{places}", text=True).split()[0]
        )

    sides = each_build(lambda program: [mean_tick(program, folder, 2, threads) for threads in (1, 2)])
    compare(
        f"flock of {count}: the mean of 60 ticks on one thread, and on two",
        5,
        {**sides, "krABMaga": lambda: [min(map(krabmaga, "12"))]},
    )


def overlaps(positions: list[list[float]]) -> int:
    """Pairs that are nearer than 98% of their two radii."""
    ordered, least, count = sorted(positions), pieces.RADIUS * 2 * 0.98, 0
    for index, one in enumerate(ordered):
        for other in ordered[index + 1 : index + 200]:
            if other[0] - one[0] > least:
                break
            count += math.dist(one[:2], other[:2]) < least
    return count


def dodge() -> None:
    folder, seconds = folder_of(pieces.CROSSING), 5
    frames = {program: traced(program, folder, seconds) for program in BUILDS.values()}

    def ours(program: Path) -> list[float]:
        later = [overlaps([one["position"] for one in frame]) for frame in frames[program][2:]]
        return [mean_tick(program, folder, seconds), statistics.mean(later)]

    def rvo2() -> list[float]:
        simulator, spent, later = pyrvo.RVOSimulator(), 0.0, []
        simulator.set_time_step(1 / 30)
        simulator.set_agent_defaults(2 * (pieces.SPEED + pieces.RADIUS), 10, 1, 1, pieces.RADIUS + 0.01, pieces.SPEED)
        for one in frames[BUILDS["new"]][0]:
            way = (pieces.SPEED, 0) if one["id"] % 2 == 0 else (0, pieces.SPEED)
            simulator.set_agent_pref_velocity(simulator.add_agent(tuple(one["position"][:2])), way)
        for _ in range(seconds):
            start = time.perf_counter()
            for _ in range(30):
                simulator.do_step()
            spent += time.perf_counter() - start
            later.append(overlaps([[at.x, at.y] for at in map(simulator.get_agent_position, range(10_000))]))
        return [spent * 1000 / 30 / seconds, statistics.mean(later[1:])]

    compare(
        "10,000 crossing, on one thread: the mean tick, and the pairs that overlap",
        3,
        {**each_build(ours), "RVO2": rvo2},
    )


def features() -> None:
    plain, ruled, actors, heap = map(
        folder_of, [pieces.rules(""), pieces.rules(pieces.TREE), pieces.ACTORS, pieces.HEAP]
    )
    compare(
        "10,000 with no rules, and with 20", 5, each_build(lambda it: [mean_tick(it, own, 5) for own in (plain, ruled)])
    )
    compare("1,000 actors", 5, each_build(lambda it: [mean_tick(it, actors, 5)]))
    compare(
        "a heap on one thread, and on two", 3, each_build(lambda it: [mean_tick(it, heap, 1, own) for own in (1, 2)])
    )


def live(program: Path, folder: Path, flags: str) -> Report:
    return report(program, folder, f"run . --seconds {LIVE_SECONDS} --no-studio --threads 2 {flags}")


def crowd(title: str, count: int, script: str, snapshot: Path | None) -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as sink:
        sink.bind(("127.0.0.1", 0))
        output = f"output 'o' {{ to = '127.0.0.1:{sink.getsockname()[1]}', format = 'stream', fields = 'position' }}"

        def measure(program: Path) -> list[float]:
            folder = folder_of(pieces.crowd(count, script, output))
            (folder / "state/main").mkdir(parents=True)
            if snapshot:
                shutil.copy(snapshot, folder / "state/main/snapshot-00000001")
            done = live(program, folder, "--made-up-visitors 50 --state state --resume --log log")
            sheds = "sense less often" in (folder / "log").read_text()
            settled = max(map(float, re.findall(r"waited\s+(\d+)", done["printed"])), default=math.inf)
            return [done["tick_ms"]["p50"], done["tick_ms"]["p99"], done["thinking_late_ms"], settled, sheds]

        figures = "median, 99th percentile, longest wait to think, the same after 8 s, whether it shed"
        compare(f"{title}: {figures}", 2, each_build(measure))


def crowds() -> None:
    folder = folder_of(pieces.crowd(100_000))
    report(BUILDS["new"], folder, "sim . --seconds 60 --made-up-visitors 50 --snapshot shoaled")
    crowd("100,000, shoaled", 100_000, "", folder / "shoaled")
    crowd("the same, each in a run", 100_000, pieces.BUSY, folder / "shoaled")
    crowd("250,000, from the start", 250_000, "", None)


def atrium_at(program: Path, load: int) -> list[float]:
    folder = folder_of({}) / "piece"
    subprocess.run([program, "new", folder, "--from", "atrium"], check=True, stderr=subprocess.DEVNULL)
    (folder / "lib/load.lua").write_text(
        re.sub(r"usual = \d+", f"usual = {load}", (folder / "lib/load.lua").read_text())
    )
    done = live(program, folder, "--seed 1 --made-up-visitors 20 --log log")
    sheds = "sense less often" in (folder / "log").read_text()
    return [done["tick_ms"]["p50"], done["tick_ms"]["p99"], done["late_ms"]["sd"], sheds]


def empty_loop() -> list[float]:
    start, late = time.perf_counter(), []
    for tick in range(1, LIVE_SECONDS * 30):
        time.sleep(max(start + tick / 30 - time.perf_counter(), 0))
        late.append((time.perf_counter() - start - tick / 30) * 1000)
    return [0, 0, statistics.pstdev(late), 0]


def atrium() -> None:
    figures = "median, 99th percentile, standard deviation of lateness, whether it shed"
    compare(f"the atrium at 15,000: {figures}", 2, each_build(lambda it: atrium_at(it, 15_000)))
    compare(
        f"the atrium at 1,500: {figures}",
        2,
        {**each_build(lambda it: atrium_at(it, 1500)), "an empty loop": empty_loop},
    )


PARTS = {
    "flock": lambda: [flock(count) for count in (10_000, 50_000)],
    "dodge": dodge,
    "features": features,
    "crowd": crowds,
    "atrium": atrium,
}

try:
    for part in sys.argv[3:] or PARTS:
        PARTS[part]()
finally:
    shutil.rmtree(SCRATCH)
