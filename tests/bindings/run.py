"""The bindings that bindings/build made, against the program that BESTIARY names. The wheel must be installed."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import bestiary
import numpy as np

ROOT = Path(__file__).resolve().parents[2]
OUT = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "bindings")
ROOM = """populate { "moth", at = { 1, 1 } } populate { "moth", at = { 9, 8 } }
preset "fast" { ["moth/body/max_speed"] = 3 } values { dusk = 0.25 }"""
MOTH = """body { max_speed = 1 }
on { message { "ping", run = function(_, _, value) emit("pong", value) end } }
state "calm" { on = { see { "visitor", go = "shy" } } }
state "shy" {}"""


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Bindings(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "piece.lua").write_text(ROOM)
        (self.folder / "moth.lua").write_text(MOTH)

    def sim(self, *flags):
        output_of(os.environ["BESTIARY"], "sim", "lagoon", "--seed", "1", "--seconds", "2", *flags)

    def hash_of_sim(self):
        self.sim("--report", self.folder / "report")
        return json.loads((self.folder / "report").read_text())["hash"]

    def sanitised(self, source):
        program, flags = self.folder / "program", ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
        output_of(
            "cc",
            *flags,
            "-Wall",
            "-Werror",
            f"-I{OUT}",
            ROOT / source,
            OUT / "libbestiary_c.a",
            "-lstdc++",
            "-lm",
            "-o",
            program,
        )
        return program

    def test_c_gives_the_programs_hash_from_either_library(self):
        for program in [self.sanitised("bindings/c/example.c"), OUT / "example"]:
            self.assertEqual(output_of(program, "lagoon", "60").split()[:2], [self.hash_of_sim(), "487"])

    def test_c_refuses_each_misuse_under_a_sanitiser(self):
        self.assertEqual(output_of(self.sanitised("tests/bindings/api.c"), self.folder), "")

    def test_csharp_gives_the_programs_hash_and_allocates_nothing(self):
        digest, count, _, allocated = output_of("dotnet", OUT / "Example.dll", "lagoon", "60").split()
        self.assertEqual([digest, count, allocated], [self.hash_of_sim(), "487", "0"])
        self.assertEqual(output_of("dotnet", OUT / "Tests.dll", self.folder), "")

    def test_python_gives_the_programs_hash_and_trace(self):
        show = bestiary.Show("lagoon", seed=1)
        show.step(59)
        show.step()
        self.assertEqual(show.hash(), self.hash_of_sim())
        self.sim("--trace", self.folder / "trace")
        traced, frame = json.loads((self.folder / "trace").read_text().splitlines()[-1])["creatures"], show.frame()
        by_id = frame.ids.argsort()
        for key, column in [("id", frame.ids), ("species", frame.species), ("state", frame.states)]:
            self.assertEqual(list(column[by_id]), [creature[key] for creature in traced])
        for key, column in [("position", frame.positions), ("velocity", frame.velocities)]:
            np.testing.assert_allclose(column[by_id], [creature[key] for creature in traced], atol=1e-3)

    def test_python_does_all_that_a_show_can(self):
        show = bestiary.Show(self.folder)
        show.place_visitor(7, 2, 1)
        show.place_contour(7, np.array([[-0.3, -0.3], [0.3, -0.3], [0, 0.3]]))
        show.send("moth", "ping", 0.5)
        show.step(3)
        frame, snapshot = show.frame(), show.snapshot()
        self.assertEqual((list(frame.states), frame.values, frame.time), (["shy", "calm"], {"dusk": 0.25}, 0.1))
        told = [(event.kind, event.name, event.value) for event in frame.events]
        self.assertEqual(told, [("state", "shy", 0), ("cue", "pong", 0.5), ("cue", "pong", 0.5)])
        self.assertIn("calm -> shy, by `see` at moth.lua:3", show.why(frame.ids[0])[0])
        show.fade_to("fast")
        show.tune("piece/populate/moth/count", 0)
        show.step(2)
        self.assertEqual((show.knobs()["moth/body/max_speed"], show.frame().positions.shape), (3, (1, 3)))
        show.restore(snapshot)
        self.assertEqual((show.knobs()["moth/body/max_speed"], show.frame().positions.shape), (1, (2, 3)))
        (self.folder / "moth.lua").write_text("bodie {}")
        self.assertRaisesRegex(bestiary.Error, "moth.lua:1", show.reload)
        self.assertRaisesRegex(bestiary.Error, "did you mean", bestiary.Show, "lagon")

    def test_python_reads_an_empty_room(self):
        (self.folder / "piece.lua").write_text("populate { 'moth', count = 0 }")
        frame = bestiary.Show(self.folder).frame()
        self.assertEqual([frame.ids.shape, frame.positions.shape, frame.states.shape], [(0,), (0, 3), (0,)])

    def test_python_lets_other_threads_run_within_one_step(self):
        # With so long an interval, the other thread runs only when this one lets go of the interpreter.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        show, go, order = bestiary.Show("lagoon"), threading.Event(), []
        other = threading.Thread(target=lambda: go.wait() and order.append("other"))
        other.start()
        go.set()
        show.step(300)
        order.append("step")
        other.join()
        self.assertEqual(order, ["other", "step"])

    def test_the_sweep_is_plotted(self):
        output_of(sys.executable, ROOT / "bindings/python/sweep.py", self.folder / "sweep.png")
        self.assertEqual((self.folder / "sweep.png").read_bytes()[1:4], b"PNG")


if __name__ == "__main__":
    unittest.main()
