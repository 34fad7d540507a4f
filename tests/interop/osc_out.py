"""Reads bestiary's OSC with python-osc, and compares it with the same run's trace. BESTIARY names the binary."""

import json
import math
import os
import socket
import subprocess
import tempfile

from pythonosc.osc_bundle import OscBundle

with tempfile.TemporaryDirectory() as folder, socket.socket(type=socket.SOCK_DGRAM) as receiver:
    receiver.bind(("127.0.0.1", 0))
    receiver.settimeout(2)
    trace = os.path.join(folder, "trace")
    flags = f"run starter --no-studio --seconds 2 --send 127.0.0.1:{receiver.getsockname()[1]} --trace".split()
    datagrams = []
    with subprocess.Popen([os.environ["BESTIARY"], *flags, trace], stderr=subprocess.DEVNULL) as show:
        while True:
            try:
                datagrams.append(receiver.recv(2000))
            except TimeoutError:
                if show.poll() is not None:
                    break
    assert show.returncode == 0
    with open(trace) as lines:
        traced = {(line["tick"], one["id"]): one for line in map(json.loads, lines) for one in line["creatures"]}

compared = 0
for datagram in datagrams:
    frame, *messages = OscBundle(datagram)
    assert len(datagram) < 1400 and frame.address == "/bestiary/frame"
    tick, part, parts = frame.params
    if part == parts - 1:
        end = messages.pop()
        assert (end.address, end.params) == ("/bestiary/end", [tick, 120])
    for message in (message for message in messages if message.address != "/bestiary/state"):
        number, species, state, *floats = message.params
        one = traced[tick, number]
        assert (message.address, species, state) == ("/bestiary/creature", one["species"], one["state"])
        expected = one["position"] + one["velocity"] + [one["heading"]]
        assert all(math.isclose(a, b, rel_tol=1e-6) for a, b in zip(floats, expected, strict=True))
        compared += 1

assert compared > len(traced) / 2, f"only {compared} of {len(traced)} arrived"
print(f"python-osc read {compared} creatures that match the trace")
