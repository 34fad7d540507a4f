"""The atrium among real people. BESTIARY names the binary. With a number of seconds, it runs only the long test."""

import json
import math
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PIECE = Path(__file__).parents[2] / "scripts/atrium"
TRACKS = Path(__file__).parents[3] / "shared/data/visitors"
GAMES = {"circle", "rush", "sniff", "coil", "beckon"}
USUAL = 500


def curve(*points):
    steps = [step / 20 for step in range(21)]
    weights = [[math.comb(3, index) * t**index * (1 - t) ** (3 - index) for index in range(4)] for t in steps]
    return [[sum(w * point[axis] for w, point in zip(each, points)) for axis in (0, 1)] for each in weights]


# The site again, as simple shapes in metres, so that this does not rest on bestiary's reading of the plan.
MIDDLE = (
    curve((1, 4), (4, 4), (5, 5.7), (8, 5.5))
    + curve((8, 5.5), (11, 5.3), (12.5, 3.5), (15, 4.2))
    + [(15.5, 4.3), (16, 4.4)]
)
BOXES = [
    (24, 4, 24.4, 6),
    (24.4, 3.5, 27.2, 6.5),
    (25.6, 6, 27.2, 14.7),
    (24, 12.4, 27, 14.7),
    (17.5, 11.8, 24, 16),
    (15.5, 13.2, 17.5, 14.6),
    (2.6, 12.9, 10.5, 14.9),
]


def from_ground_water(point):
    return min(math.dist(point, (20, 5)) - 4.2, min(math.dist(point, middle) for middle in MIDDLE) - 1.1)


def is_in_water(point):
    x, y = point
    boxed = any(left <= x <= right and low <= y <= high for left, low, right, high in BOXES)
    return (
        boxed
        or math.dist(point, (13, 13.9)) < 2.7
        or 0.5 < math.dist(point, (20, 5)) < 4.2
        or from_ground_water(point) < 0.2
        and x < 17
    )


def trace(tracks, seconds, every):
    flags = f"--seconds {seconds} --visitors-fit --visitors-loop --trace /dev/stdout --trace-every {every}"
    with subprocess.Popen(
        [os.environ["BESTIARY"], "sim", PIECE, *flags.split(), "--visitors", TRACKS / tracks],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as sim:
        yield from map(json.loads, sim.stdout)
        log = sim.stderr.read()
    assert sim.returncode == 0 and "warning" not in log, log


def approaches(tracks, seconds):
    """Of those who stay within half a metre of the water and a metre of one spot for 5 s, who has a playmate by then?"""
    spots, stood, met = {}, set(), set()
    for line in trace(tracks, seconds, 15):
        playing = [one["position"][:2] for one in line["creatures"] if one["state"] in GAMES]
        for visitor in line["visitors"]:
            who, at = visitor["id"], visitor["position"][:2]
            if who in stood:
                continue
            if from_ground_water(at) > 0.5 or who not in spots or math.dist(at, spots[who][0]) > 1:
                spots[who] = (at, line["time"])
                met.discard(who)
            elif any(math.dist(at, other) < 1 for other in playing):
                met.add(who)
            if line["time"] - spots[who][1] >= 5:
                stood.add(who)
    print(f"{tracks}: {len(stood & met)} of {len(stood)} who stood were approached")
    return len(stood & met), len(stood)


def endure(seconds):
    """It tells of each fault as it goes, since a long run is too dear to repeat for the next."""
    counts, faulty, spots, oldest, born = [], set(), {}, 0, defaultdict(lambda: line["time"])
    for line in trace("students003.txt", seconds, 300):
        counts.append(len(line["creatures"]))
        before, spots = spots, {}
        for one in line["creatures"]:
            at, (spot, since) = one["position"][:2], before.get(one["id"], ((0, 0), 0))
            spots[one["id"]] = (spot, since) if math.dist(at, spot) < 0.2 else (at, line["time"])
            is_stuck = line["time"] - spots[one["id"]][1] >= 60
            if (is_stuck or not is_in_water(at)) and one["id"] not in faulty:
                faulty.add(one["id"])
                print("stuck" if is_stuck else "out of the water", f"at {line['time']} s: {one}", flush=True)
            oldest = max(oldest, line["time"] - born[one["id"]])
    print(f"over {seconds} s: {min(counts)} to {max(counts)} creatures, {len(born)} in all, the oldest {oldest:.0f} s")
    assert not faulty and USUAL * 0.8 <= min(counts) and max(counts) <= USUAL * 1.3


if len(sys.argv) == 1:
    files = [("students003.txt", 216), ("juelich_bottleneck_030_c_56_h0.txt", 64)]
    met, stood = map(sum, zip(*(approaches(*file) for file in files)))
    assert stood > 50 and met >= stood * 0.9
endure(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
