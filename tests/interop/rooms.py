"""Several rooms, through a real Mosquitto on loopback. BESTIARY names the binary."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from collections import Counter
from pathlib import Path

MOSQUITTO = shutil.which("mosquitto", path=os.environ["PATH"] + ":/usr/sbin")
FIXTURES = Path(__file__).parents[1] / "fixtures"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def until(condition, what, seconds=60):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, f"never {what}"
        time.sleep(0.05)


class Venue(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.port, self.ports = free_port(), {}
        (self.folder / "piece").mkdir()

    def spawn(self, name, *command, **options):
        out = self.enterContext(open(self.folder / f"{name}.out", "a"))
        process = subprocess.Popen(list(map(str, command)), cwd=self.folder, stdout=out, stderr=out, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def save(self, **files):
        for name, text in files.items():
            (self.folder / "piece" / f"{name}.lua").write_text(text)

    def broker(self, more="allow_anonymous true"):
        (self.folder / "broker.conf").write_text(f"user root\nlistener {self.port} 127.0.0.1\n{more}\n")
        return self.spawn("broker", MOSQUITTO, "-c", "broker.conf")

    def room(self, name, *flags, scheme="mqtt", **options):
        self.ports[name] = free_port()
        link = ["--room", name, "--broker", f"{scheme}://127.0.0.1:{self.port}", "--health", self.ports[name]]
        run = ["run", "piece", "--no-studio", "--seconds", 300, "--threads", 1]
        return self.spawn(name, os.environ["BESTIARY"], *run, *link, *flags, **options)

    def health(self, name):
        try:
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(f"http://127.0.0.1:{self.ports[name]}/health") as answer:
                return json.load(answer)
        except urllib.error.HTTPError as error:
            return json.load(error)
        except OSError:
            return {}

    def link(self, name):
        return self.health(name).get("broker") or {"connected": False, "rooms": [], "in_transit": None}

    def meet(self, *names):
        until(lambda: all(len(self.link(name)["rooms"]) == len(names) - 1 for name in names), "met")

    def said(self, name):
        return (self.folder / f"{name}.out").read_text().replace("\t", " ")

    def hear(self, name, text):
        try:
            until(lambda: text in self.said(name), text, 30)
        except AssertionError:
            self.fail(f"{name} never said {text!r}:\n{self.said(name)[-3000:]}")

    def publish(self, topic, payload):
        subprocess.run(
            ["mosquitto_pub", "-h", "127.0.0.1", "-p", str(self.port), "-t", topic, "-m", payload], check=True
        )


RING = """
room { size = { 6, 100 } }
zone "in" { rect = { 0, 0, 1, 100 } }
zone "out" { rect = { 5, 0, 1, 100 } }
for from, to in pairs { a = "b", b = "c", c = "a" } do portal { "out", from = from, to = to, at = "in" } end
sensor "halt" { topic = "test/halt" }
sensor "roll" { topic = "test/roll" }
populate { "fish", count = COUNT }
"""

TRAVELLER = """
body { max_speed = 2, max_force = 20 }
traits { a = between(0, 1), b = between(0, 1), c = between(0, 1) }
on {
  message { "halt", go = "still" },
  message { "roll", run = function(me) print("here", me.traits.a, me.traits.b, me.traits.c, me.memory.rooms) end },
}
state "swim" {
  steer = { seek { "out", weight = 20 } },
  run = function(me) me.memory.rooms = (me.memory.rooms or 0) + 1 wait(1e6) end,
}
state "still" { max_speed = 0 }
"""


class Rooms(Venue):
    def test_ten_thousand_are_each_there_once_after_kills(self):
        self.save(piece=RING.replace("COUNT", "3334"), fish=TRAVELLER)
        flags = ["--resume", "--snapshot-every", 2]
        broker, rooms = self.broker(), {name: self.room(name, *flags) for name in "abc"}
        self.meet(*"abc")
        for pause, victim in [(3.1, "b"), (1.3, "broker"), (2.7, "c"), (0.4, "c"), (1.9, "broker"), (2.2, "a")]:
            time.sleep(pause)
            if victim == "broker":
                broker.kill()
                broker.wait()
                until(lambda: self.health("a").get("status") in ("broker_away", "late"), "missed the broker")
                ticks = self.health("a")["tick"]
                until(lambda ticks=ticks: self.health("a")["tick"] > ticks + 10, "played on")
                broker = self.broker()
            else:
                rooms[victim].kill()
                rooms[victim].wait()
                rooms[victim] = self.room(victim, *flags)
            self.meet(*"abc")
        time.sleep(3)

        def is_settled():
            self.publish("test/halt", "")
            before = [self.health(name)["creatures"] for name in "abc"]
            time.sleep(1.5)
            is_quiet = all(self.link(name)["in_transit"] == 0 for name in "abc")
            return is_quiet and before == [self.health(name)["creatures"] for name in "abc"]

        until(is_settled, "settled")
        self.assertEqual(sum(self.health(name)["creatures"] for name in "abc"), 10_002)
        self.publish("test/roll", "")

        def roll():
            return [line.split()[1:] for name in "abc" for line in self.said(name).splitlines() if line[:5] == "here "]

        until(lambda: len(roll()) >= 10_002, "answered")
        self.assertEqual(Counter(Counter(tuple(line[:3]) for line in roll()).values()), {1: 10_002})
        stays = sum(int(line[3]) for line in roll())
        print(f"10,002 creatures made {stays - 10_002} crossings and restarts")
        self.assertGreater(stays, 20_000)

    def test_one_crosses_a_shared_edge_whole_and_is_seen_coming(self):
        self.save(
            piece="""room { size = { 20, 10 } }
            zone "w" { rect = { 0, 0, 10, 10 } } zone "e" { rect = { 10, 0, 10, 10 } }
            territory "west" { zone = "w", margin = 4 } territory "east" { zone = "e", margin = 4 }
            scene "day" {} scene "night" {} sensor "go" { topic = "test/go", to = "director" }
            populate { "fish", at = { 4, 5 } } populate { "crab", at = { 12, 5 } } populate { "director", at = { 15, 1 } }""",
            director="""backstage {}
            on { message { "go", run = function() cue("fish", "swim") cut_to("night") send("all", "news", { 7 }) end } }""",
            fish="""feelings { fear = 0.25 } body { max_speed = 2 }
            on { message { "news", run = function(me, _, news) me.memory.news = news[1] me.feelings.fear = 0.5 end },
                 message { "hello", run = function(me, from) print("greeted by", from.species) end } }
            state "wait" {}
            state "swim" { steer = { arrive { { 14, 5 }, weight = 4 } },
              run = function(me) wait(0.2) print("swims", me.memory.news, me.feelings.fear, me.position.x > 10, (playing())) wait(1e6) end }""",
            crab="""senses { range = 5 }
            state "look" { on = { see { "fish", go = "watch" } } }
            state "watch" { run = function(me, it)
              print("sees", it.state, it.feelings.fear, it.position.x < 8) send(it, "hello")
              local longest, last = 0, it.position.x
              while it.position.x < 11 and not it.gone do wait(0) longest, last = math.max(longest, math.abs(it.position.x - last)), it.position.x end
              print("followed", not it.gone, longest < 0.5)
            end }""",
        )
        self.broker()
        self.room("west")
        east = self.room("east", "--record", "east.rec", "--report", "east.json")
        self.meet("west", "east")
        self.assertEqual([self.health(name)["creatures"] for name in ("west", "east")], [1, 2])
        self.publish("test/go", "")
        self.hear("west", "swims 7 0.5 false night")
        self.hear("east", "sees swim 0.5 true")
        self.hear("west", "greeted by crab")
        self.hear("east", "swims 7 0.5 true night")
        self.hear("east", "followed true true")
        self.assertEqual([self.health(name)["creatures"] for name in ("west", "east")], [0, 3])
        east.terminate()
        east.wait()
        self.spawn("replay", os.environ["BESTIARY"], "replay", "east.rec", "--report", "again.json").wait()
        hashes = [json.loads((self.folder / name).read_text())["hash"] for name in ("east.json", "again.json")]
        self.assertEqual(*hashes)

    def test_sensors_come_in_and_posts_go_out(self):
        self.save(
            piece='sensor "door" { topic = "house/+/door" } populate { "fish" }',
            fish='on { message { "door", run = function(_, _, value) post("test/echo", { got = value }) end } }',
        )
        self.broker()
        self.room("a")
        until(lambda: self.link("a")["connected"], "connected")
        self.spawn("echo", "mosquitto_sub", "-h", "127.0.0.1", "-p", self.port, "-t", "test/echo", "-W", 60)
        until(lambda: self.publish("house/x/door", "0") or '{"got":0}' in self.said("echo"), "subscribed")
        self.publish("bestiary/1/main/to/a", "noise")
        self.publish("house/x/door", "9" * 5000)
        for payload in ["open", " 21.5\r\n", '{"on": true, "at": [1, 2]}']:
            self.publish("house/hall/door", payload)
        for echo in ['"open"', "21.5", '{"at":[1,2],"on":true}']:
            self.hear("echo", f'{{"got":{echo}}}')
        self.hear("a", "is not from a room")
        self.hear("a", "is too large")

    def test_each_sensor_fires_once_whatever_its_topic_and_its_overlaps(self):
        topics = {
            "floor": "étage/door",
            "a": "house/+/bell",
            "b": "house/front/+",
            "c": "house/#",
            "up": "$SYS/broker/version",
        }
        events = (f'message {{ "{name}", run = function(_, _, it) print("{name}", it) end }}' for name in topics)
        self.save(
            piece="".join(f'sensor "{name}" {{ topic = "{topic}" }}\n' for name, topic in topics.items())
            + 'populate { "fish" }',
            fish=f"on {{ {', '.join(events)} }}",
        )
        # As Mosquitto 2.1 does by default.
        self.broker("allow_anonymous true\nallow_duplicate_messages true")
        self.room("a")
        self.hear("a", "up mosquitto version")
        self.publish("house/front/bell", "rung")
        self.publish("house/back/lamp", "lit")
        self.publish("étage/door", "open")
        self.hear("a", "floor open")
        heard = [line for line in self.said("a").splitlines() if line.endswith((" rung", " lit"))]
        self.assertEqual(sorted(heard), ["a rung", "b rung", "c lit", "c rung"])

    def test_creatures_with_full_memories_cross_a_broker_that_takes_small_packets(self):
        self.save(
            piece="""zone "out" { rect = { 12, 0, 4, 10 } } portal { "out", from = "a", to = "b" }
            sensor "go" { topic = "test/go" } populate { "fish", count = 128, at = { 11.5, 5 } }""",
            fish="""state "fill" { run = function(me) for i = 1, 1900 do me.memory[i] = random() end end,
              on = { message { "go", go = "leave" } } }
            state "leave" { steer = { seek { "out", weight = 9 } }, run = function(me) print("has", #me.memory) wait(1e6) end }""",
        )
        self.broker("allow_anonymous true\nmax_packet_size 100000")
        self.room("a")
        self.room("b")
        self.meet("a", "b")
        until(lambda: self.health("a").get("tick", 0) > 90, "filled their memories")
        self.publish("test/go", "now")
        until(lambda: self.said("b").count("has 1900") == 256, "crossed")
        until(lambda: self.link("a")["in_transit"] == 0, "signed")

    def test_messages_are_overheard_and_secrets_kept_across_an_edge(self):
        """Gnats die on every tick, so the grid that a message from the other room meets is out of date."""
        self.save(
            piece="""room { size = { 20, 10 } }
            zone "w" { rect = { 0, 0, 10, 10 } } zone "e" { rect = { 10, 0, 10, 10 } }
            territory "west" { zone = "w", margin = 4 } territory "east" { zone = "e", margin = 4 }
            populate { "fish", at = { 9, 5 } } populate { "crab", at = { 11, 5 } }
            populate { "gnat", count = 900, at = { 11, 5 } }""",
            fish="""feelings { fear = 0.5, joy = 1 } state "talk" { run = function(me) me:hide("fear")
              while true do send("crab", "word", "loud") send("crab", "word", "soft", { private = true }) wait(0) end end }""",
            gnat="""senses { range = 5 } state "live" { on = {
              after { between(0, 30), run = function() vanish() end },
              overhear { "word", run = function(_, _, word)
                if not shared[word] then shared[word] = true print("overheard", word) end end } } }""",
            crab="""on { message { "word", run = function(me, from, word)
              me.memory[word] = (me.memory[word] or 0) + (from and 1 or 0)
              if me.memory[word] == 60 then print("got", word, from.feelings.fear, from.feelings.joy) end end } }""",
        )
        self.broker()
        self.room("west")
        self.room("east")
        for line in ["overheard loud", "got loud nil 1", "got soft nil 1"]:
            self.hear("east", line)
        self.assertNotIn("overheard soft", self.said("east"))

    def test_a_version_1_certificate_is_named_once_its_authority_has_come(self):
        self.save(fish="")
        self.room("a", "--broker-ca", "ca.pem", scheme="mqtts")
        self.hear("a", "cannot read")
        for command in [
            "openssl req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.pem -subj /CN=authority",
            "openssl req -new -newkey rsa:2048 -nodes -keyout own.key -out own.csr -subj /CN=broker",
            "openssl x509 -req -in own.csr -CA ca.pem -CAkey ca.key -out own.pem",
        ]:
            subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)
        self.broker("allow_anonymous true\ncertfile own.pem\nkeyfile own.key")
        self.hear("a", "X.509 version 1")

    def test_tls_and_a_password(self):
        self.save(fish="")
        for command in [
            "openssl req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.pem -subj /CN=authority",
            "openssl req -x509 -newkey rsa:2048 -nodes -keyout own.key -out own.pem -subj /CN=broker -CA ca.pem"
            + " -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
            "mosquitto_passwd -c -b passwords room sesame",
        ]:
            subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)
        self.broker("certfile own.pem\nkeyfile own.key\npassword_file passwords")
        until(lambda: "running" in self.said("broker"), "started")
        for name, password, trust in [("good", "sesame", True), ("wrong", "barley", True), ("wary", "sesame", False)]:
            secrets = os.environ | {"BESTIARY_MQTT_USER": "room", "BESTIARY_MQTT_PASSWORD": password}
            self.room(name, *["--broker-ca", "ca.pem"] * trust, scheme="mqtts", env=secrets)
        self.hear("good", "connected to")
        self.hear("wrong", "NotAuthorized")
        self.hear("wary", "UnknownIssuer")

    def test_version_1_of_the_journal_opens(self):
        """The room had taken in three creatures since its snapshot, which has three of its own."""
        self.save(piece=RING.replace("COUNT", "3"), fish=TRAVELLER)
        shutil.copytree(FIXTURES / "room-v1", self.folder / "state" / "c")
        self.room("c", "--resume", "--state", "state")
        until(lambda: self.health("c").get("creatures") == 6, "applied the journal")

    def test_a_damaged_journal_is_named(self):
        self.save(piece=RING.replace("COUNT", "3"), fish=TRAVELLER)
        journal = shutil.copytree(FIXTURES / "room-v1", self.folder / "state" / "c") / "journal"
        journal.write_bytes(journal.read_bytes()[:-5] + b"wrong")
        self.room("c", "--resume", "--state", "state")
        self.hear("c", "journal is damaged")

    def test_a_room_that_cannot_write_or_has_a_twin_trades_nothing(self):
        self.save(piece=RING.replace("COUNT", "3"), fish=TRAVELLER, file="")
        self.room("a", "--state", "piece/file.lua")
        self.room("c")
        self.room("c", "--state", "elsewhere")
        self.broker()
        self.hear("c", "another machine is also the room c")
        self.room("b")
        until(lambda: self.health("a").get("status") == "cannot_save", "said so")
        until(lambda: self.health("b").get("tick", 0) > 200, "swam into the portal", 120)
        self.assertEqual([self.health(name)["creatures"] for name in "abc"], [3, 3, 3])

    def test_a_shared_floor_has_its_count_once(self):
        floor = """room { size = { 20, 10 } } populate { "fish", count = 200 }
            zone "w" { rect = { 0, 0, 4, 10 } } zone "e" { rect = { 12, 0, 8, 10 } }
            territory "west" { zone = "w" } territory "east" { zone = "e" }"""
        self.save(piece=floor, fish="")
        for name in ("west", "east", "wset"):
            self.room(name)
        self.hear("wset", "has no territory")

        def total():
            return sum(self.health(name).get("creatures", -999) for name in ("west", "east"))

        until(lambda: total() == 200, "shared them out")
        self.save(piece=floor.replace("200", "150"))
        until(lambda: all(self.health(name)["reloads"] == 1 for name in ("west", "east")), "reloaded")
        self.assertAlmostEqual(total(), 150, delta=1)


if __name__ == "__main__":
    unittest.main()
