"""A step and a read of 10,000 birds through each binding, beside Rust's. Run `bindings/build`, and install the wheel."""

import os
import statistics
import subprocess
import time
from pathlib import Path

import bestiary

ROOT = Path(__file__).resolve().parents[1]
OUT, PIECE, TICKS = (
    Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "bindings"),
    ROOT / "../shared/pieces/flock",
    300,
)


def of_program(*command: str | Path) -> float:
    return float(subprocess.check_output([*command, PIECE, str(TICKS), "1"], text=True).split()[2])


def of_python() -> float:
    show, start = bestiary.Show(PIECE, seed=1, threads=1), time.perf_counter()
    for _ in range(TICKS):
        show.step()
        show.frame()
    return (time.perf_counter() - start) * 1000 / TICKS


SIDES = {
    "Rust": lambda: of_program("cargo", "run", "-q", "--release", "-p", "bestiary-c", "--example", "in_rust"),
    "C": lambda: of_program(OUT / "example"),
    "Python": of_python,
    "C#": lambda: of_program("dotnet", OUT / "Example.dll"),
}
rounds = [[measure() for measure in SIDES.values()] for _ in range(9)]
for place, name in enumerate(SIDES):
    times, ratio = [own[place] for own in rounds], statistics.median(own[place] / own[0] for own in rounds)
    print(f"| {name} | {statistics.median(times):.2f} ({min(times):.2f} to {max(times):.2f}) | {ratio:.2f} |")
