"""Programs that speak as lidars do, on a pseudo-terminal or on loopback. Each stands in the middle of an 8 by 6 m room."""

import fcntl
import functools
import math
import operator
import os
import select
import socket
import struct
import threading
import time
import tty

TCGETS2 = 0x802C542A


def wall(angle):
    """In millimetres, at an angle anticlockwise. The room is off centre, so that no mirror image of it fits."""
    across, along = math.cos(angle), math.sin(angle)
    return min(
        (5000 if across > 0 else 3000) / (abs(across) + 1e-9), (3500 if along > 0 else 2500) / (abs(along) + 1e-9)
    )


def with_walker(angle, seconds):
    """Somebody circles at 2 m, anticlockwise."""
    for leg in (-0.06, 0.06):
        aside = 2000 * math.sin(off := angle - seconds * 0.4 - leg)
        if abs(aside) < 60 and math.cos(off) > 0:
            return 2000 * math.cos(off) - math.sqrt(3600 - aside * aside)
    return wall(angle)


class StandIn:
    """With a baud rate it is a serial port, linked at `path`, and is not understood at any other rate."""

    period = 0.1

    def __init__(self, baud=None, path=None, port=0, walker=False):
        self.baud, self.path, self.walker = baud, path, walker
        self.is_scanning, self.is_stalled, self.sends_rubbish, self.spoils = False, False, False, False
        self.unread, self.commands, self.began, self.is_over = b"", [], time.monotonic(), False
        if baud:
            self.line, self.port_end = os.openpty()
            tty.setraw(self.port_end)
            os.set_blocking(self.line, False)
            os.symlink(os.ttyname(self.port_end), path)
            self.source = str(path)
        else:
            self.server, self.line = socket.create_server(("127.0.0.1", port)), None
            self.address = self.server.getsockname()
            self.source = f"127.0.0.1:{self.address[1]}"
        self.thread = threading.Thread(target=self.serve, daemon=True)
        self.thread.start()

    def unplug(self):
        if not self.is_over:
            self.is_over = True
            self.thread.join()
            if self.line is not None:
                os.close(self.line)
            if self.baud:
                os.close(self.port_end)
                os.unlink(self.path)
            else:
                self.server.close()

    def is_understood(self):
        return not self.baud or struct.unpack("I", fcntl.ioctl(self.line, TCGETS2, bytes(44))[40:])[0] == self.baud

    def range(self, angle):
        return round(with_walker(angle, time.monotonic() - self.began) if self.walker else wall(angle))

    def send(self, data):
        if self.sends_rubbish or not self.is_understood():
            data = os.urandom(len(data))
        try:
            while data and not self.is_stalled and select.select([], [self.line], [], 0.05)[1]:
                data = data[os.write(self.line, data) :]
        except OSError:
            pass

    def serve(self):
        due = time.monotonic()
        while not self.is_over:
            waiting = [self.line] if self.line is not None else [self.server]
            ready = select.select(waiting, [], [], max(due - time.monotonic(), 0))[0]
            if ready and self.line is None:
                self.line, self.unread, self.is_scanning = self.server.accept()[0].detach(), b"", False
            elif ready:
                self.receive()
            if time.monotonic() >= due:
                due = max(due + self.period, time.monotonic())
                if self.is_scanning and self.line is not None:
                    turn = bytearray(self.turn())
                    if self.spoils:
                        turn[len(turn) // 2] ^= 0x11
                    self.send(bytes(turn))
                    self.spoils = False

    def receive(self):
        try:
            data = os.read(self.line, 4096)
        except OSError:
            data = b""
        if not data and not self.baud:
            self.line = os.close(self.line)
        elif self.is_understood():
            self.unread += data
            self.obey()

    def obey(self):
        self.unread = b""


class Hokuyo(StandIn):
    PARAMETERS = "MODL:UST-10LX DMIN:20 DMAX:30000 ARES:1440 AMIN:0 AMAX:1080 AFRT:540 SCAN:2400"

    @staticmethod
    def checked(text, between=""):
        return f"{text}{between}{chr((sum(text.encode()) & 63) + 48)}\n"

    def obey(self):
        *commands, self.unread = self.unread.split(b"\n")
        for command in (command.decode("latin-1") for command in commands):
            self.commands.append(command)
            status = "00" if command[:2] in ("PP", "QT", "MD", "BM") else "0E"
            lines = [self.checked(entry, ";") for entry in self.PARAMETERS.split() if command == "PP"]
            self.send(f"{command}\n{self.checked(status)}{''.join(lines)}\n".encode("latin-1"))
            if command[:2] in ("MD", "QT"):
                self.is_scanning, self.echo = command != "QT", command

    def turn(self):
        def digits(number, count):
            return "".join(chr((number >> 6 * place & 63) + 48) for place in reversed(range(count)))

        steps = range(int(self.echo[2:6]), int(self.echo[6:10]) + 1)
        # Step 7 has an error code in place of a range.
        data = "".join(digits(1 if step == 7 else self.range((step - 540) * math.tau / 1440), 3) for step in steps)
        lines = ["99", digits(1234, 4), *(data[start : start + 64] for start in range(0, len(data), 64))]
        return f"{self.echo}\n{''.join(map(self.checked, lines))}\n".encode()


class Ld06(StandIn):
    def __init__(self, *arguments, **keys):
        self.angle = 0
        super().__init__(*arguments, **keys)
        self.is_scanning = True

    @staticmethod
    def crc(data):
        remainder = int.from_bytes(data) << 8
        while remainder > 255:
            remainder ^= 0x14D << remainder.bit_length() - 9
        return remainder

    def turn(self):
        packets = b""
        for _ in range(38):
            angles = [(self.angle + 79 * sample) % 36000 for sample in range(12)]
            samples = b"".join(struct.pack("<HB", self.range(-math.radians(angle / 100)), 200) for angle in angles)
            packet = struct.pack("<BBHH", 0x54, 0x2C, 3600, angles[0]) + samples + struct.pack("<HH", angles[-1], 0)
            packets += packet + bytes([self.crc(packet)])
            self.angle += 79 * 12
        return packets


class Rplidar(StandIn):
    """`fast` is the type of its fastest answer. With none it knows only the standard scan."""

    SIZES = ((0x81, 5), (0x82, 84), (0x84, 132), (0x85, 84), (0x86, 170))

    def __init__(self, *arguments, model, fast, **keys):
        self.model, self.fast, self.angle, self.is_spinning = model, fast, 0.0, model < 0x20
        super().__init__(*arguments, **keys)

    def answer(self, kind, data):
        self.send(struct.pack("<BBIB", 0xA5, 0x5A, len(data), kind) + data)

    def obey(self):
        while len(request := self.unread[max(self.unread.find(0xA5), 0) :]) >= 2 and request[0] == 0xA5:
            length = 2 if request[1] < 0x80 else 4 + (request + b"\0")[2]
            if len(request) < length:
                return
            request, self.unread = request[:length], request[length:]
            if length == 2 or functools.reduce(operator.xor, request) == 0:
                self.commands.append(request[1])
                self.perform(request[1], request[3:-1])

    def perform(self, command, payload):
        self.is_scanning &= command != 0x25
        if command == 0x50:
            self.answer(4, bytes([self.model, 20 if self.fast in (None, 0x82) else 29, 1, 7]) + bytes(16))
        elif command == 0x52:
            self.answer(6, bytes(3))
        elif command == 0xFF:
            self.answer(0xFF, struct.pack("<I", 1))
        elif command == (0xA8 if self.model >= 0x60 else 0xF0):
            self.is_spinning = payload != bytes(2) or self.model < 0x20
        elif command == 0x84 and self.fast not in (None, 0x82):
            self.answer(0x20, payload + struct.pack("<H", 0 if self.fast == 0x81 else 3))
        elif command == 0x20 or command == 0x82 and self.fast and payload[0] == (0 if self.fast == 0x82 else 3):
            self.kind, self.is_scanning = 0x81 if command == 0x20 else self.fast, True
            self.send(struct.pack("<BBIB", 0xA5, 0x5A, dict(self.SIZES)[self.kind] | 1 << 30, self.kind))

    def turn(self):
        count = {0x81: 1, 0x82: 32, 0x84: 96, 0x85: 40, 0x86: 64}[self.kind]
        step, records = 0.73 if self.kind == 0x81 else 0.37, b""
        for _ in range(round(360 / step / count) * self.is_spinning):
            records += self.record([self.angle + step * sample for sample in range(count + 3)], step)
            self.angle = (self.angle + step * count) % 360
        return records

    def record(self, angles, step):
        def at(degrees):
            return self.range(-math.radians(degrees))

        start, ranges = struct.pack("<H", round(angles[0] * 64)), [at(angle) for angle in angles[:-3]]
        if self.kind == 0x81:
            return struct.pack("<BHH", 60 | (1 if angles[0] < step else 2), int(angles[0] * 64) << 1 | 1, ranges[0] * 4)
        if self.kind == 0x82:
            # The two of each pair are 1.5 and 2.25 degrees behind their places.
            pairs = zip(angles[0:32:2], angles[1:32:2])
            body = start + b"".join(
                struct.pack("<HHB", at(a - 1.5) << 2, at(b - 2.25) << 2 | 1, 0x2C) for a, b in pairs
            )
        elif self.kind == 0x84:
            # At these ranges the correction is within half a degree of 7.6.
            body = start + self.ultra([at(angle - 7.6) for angle in angles])
        elif self.kind == 0x85:
            body = start + struct.pack("<40H", *ranges)
        else:
            words = [round((mm - 2046) / 3) << 2 | 1 if mm > 2046 else mm // 2 << 2 for mm in ranges]
            body = bytes(6) + start + b"".join(struct.pack("<HHB", *words[i : i + 2], 0) for i in range(0, 64, 2))
        check = functools.reduce(operator.xor, body)
        return bytes([0xA0 | check & 15, 0x50 | check >> 4]) + body

    @staticmethod
    def ultra(ranges):
        def major(mm):
            first, base, shift = next(row for row in [(1792, 4096, 3), (1280, 2048, 2), (512, 512, 1)] if mm >= row[1])
            return first + (mm - base >> shift), mm >> shift << shift, shift

        words = []
        for index in range(0, 96, 3):
            (code, here, shift), (_, there, next_shift) = major(ranges[index]), major(ranges[index + 3])
            p, q = ranges[index + 1] - here >> shift, ranges[index + 2] - there >> next_shift
            words.append(code | (p & 1023) << 12 | (q & 1023) << 22)
        return struct.pack("<32I", *words)
