"""The lidar and camera drivers against stand-ins, and those against other people's clients. BESTIARY names the binary."""

import gzip
import json
import math
import os
import re
import socket
import statistics
import subprocess
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path
from unittest import mock

import hokuyolx
import rplidar
from lidar_stand_ins import Hokuyo, Ld06, Rplidar, wall
from pythonosc.osc_bundle import OscBundle
from pythontuio import TuioClient

BESTIARY = os.path.abspath(os.environ["BESTIARY"])


class WithStandIns(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def plug(self, make, baud=None, **keys):
        stand_in = make(baud, self.folder / "port", **keys)
        self.addCleanup(stand_in.unplug)
        return stand_in

    def spawn(self, *command):
        process = self.enterContext(
            subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        )
        self.addCleanup(process.terminate)
        return process

    def expect(self, process, pattern):
        return next(filter(None, (re.search(pattern, line) for line in process.stdout)))

    def assert_sees_the_room(self, samples):
        """Angles anticlockwise, and millimetres."""
        errors = [abs(mm - wall(angle)) for angle, mm in samples if mm]
        self.assertGreater(len(errors), max(len(samples) * 0.95, 200))
        self.assertLess(statistics.median(errors), 12)
        self.assertLess(max(errors), 120)


class StandInsAreFaithful(WithStandIns):
    def test_hokuyolx_reads_the_hokuyo(self):
        laser = hokuyolx.HokuyoLX(addr=self.plug(Hokuyo).address, tsync=False, convert_time=False)
        self.addCleanup(laser.close)
        ranges = next(laser.iter_dist())[0]
        self.assert_sees_the_room([(angle, mm) for angle, mm in zip(laser.get_angles(), ranges) if mm > 20])

    def test_rplidar_roboticia_reads_the_rplidar(self):
        # A pseudo-terminal has no DTR line.
        self.enterContext(mock.patch("serial.Serial.setDTR"))
        for mode in ["normal", "express"]:
            stand_in = self.plug(Rplidar, 115200, model=0x28, fast=0x82)
            client = rplidar.RPLidar(stand_in.source)
            self.assertEqual((client.get_info()["model"], client.get_health()[0]), (0x28, "Good"))
            measures = client.iter_measures(mode, max_buf_meas=False)
            samples = [next(measures)[2:] for _ in range(1000)]
            client.disconnect()
            stand_in.unplug()
            self.assert_sees_the_room([(-math.radians(angle), mm) for angle, mm in samples])

    def test_the_ld06_checks_as_a_real_packet_does(self):
        real = "542C6808AB7EE000E4DC00E2D900E5D500E3D300E4D000E9CD00E4CA00E2C700E9C500E5C200E5C000E5BE823A1A50"
        self.assertEqual(Ld06.crc(bytes.fromhex(real)[:-1]), 0x50)


class Drivers(WithStandIns):
    def test_each_make_and_rate_is_found_read_and_recorded(self):
        cases = [
            (Hokuyo, None, {}, "Hokuyo UST-10LX,"),
            (Hokuyo, 19200, {}, "Hokuyo UST-10LX at 19200"),
            (Ld06, 230400, {}, "LDROBOT at 230400"),
            (Rplidar, 115200, {"model": 0x18, "fast": None}, "RPLIDAR at 115200"),
            (Rplidar, 115200, {"model": 0x28, "fast": 0x82}, "RPLIDAR at 115200"),
            (Rplidar, 256000, {"model": 0x31, "fast": 0x84}, "RPLIDAR at 256000"),
            (Rplidar, 460800, {"model": 0x41, "fast": 0x81}, "RPLIDAR at 460800"),
            (Rplidar, None, {"model": 0x61, "fast": 0x85}, "RPLIDAR,"),
            (Rplidar, 1000000, {"model": 0x81, "fast": 0x86}, "RPLIDAR at 1000000"),
        ]
        for number, (make, baud, keys, name) in enumerate(cases):
            with self.subTest(name=name, **keys):
                stand_in, file = self.plug(make, baud, **keys), f"{number}.scans.gz"
                try:
                    listen = self.spawn(
                        BESTIARY, "listen", "--lidar", stand_in.source, "--record", file, "--seconds", "40"
                    )
                    self.expect(listen, f"{name}.* scans? of")
                    # A packet that fails its check must not reach the scans. A standard sample has no checksum.
                    stand_in.spoils = keys.get("fast", 0) not in (None, 0x81)
                    self.expect(listen, " scans of")
                    listen.terminate()
                    listen.wait()
                    time.sleep(0.2)
                    self.assertEqual(stand_in.is_scanning, make is Ld06)
                finally:
                    stand_in.unplug()
                _, angles, *scans = gzip.decompress((self.folder / file).read_bytes()).decode().splitlines()
                first, step = map(float, angles.split()[1:3])
                self.assertGreater(len(scans), 5)
                for scan in scans:
                    self.assert_sees_the_room([(first + step * i, int(mm)) for i, mm in enumerate(scan.split()[1:])])


class Shows(WithStandIns):
    def start(self, tracker):
        self.tuio = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        self.tuio.bind(("127.0.0.1", 0))
        self.tuio.settimeout(20)
        self.piece = f'room {{ size = {{ 8, 6 }} }} output "a" {{ to = "127.0.0.1:{self.tuio.getsockname()[1]}", format = "tuio" }}'
        (self.folder / "piece.lua").write_text(f"{self.piece} {tracker}")
        self.show = self.spawn(BESTIARY, "run", ".", "--studio", "0", "--seconds", "120")
        self.address = self.expect(self.show, r"http://\S+")[0]

    def health(self):
        try:
            return json.load(urllib.request.urlopen(self.address + "/health"))
        except urllib.error.HTTPError as reply:
            return json.load(reply)

    def until_there_are(self, count):
        """The places of the visitors, as python-tuio reads them."""
        self.tuio.setblocking(False)
        with self.assertRaises(BlockingIOError):
            while self.tuio.recv(2000):
                pass
        self.tuio.settimeout(20)
        while True:
            client = TuioClient(("127.0.0.1", 0))
            for message in OscBundle(self.tuio.recv(2000)):
                client._cursor_handler(message.address, *message.params)
            if len(client.cursors) == count:
                return [(cursor.position[0] * 8, 6 - cursor.position[1] * 6) for cursor in client.cursors]

    def test_a_lidar_that_fails_is_dead_leaves_no_ghost_and_comes_back(self):
        self.start("")
        (self.folder / "piece.lua").write_text(self.piece + ' tracker "west" { lidar = "port", at = { 3, 2.5 } }')
        self.expect(self.show, "cannot read a lidar at port")
        stand_in = self.plug(Rplidar, 115200, model=0x18, fast=0x81, walker=True)
        for fault in ["is_stalled", "sends_rubbish", "unplugged", None]:
            self.expect(self.show, "west is reading Slamtec RPLIDAR")
            [(x, y)] = self.until_there_are(1)
            self.assertAlmostEqual(math.hypot(x - 3, y - 2.5), 2, delta=0.25)
            if not fault:
                break
            stand_in.unplug() if fault == "unplugged" else setattr(stand_in, fault, True)
            self.expect(self.show, "west is dead")
            self.until_there_are(0)
            self.assertIn("tracker_dead", json.dumps(self.health()))
            if fault == "unplugged":
                stand_in = self.plug(Rplidar, 115200, model=0x18, fast=0x81, walker=True)
            setattr(stand_in, fault, False)
        self.assertEqual(self.health()["status"], "ok")

    def test_a_lidar_and_a_sender_who_see_one_person_make_one_visitor(self):
        stand_in = self.plug(Hokuyo, walker=True)
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.start(
            f'tracker "a" {{ lidar = "{stand_in.source}", at = {{ 3, 2.5 }} }} tracker "b" {{ port = "127.0.0.1:{port}" }}'
        )
        [(x, y)] = self.until_there_are(1)
        for place in [("1", str(x), str(y)), ("2", "7", "5")]:
            subprocess.run(["oscsend", "127.0.0.1", str(port), "/bestiary/visitor", "iff", *place], check=True)
        self.assertIn((7, 5), [(round(x, 2), round(y, 2)) for x, y in self.until_there_are(2)])

    def test_a_camera_on_the_network_is_read_recorded_and_found_again(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            address = f"http://127.0.0.1:{probe.getsockname()[1]}/live"
        self.start(f'tracker "north" {{ camera = "{address}", record = "north.mkv" }}')
        scene = "color=gray:320x240:15[a];color=black:24x24:15[b];[a][b]overlay=x=mod(t*40\\,280):y=108"
        for _ in range(2):
            camera = self.spawn(
                "ffmpeg",
                "-nostdin",
                "-v",
                "error",
                "-re",
                "-f",
                "lavfi",
                "-i",
                scene,
                "-t",
                "60",
                "-f",
                "mpjpeg",
                "-listen",
                "1",
                address,
            )
            self.expect(self.show, "north is reading")
            self.assertAlmostEqual(self.until_there_are(1)[0][1], 3, delta=0.2)
            camera.kill()
            self.expect(self.show, "north is dead")
            self.until_there_are(0)
        self.assertEqual(sorted(file.name for file in self.folder.glob("*.mkv")), ["north-2.mkv", "north.mkv"])
        self.expect(self.spawn(BESTIARY, "listen", "--camera", "north.mkv", "--seconds", "5"), "frames of 320 by 240")


if __name__ == "__main__":
    unittest.main(buffer=True)
