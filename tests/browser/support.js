// Chromium and the real program. BESTIARY names the binary, and CHROMIUM the browser.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
}

/** `bestiary run`, until the test ends. It gives the log up to the end of the greeting. */
export async function run(t, flags) {
  const binary = process.env.BESTIARY ?? "target/debug/bestiary";
  const show = spawn(binary, ["run", ...flags, "--seconds", "300"], { stdio: ["ignore", "ignore", "pipe"] });
  t.after(() => show.kill());
  let log = "";
  while (!/Ctrl-C|copy to edit|^error/m.test(log)) log += await once(show.stderr, "data");
  return { show, log, address: log.match(/http:\S+/)?.[0] };
}
