"""Makes the pictures of the tutorial and the recipes again, from the files that those pages show.

Run it with no arguments for all of them, or with the names of some. It needs ffmpeg, and takes the program from the
BESTIARY variable or else from PATH.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
IMAGES = HERE.parent / "images/learning"
PROGRAM = os.environ.get("BESTIARY", "bestiary")
MOST_BYTES = 900_000
FILE_BLOCK = re.compile(
    r"^```(?:lua|svg)\n((?:--|<!--) (\S+\.(?:lua|svg))(?: -->)?\n.*?)^```", re.MULTILINE | re.DOTALL
)
IMAGE_LINK = re.compile(r"\]\(\.\./images/learning/([\w.-]+)\)")

Files = dict[str, str]
Walk = tuple[tuple[float, float, float], ...]
"""One visitor's way, as seconds, x and y."""


@dataclass(frozen=True)
class Shot:
    """When to look at a piece, and who is in the room."""

    seconds: float
    walks: tuple[Walk, ...] = ()
    film: float = 0
    """How many seconds a GIF lasts."""
    projected: bool = False
    """A still shows what a projector would, and not the plan with its trails."""
    earlier: float = 0
    """A still has this earlier moment on its left."""


def stands(since: float) -> tuple[Walk, ...]:
    """Somebody appears in the middle of the room, and stays."""
    return (((since, 3, 2), (60, 3, 2)),)


WALKS_IN: Walk = ((4, 0.2, 1), (6.5, 3, 2), (60, 3, 2))
SHOTS = {
    "pond.gif": Shot(9, (WALKS_IN,), film=4),
    "room.png": Shot(5),
    "school.png": Shot(11),
    "picture.png": Shot(11),
    "visitor.png": Shot(12, stands(8)),
    "greet.png": Shot(14, stands(2)),
    "ripple.png": Shot(5.5, (WALKS_IN,)),
    "traits.png": Shot(13, (WALKS_IN,)),
    "tracked.png": Shot(4.5, (((0, 0.5, 3.5), (3, 1.6, 2.2), (9, 1.6, 2.2)), ((0, 5.5, 0.5), (9, 3.5, 3)))),
    "projected.png": Shot(13, (WALKS_IN,), projected=True),
    "gather.png": Shot(14, stands(0)),
    "scatter.gif": Shot(7, (((4.5, 0, 1.6), (6.7, 6, 2.4)),), film=3),
    "leader.png": Shot(14),
    "seeds.png": Shot(9, stands(0)),
    "dusk.png": Shot(34, earlier=14, projected=True),
    "ripples.png": Shot(7, (((3, 0.3, 0.8), (9, 5.7, 3)),)),
    "hunt.png": Shot(5),
    "empty.png": Shot(20),
    "walls.png": Shot(16),
    "sound.png": Shot(9, stands(0)),
    "nothing.png": Shot(12, (((5, 1, 2), (60, 1, 2)),)),
}


def files_in(text: str) -> Files:
    return {name: block for block, name in FILE_BLOCK.findall(text)}


def pictures_of(page: str, *, builds_up: bool) -> Iterator[tuple[str, Files]]:
    """Each picture's name with its piece. One above the first section shows the last piece."""
    opening, *sections = (HERE / page).read_text(encoding="utf-8").split("\n## ")
    files: Files = {}
    for section in sections:
        files = (files if builds_up else {}) | files_in(section)
        yield from ((name, files) for name in IMAGE_LINK.findall(section))
    yield from ((name, files) for name in IMAGE_LINK.findall(opening))


def stage(folder: Path, files: Files, walks: tuple[Walk, ...]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    # A track file starts at its first row, so somebody who is far outside the room marks time 0.
    rows = ["time,id,x,y", "0,0,-100,-100"]
    rows += [f"{time},{who},{x},{y}" for who, walk in enumerate(walks, 1) for time, x, y in walk]
    (folder / "walks.csv").write_text("\n".join(rows), encoding="utf-8")


def simulate(folder: Path, shot: Shot, seconds: float) -> Path:
    if shot.film or shot.projected:
        made = folder / f"{seconds}.gif"
        flags = ["--film", str(made), "--film-seconds", str(shot.film or 0.1)]
    else:
        made = folder / f"{seconds}.png"
        flags = ["--picture", str(made)]
    if shot.walks:
        flags += ["--visitors", str(folder / "walks.csv")]
    subprocess.run([PROGRAM, "sim", folder, "--seconds", str(seconds), *flags], check=True)
    return made


def shrink(sources: list[Path], shot: Shot, image: Path) -> None:
    """Fewer pixels and fewer colours, because the pictures are built into the program."""
    if shot.film:
        size, colours, frames = "fps=10,scale=384:-1:flags=area", 32, []
    else:
        size, colours, frames = "scale=640:-1:flags=area", 64, ["-frames:v", "1", "-update", "1"]
    joined = f"hstack={len(sources)}," if len(sources) > 1 else ""
    # Films come dithered, and that pattern would cost more bytes than the creatures do.
    smooth = "format=gbrp,avgblur=1," if shot.film or shot.projected else ""
    palette = f"split[a][b];[a]palettegen=max_colors={colours}[p];[b][p]paletteuse=dither=none"
    inputs = [part for source in sources for part in ("-i", source)]
    filters = f"{joined}{smooth}{size},{palette}"
    subprocess.run(["ffmpeg", "-v", "error", "-y", *inputs, "-filter_complex", filters, *frames, image], check=True)


def make(name: str, files: Files) -> None:
    shot = SHOTS[name]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        stage(folder, files, shot.walks)
        moments = [seconds for seconds in (shot.earlier, shot.seconds) if seconds]
        shrink([simulate(folder, shot, seconds) for seconds in moments], shot, IMAGES / name)


def main(wanted: list[str]) -> None:
    pieces = dict([*pictures_of("tutorial.md", builds_up=True), *pictures_of("recipes.md", builds_up=False)])
    if unmatched := (pieces.keys() ^ SHOTS.keys()) | (set(wanted) - SHOTS.keys()):
        sys.exit(f"each picture needs a link in a page and an entry in SHOTS: {', '.join(sorted(unmatched))}")
    IMAGES.mkdir(parents=True, exist_ok=True)
    for name in wanted or pieces:
        make(name, pieces[name])
    total = sum(image.stat().st_size for image in IMAGES.iterdir())
    print(f"the pictures take {total:,} bytes")
    if total > MOST_BYTES:
        sys.exit(f"that is more than the {MOST_BYTES:,} that they may add to the program")


if __name__ == "__main__":
    main(sys.argv[1:])
