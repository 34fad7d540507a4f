"""Writes the first inputs of each fuzz target into corpus/. It needs ../shared, Mosquitto, and BESTIARY to name the binary."""

import gzip
import hashlib
import importlib
import os
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
ROOT, DATA = FUZZ.parent, FUZZ.parents[1] / "shared/data"
BESTIARY = os.environ.get("BESTIARY", ROOT / "target/debug/bestiary")

PACKETS = """/au/frame/id 1; /au/0/pos 1. 0. 2.; /au/0/uid 7; /au/0/box/size 1. 1. 1.; /au/0/box/rot 9.; /au/frame/objList 0
/tuio/2Dblb source a; /tuio/2Dblb alive 4; /tuio/2Dblb set 4 .5 .5 1. .1 .1; /tuio/2Dblb fseq 1
/tuio2/frm 1 0 0 a; /tuio2/bnd 4 .5 .5 1. .1 .1; /tuio2/ocg 4 .1 .1 .2 .1 .2 .2; /tuio2/alv 4
/object/update 9 4 0 1. .3 .2 0 0 0 .3 .2 .1 .1 9. 1.; /scene 1 1; /object/leave 10 4
/au/personEntered 4 0 1 .2 .2 0 0 0 .2 .1 .1 .1; /au/scene 1 0 1; /TSPS/personUpdated/ 4 0 1 .3 .2
/blobs 1 90 80 20; /gone 1; /person/a/x 1; /person/a/y 2; /bestiary/visitor 1 2 3; /bestiary/visitor/count 1
/bell 1 a; /bestiary/message all news 1; /bestiary/preset slow 1; /bestiary/tune/fish/body/max_speed 2
/bestiary/avatar/steer fish 0 1; /bestiary/presets/slow/fade 2; /bestiary/pointer/position 1 2"""
SVG = """<svg viewBox="0 0 200 100"><style>g > .a, #b + path {stroke: red; vector-effect: non-scaling-stroke}</style>
<clipPath id="c"><circle r="90"/></clipPath><symbol id="s"><path d="M0 0Q9 0 9 9A5 5 0 0 1 0 9z"/></symbol>
<g clip-path="url(#c)"><rect id="b" class="a" width="99" height="9"/><path d="M9 0V99" stroke="#000" stroke-width="4"/>
<use href="#s" transform="scale(3)"/></g><rect width="20" height="5" fill="#fff"/><circle id="pond" r="5"/></svg>"""
REQUESTS = """{"type":"hold","finger":1,"x":2.5,"y":4,"ask":1}
{"type":"members","herd":0,"state":1}
{"type":"control","id":1,"control":{"steer":[0,1]}}
{"type":"file","task":"draw","word":"zone","name":"a","figure":"rect","points":[[0,0],[1,1]]}
{"type":"file","task":"keep","values":{"fish/body/max_speed":2}}"""


def seed(target: str, inputs: Iterable[bytes | str]) -> None:
    (folder := FUZZ / "corpus" / target).mkdir(parents=True, exist_ok=True)
    for one in inputs:
        data = one.encode() if isinstance(one, str) else one
        (folder / hashlib.sha1(data).hexdigest()).write_bytes(data)


def files(folder: Path, pattern: str, most: int | None = None) -> list[bytes]:
    return [path.read_bytes()[:most] for path in folder.glob(pattern)]


def osc(text: str) -> bytes:
    """A message as its words."""
    address, *words = text.split()
    tags = ["i" if word.isdigit() else "f" if "." in word else "s" for word in words]
    parts = [address, "," + "".join(tags), *(w if tag == "s" else (tag, w) for tag, w in zip(tags, words))]
    return b"".join(
        part.encode().ljust(len(part) // 4 * 4 + 4, b"\0")
        if isinstance(part, str)
        else struct.pack(">" + part[0], (int if part[0] == "i" else float)(part[1]))
        for part in parts
    )


def snapshot(piece: Path | str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([BESTIARY, "sim", piece, "--seconds", "20", "--snapshot", f"{folder}/kept"], check=True)
        return Path(folder, "kept").read_bytes()


def posts() -> list[bytes]:
    """What two rooms say in ten seconds, through a broker on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    with tempfile.TemporaryDirectory() as folder:
        broker = subprocess.Popen([shutil.which("mosquitto") or "/usr/sbin/mosquitto", "-p", port])
        time.sleep(1)
        flags = ["--no-studio", "--seconds", "10", "--broker", f"mqtt://127.0.0.1:{port}", "--room"]
        rooms = [
            subprocess.Popen([BESTIARY, "run", shutil.copytree(FUZZ / "piece", f"{folder}/{room}/hall"), *flags, room])
            for room in ["west", "east"]
        ]
        listen = ["mosquitto_sub", "-h", "127.0.0.1", "-p", port, "-t", "#", "-F", "%x", "-W", "10"]
        heard = subprocess.run(listen, capture_output=True, text=True, check=False).stdout
        broker.terminate()
        for process in [broker, *rooms]:
            process.wait()
    return [bytes.fromhex(line) for line in heard.split()]


def lidar_conversations() -> list[bytes]:
    """What each stand-in says to the requests that start it."""
    sys.path.append(str(ROOT / "tests/interop"))
    makes, conversations = importlib.import_module("lidar_stand_ins"), []
    start = bytes.fromhex("a550 a552 a584047c00000059 a58205030000000021")
    rplidars = [(makes.Rplidar(model=0x18, fast=fast), start) for fast in [0x84, 0x85, 0x86]]
    for stand_in, requests in [(makes.Hokuyo(), b"PP\nMD0000108000000\n"), (makes.Ld06(), b""), *rplidars]:
        stand_in.unplug()
        said: list[bytes] = []
        stand_in.send, stand_in.unread = said.append, requests
        stand_in.obey()
        conversations.append(b"".join([*said, *(stand_in.turn() for _ in range(3))]))
    return conversations


seed("packets", (b"\xc0".join(map(osc, line.split(";") * 2)) for line in PACKETS.splitlines()))
seed("packets", map(bytes.fromhex, (DATA / "packets/psn_robospot.hex.log").read_text().split()))
seed("packets", files(DATA, "packets/*.osc", 2000))
seed("tracks", (text.rpartition(b"\n")[0] for size in [400, 4000] for text in files(DATA, "visitors/*", size)))
seed("lidars", (gzip.decompress(packed)[:12000] for packed in files(DATA, "lidar/*.gz")))
seed("lidars", lidar_conversations())
seed("recording", files(ROOT, "tests/fixtures/*.rec") + files(DATA.parent, "released/*.rec", 8000))
seed("svg", [SVG, *files(ROOT, "scripts/**/*.svg"), *files(DATA, "plans/*house.svg")])
seed("pictures", ["P2 3 2 9 0 9 9 9 0 9", b"P5\n#\n2 1 65535\n\0\0\xff\xff"])
seed("pictures", files(ROOT, "scripts/**/*.png") + files(DATA, "artwork/*.png") + files(DATA, "drawings/*mask.png"))
seed("artwork", files(DATA, "artwork/*.*", 40000) + files(ROOT, "scripts/aquarium/**/*.fs") + [SVG])
seed("ros", [b"image: map.pgm\n" + text.partition(b"\n")[2] for text in files(DATA, "plans/*.yaml")])
seed("grids", ["type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n", *files(DATA, "maps/arena.map")])
seed("models", files(ROOT, "tests/fixtures/*.gltf") + files(DATA, "models/Fox.glb"))
for number, kept in enumerate(map(snapshot, [FUZZ / "piece", "stage", "village", "kitchen"])):
    seed("snapshots", [kept, bytes([number]) + gzip.decompress(kept.partition(b"\n")[2])])
seed("posts", posts())
seed("payloads", ["on", "21.5", '{"open": true, "at": [1, 2.5e3, null], "who": "\\u00e9"}'])
seed("requests", REQUESTS.splitlines())
seed("oscquery", ["/bestiary/tune/fish/body/max_speed", "/bestiary/presets/sl%6Fw/go"])
seed(
    "scripts", files(FUZZ, "piece/*.lua") + files(ROOT, "scripts/studies/*/*.lua") + files(ROOT, "scripts/lagoon/*.lua")
)
