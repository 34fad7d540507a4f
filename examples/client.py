"""Reads the packed stream with nothing but the standard library: each event as it comes, and a census each second.

python3 examples/client.py 9000
bestiary run starter --stream 127.0.0.1:9000
"""

import socket
import struct
import sys
from collections import Counter

HEADER = struct.Struct("<4sBBBxIIHHHH")
CREATURES, EVENTS, NAMES, END = 1, 3, 4, 5
HAPPENED = {1: "is born", 2: "dies", 3: "goes to", 4: "emits"}


def texts(datagram: bytes, at: int, count: int) -> tuple[list[str], int]:
    """Gives them, and where they end."""
    found = []
    for _ in range(count):
        end = at + 1 + datagram[at]
        found.append(datagram[at + 1 : end].decode())
        at = end
    return found, at


def main(port: int) -> None:
    receiver = socket.socket(type=socket.SOCK_DGRAM)
    receiver.bind(("127.0.0.1", port))
    print("listening on port", receiver.getsockname()[1], flush=True)
    looks: dict[int, str] = {}
    census: Counter[str] = Counter()
    last_event = (0, 0)
    while True:
        datagram = receiver.recv(1500)
        receiver.settimeout(2)
        magic, version, kind, _fields, session, tick, count, *_ = HEADER.unpack_from(datagram)
        if (magic, version) != (b"BSTY", 1):
            continue
        at = HEADER.size
        for _ in range(count):
            if kind == CREATURES:
                _id, look = struct.unpack_from("<IH", datagram, at)
                census[looks.get(look, "unknown")] += 1
                at += (len(datagram) - HEADER.size) // count
            elif kind == NAMES:
                look, _radius, _color, values = struct.unpack_from("<Hf3sB", datagram, at)
                (species, _layer, state, *_), at = texts(datagram, at + 10, 3 + values)
                looks[look] = f"{species} in {state}"
            elif kind == EVENTS:
                serial, who, x, y, _z, _value, what = struct.unpack_from("<II4fB", datagram, at)
                (species, name, *_), at = texts(datagram, at + 25, 4)
                # Each is sent three times, in case of loss.
                if session != last_event[0] or serial > last_event[1]:
                    last_event = (session, serial)
                    print(f"{species} {who} {HAPPENED.get(what)} {name} at {x:.1f}, {y:.1f}", flush=True)
            elif kind == END:
                if tick % 30 == 0:
                    print(f"tick {tick}:", dict(census), flush=True)
                census.clear()


if __name__ == "__main__":
    try:
        main(int(sys.argv[1]))
    except TimeoutError:
        print("the stream has stopped")
