"""Plots how close the starter's fish swim to each other as one knob is turned. It needs matplotlib.

python sweep.py sweep.png
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import bestiary
import numpy as np
from matplotlib.figure import Figure

KNOB = "fish/school/separate/distance"


def gap_at(value: float) -> float:
    """The median metres from a fish to its nearest neighbour, once the shoal has settled."""
    show = bestiary.Show("starter", seed=1, threads=1)
    show.tune(KNOB, value)
    show.step(8 * bestiary.TICKS_PER_SECOND)
    positions = show.frame().positions
    distances = np.linalg.norm(positions[:, None] - positions, axis=2)
    return float(np.median(np.sort(distances)[:, 1]))


values = np.linspace(0.1, 1, 7)
# A show lets go of the interpreter while it steps, so these run side by side.
with ThreadPoolExecutor() as threads:
    gaps = list(threads.map(gap_at, values))

figure = Figure(figsize=(6, 4), layout="constrained")
axes = figure.subplots()
axes.plot(values, gaps, marker="o")
axes.set(xlabel=f"{KNOB} (m)", ylabel="to the nearest fish (m)")
figure.savefig(sys.argv[1])
