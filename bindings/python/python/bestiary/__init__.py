"""Creatures for interactive installations. Open a Show, place your visitors, step it, and read its frames."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._native import Error, NativeShow

__all__ = ["TICKS_PER_SECOND", "Error", "Event", "Frame", "Show"]

TICKS_PER_SECOND = 30


class Event(NamedTuple):
    """Something that has happened to a creature. Its kind is "born", "died", "state" or "cue"."""

    kind: str
    id: int
    species: str
    position: tuple[float, float, float]
    name: str
    """The state that it entered, or the cue."""
    value: float
    text: str | None


@dataclass(frozen=True, eq=False)
class Frame:
    """The world after one tick. The arrays are yours to keep, and have a row for each creature, in no fixed order."""

    tick: int
    scene: str | None
    ids: NDArray[np.uint32]
    positions: NDArray[np.float32]
    """n by 3, in metres. z is up."""
    velocities: NDArray[np.float32]
    values: dict[str, float]
    lamps: list[tuple[str, tuple[int, int, int]]]
    """The name of each lamp's strip or fixture, and its colour."""
    events: list[Event]
    """What has happened since the frame that you read before this one."""
    _species: list[tuple[str, list[str], int]] = field(repr=False)
    _states: NDArray[np.uint16] = field(repr=False)

    @property
    def time(self) -> float:
        """Seconds of piece time."""
        return self.tick / TICKS_PER_SECOND

    @cached_property
    def species(self) -> NDArray[np.str_]:
        """The name of each creature's species."""
        return np.repeat(np.array([name for name, _, _ in self._species], str), [n for _, _, n in self._species])

    @cached_property
    def states(self) -> NDArray[np.str_]:
        """The name of each creature's main state."""
        names = np.array([name for _, own, _ in self._species for name in own], str)
        firsts = np.cumsum([0] + [len(own) for _, own, _ in self._species])[:-1]
        states: NDArray[np.str_] = names[np.repeat(firsts, [n for _, _, n in self._species]) + self._states]
        return states


class Show:
    """A running piece: a folder, a species' file or the name of a built-in piece. It keeps no time of its own.

    The same piece, seed and calls give the same world. Any thread may use it. A mistake in the piece raises Error.
    """

    def __init__(self, piece: str | PathLike[str], seed: int = 0, threads: int | None = None) -> None:
        self._show = NativeShow(piece, seed, threads)

    def step(self, ticks: int = 1) -> None:
        """Runs so many ticks, of which there are 30 in a second. Other Python threads run meanwhile."""
        self._show.step(ticks)

    def frame(self) -> Frame:
        """The world as it is now."""
        data, (tick, scene, species, values, lamps), events = self._show.frame()
        count = sum(n for _, _, n in species)
        ids, states = np.frombuffer(data, np.uint32, count), np.frombuffer(data, np.uint16, count, count * 28)
        positions, velocities = np.frombuffer(data, np.float32, count * 6, count * 4).reshape(2, count, 3)
        told = [Event(*event) for event in events]
        return Frame(tick, scene, ids, positions, velocities, dict(values), lamps, told, species, states)

    def place_visitor(self, id: int, x: float, y: float) -> None:
        """From the next step a person is here, until they are moved or removed. The id is your own number for them."""
        self._show.place_visitor(id, x, y)

    def place_contour(self, id: int, outline: Iterable[Sequence[float]]) -> None:
        """Gives a person an outline, whose points are in metres from their position."""
        self._show.place_contour(id, [(x, y) for x, y in outline])

    def remove_visitor(self, id: int) -> None:
        """From the next step, that person has left."""
        self._show.remove_visitor(id)

    def send(self, to: str, name: str, value: bool | float | str | None = None) -> None:
        """Sends a `message` event on the next step, to a species or to "all"."""
        self._show.send(to, name, value)

    def knobs(self) -> dict[str, float]:
        """Every number that can be tuned, by its name."""
        return dict(self._show.knobs())

    def tune(self, name: str, value: float) -> None:
        """Sets a knob on the next step, as far as its range allows."""
        self._show.tune(name, value)

    def fade_to(self, preset: str, seconds: float = 0) -> None:
        """Takes the knobs to a preset's values over so many seconds."""
        self._show.fade_to(preset, seconds)

    def reload(self) -> None:
        """Reads the piece's files again. If one raises Error, its last good version carries on."""
        self._show.reload()

    def snapshot(self) -> bytes:
        """The world, in the format of the program's own snapshots."""
        return self._show.snapshot()

    def restore(self, snapshot: bytes) -> None:
        """Goes back to a snapshot. Visitors must then be placed again."""
        self._show.restore(snapshot)

    def why(self, id: int) -> list[str] | None:
        """A creature's last few decisions, each with its cause and its line. None if it is not here."""
        return self._show.why(id)

    def problems(self) -> list[str]:
        """The errors and warnings since the last reload."""
        return self._show.problems()

    def take_printed(self) -> str:
        """What scripts have printed since this was last called."""
        return self._show.take_printed()

    def hash(self) -> str:
        """A digest of the whole world, as `bestiary sim --report` gives it."""
        return f"{self._show.hash():016x}"
