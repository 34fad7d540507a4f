"""OLA, an independent lighting daemon, receives bestiary's Art-Net and sACN. Run it under `unshare -rn`."""

import json
import os
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from urllib.request import urlopen

HERE = "10.9.0.1"
PIECE = """room { size = { 10, 10 } } populate { "fish", at = { 2, 5 } }
output "rig" { to = "%s", format = "%s" }
lights "strip" { output = "rig", universe = 3, channel = 4, line = { { 0, 5 }, { 9, 5 } }, count = 10, off = "#000007" }
fixture "spot" { output = "rig", universe = 3, channel = 512, level = 0.4 }
"""


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def is_ola_up():
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", 9010)) == 0


def until(find, what):
    for _ in range(300):
        if found := find():
            return found
        time.sleep(0.1)
    raise AssertionError(f"never {what}")


class Ola(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        assert not Path("/proc/net/route").read_text().splitlines()[1:], "run these under `unshare -rn`"
        # OLA takes no sACN on a loopback interface.
        for step in [
            "link set lo up",
            "link add rig type veth peer name far",
            "link set rig up",
            "link set far up",
            f"addr add {HERE}/24 dev rig",
            "route add default dev rig",
        ]:
            run("ip", *step.split())

    def spawn(self, *command):
        process = self.enterContext(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        self.addCleanup(process.kill)
        return process

    def receives(self, plugin, device, to, protocol):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "ola").mkdir()
        (folder / "ola" / f"ola-{plugin}.conf").write_text("enabled = true\nip = rig\n")
        # It refuses to run as root, which is who the namespace's owner seems to be.
        self.spawn(
            "unshare",
            "--map-user=1000",
            "--map-group=1000",
            "olad",
            "-c",
            folder / "ola",
            "--no-register-with-dns-sd",
            "--http-port",
            "9090",
        )
        devices = lambda: subprocess.run(["ola_dev_info"], capture_output=True, text=True, check=False).stdout
        # Its tools would start a daemon of their own if none answered.
        until(is_ola_up, "started OLA")
        line = until(
            lambda: [line for line in devices().splitlines() if line.startswith("Device") and device in line],
            f"found {device}",
        )[0]
        run("ola_patch", "-d", line.split()[1].rstrip(":"), "-p", "0", "-i", "-u", "3")

        (folder / "piece.lua").write_text(PIECE % (to, protocol))
        (folder / "fish.lua").write_text('look { color = "#ff8040" }')
        show = self.spawn(os.environ["BESTIARY"], "run", folder, "--no-studio", "--seconds", "60")
        expected = [0] * 512
        expected[9:12], expected[511] = [255, 128, 64], 102
        until(lambda: self.channels() == expected, "showed the fish")
        if protocol == "artnet":
            show.terminate()
            until(lambda: self.channels()[3:12] == [0, 0, 7] * 3, "took the last look")

    def channels(self):
        with urlopen("http://127.0.0.1:9090/get_dmx?u=3") as answer:
            return json.load(answer)["dmx"]

    def test_art_net(self):
        self.receives("artnet", "Net", HERE, "artnet")

    def test_sacn(self):
        self.receives("e131", "E1.31", HERE, "sacn")

    def test_sacn_by_multicast(self):
        self.receives("e131", "E1.31", "multicast", "sacn")


if __name__ == "__main__":
    unittest.main()
