"""Drives bestiary from other people's implementations, and reads it with them. BESTIARY names the binary."""

import os
import re
import socket
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from queue import Queue

import pypsn
from pythonosc.osc_bundle import OscBundle
from pythonosc.udp_client import SimpleUDPClient
from pythontuio import Cursor, TuioServer
from zeroconf import ServiceBrowser, Zeroconf

BESTIARY = os.environ["BESTIARY"]
EXAMPLES = Path(__file__).parents[2] / "examples"
FISH = """state "calm" { on = { message { "shout", run = function(_, _, value) emit("echo", value) end, go = "shy" } } }
state "shy" { on = { after { 0.2, go = "calm" } } }"""


def psn(number, x, y, z):
    def chunk(name, body, nests=False):
        return struct.pack("<HH", name, len(body) | nests << 15) + body

    tracker = chunk(number, chunk(0, struct.pack("<3f", x, y, z)) + chunk(1, bytes(12)), True)
    return chunk(0x6755, chunk(0, struct.pack("<QBBBB", 1, 2, 0, 1, 1)) + chunk(1, tracker, True), True)


class Show(unittest.TestCase):
    def spawn(self, *command):
        process = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        )
        self.addCleanup(process.kill)
        return process

    def expect(self, process, pattern):
        return next(filter(None, (re.search(pattern, line) for line in process.stdout)))

    def start(self, *flags, piece=""):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "piece.lua").write_text('room { size = { 20, 10 } } populate { "fish", at = { 3, 4 } } ' + piece)
        (folder / "fish.lua").write_text(FISH)
        self.frames = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        self.frames.bind(("127.0.0.1", 0))
        self.frames.settimeout(20)
        usual = f"--no-studio --seconds 30 --osc 127.0.0.1:0 --send 127.0.0.1:{self.frames.getsockname()[1]}"
        self.show = self.spawn(BESTIARY, "run", folder, *usual.split(), *flags)
        self.port = int(self.expect(self.show, r"control on .*:(\d+)")[1])

    def arrives(self, address, *expected):
        """What python-osc reads comes to hold these arguments, after the id."""
        while True:
            for message in OscBundle(self.frames.recv(2000)):
                found = tuple(round(value, 2) if isinstance(value, float) else value for value in message.params[1:])
                if message.address == address and found[: len(expected)] == expected:
                    return

    def oscsend(self, *words):
        subprocess.run(["oscsend", "127.0.0.1", str(self.port), *words], check=True)


class Loopback(Show):
    def test_python_osc(self):
        self.start()
        client = SimpleUDPClient("127.0.0.1", self.port)
        self.addCleanup(client._sock.close)
        client.send_message("/bestiary/visitor", [2**33, 5, 2.5])
        self.arrives("/bestiary/circle", 5, 2.5)
        client.send_message("/bestiary/message", ["all", "shout", 3])
        self.arrives("/bestiary/cue", "fish", 3, 4, 0, "echo", 3)

    def test_python_tuio(self):
        self.start()
        server, cursor = TuioServer("127.0.0.1", self.port), Cursor(12)
        self.addCleanup(server._sock.close)
        server.cursors.append(cursor)
        for cursor.position, place in [((0.5, 0.1), (10, 9)), ((0.25, 0.5), (5, 5))]:
            server.send_bundle()
            self.arrives("/bestiary/circle", *place)

    def test_pypsn(self):
        self.start()
        # It only decodes, so it is the judge of what the packet says.
        packet = psn(7, 6.5, 1.7, 2.25)
        said = pypsn.parse_psn_packet(packet).trackers[0].pos
        self.frames.sendto(packet, ("127.0.0.1", self.port))
        self.arrives("/bestiary/circle", said.x, said.z)

    def test_liblo(self):
        self.start()
        self.oscsend("/tuio/2Dcur", "si", "alive", "3")
        self.oscsend("/tuio/2Dcur", "sidffff", "set", "3", "0.75", "0.5", "0", "0", "0")
        self.oscsend("/tuio/2Dcur", "si", "fseq", "1")
        self.arrives("/bestiary/circle", 15, 5)
        self.oscsend("/bestiary/message", "sSh", "fish", "shout", "9")
        self.arrives("/bestiary/cue", "fish", 3, 4, 0, "echo", 9)

    def test_the_python_client(self):
        client = self.spawn(sys.executable, EXAMPLES / "client.py", "0")
        self.start("--stream", "127.0.0.1:" + self.expect(client, r"port (\d+)")[1])
        self.expect(client, "'fish in calm': 1")
        self.oscsend("/bestiary/message", "ss", "all", "shout")
        self.expect(client, "fish 1 emits echo at 3.0, 4.0")

    def test_the_rust_receiver(self):
        for view, seen in [("0 0 5 5", 1), ("5 0 5 5", 0)]:
            receiver = self.spawn(Path(BESTIARY).parent / "examples/receiver", "127.0.0.1:0", *view.split())
            self.start("--stream", self.expect(receiver, r"listening on (\S+)")[1])
            self.assertEqual(self.expect(receiver, r"(\d) of 1 in view")[1], str(seen))


class OwnNetwork(Show):
    """These use fixed ports, multicast or mDNS, so they need a network namespace."""

    @classmethod
    def setUpClass(cls):
        assert not Path("/proc/net/route").read_text().splitlines()[1:], "run these under `unshare -rn`"
        for step in [
            "link set lo up multicast on",
            "addr add 10.9.0.1/24 dev lo",
            "route add 224.0.0.0/4 dev lo src 10.9.0.1",
        ]:
            subprocess.run(["ip", *step.split()], check=True)

    def test_the_pure_data_patch(self):
        patch = self.spawn(
            "timeout",
            "30",
            "pd",
            "-nogui",
            "-noaudio",
            "-nomidi",
            "-stderr",
            "-verbose",
            "-open",
            EXAMPLES / "sound.pd",
        )
        # Without the wait, `timeout` is killed before it has passed the signal on.
        self.addCleanup(patch.wait)
        self.addCleanup(patch.terminate)
        self.start("--send", "127.0.0.1:9000")
        self.expect(patch, "sound.pd and succeeded|input channels")
        for _ in range(10):
            self.oscsend("/bestiary/message", "ssf", "all", "shout", "2")
            self.arrives("/bestiary/state", "fish", 3, 4, 0, "main", "shy", "calm")
        self.expect(patch, "state: 1 fish 3 4 0 main calm shy")
        self.expect(patch, "cue: 1 fish 3 4 0 echo 2")

    def test_multicast_in_and_out(self):
        group = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        group.bind(("", 9100))
        group.settimeout(20)
        group.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, socket.inet_aton("239.1.1.1") + bytes(4))
        self.start("--stream", "239.1.1.1:9100", piece='tracker "stage" { port = 56565, multicast = "236.10.10.10" }')
        self.assertEqual(group.recv(2000)[:5], b"BSTY\1")
        group.sendto(psn(1, 2, 0, 3), ("236.10.10.10", 56565))
        self.arrives("/bestiary/circle", 2, 3)

    def test_mdns(self):
        self.start("--oscquery", "7050", "--announce")
        zeroconf, found = self.enterContext(Zeroconf()), Queue()
        ServiceBrowser(zeroconf, "_oscjson._tcp.local.", [lambda name, **_: found.put(name)])
        self.assertEqual(zeroconf.get_service_info("_oscjson._tcp.local.", found.get(timeout=20)).port, 7050)


if __name__ == "__main__":
    unittest.main()
