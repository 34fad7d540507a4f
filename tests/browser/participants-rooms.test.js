// A participant's avatar walks from one machine to another, through a real Mosquitto on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { connect, start, until } from "./support.js";

const FILES = {
  "piece.lua": `room { size = { 20, 10 } } place "start" { 7.5, 5 } avatars { "guest", at = "start" }
    zone "w" { rect = { 0, 0, 10, 10 } } zone "e" { rect = { 10, 0, 10, 10 } }
    territory "west" { zone = "w", margin = 4 } territory "east" { zone = "e", margin = 4 }
    populate { "guest", count = 0 } populate { "watcher", at = { 11, 7 } }`,
  "guest.lua": `body { max_speed = 2 } joint "arm" {} action "wave" { arm = 70 }
    state "a" { act = "wave", on = { when { function(me) return me.position.x > 11 and me.velocity.y < -1 end,
      run = function() print("turned") end } } }`,
  "watcher.lua": `senses { range = 9 } state "a" { on = { see { "guest", go = "seen",
    only = function(_, it) return it.position.x < 9 and it:joint("arm").pitch > 69 end } } }
    state "seen" { run = function() print("posed") end,
      on = { reach { "guest", within = 9, only = function(_, it) return it.position.x > 11.5 end, go = "met" } } }
    state "met" { run = function() print("here") end }`,
};

test("an avatar is seen in its pose across an edge, crosses it, and still obeys its first page", async (t) => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const broker = spawn("mosquitto", ["-p", port], { stdio: "ignore", env: { PATH: `${process.env.PATH}:/usr/sbin` } });
  t.after(() => broker.kill());
  const room = (name) => start(t, FILES, ["--room", name, "--broker", `mqtt://127.0.0.1:${port}`]);
  const [west, east] = [await connect(t, (await room("west")).address), await connect(t, (await room("east")).address)];
  let said = "";
  east.socket.on("message", (data, isBinary) => isBinary || (said += JSON.parse(data).log ?? ""));
  const steerUntil = (steer, word) =>
    until(async () => (await west.ask({ type: "play", key: "a".repeat(16), control: { steer } }), said.includes(word)));
  await steerUntil([0, 0], "posed");
  await steerUntil([1, 0], "here");
  await steerUntil([0, -1], "turned");
});
