// Every preset moves the same in the browser as on the desktop, to the last bit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { file, gaitpad, startSite } from "./support.mjs";

const SCRIPT = "0 speed 1.2; 3 speed 4; 4.5 jump; 6 push -2 1; 7 crouch 0.7; 8 speed -1.5; 11 speed 0";
const COURSES = [
  ...["reach", "timer", "rest", "predict", "natural"].map((method) => [method, "playground", SCRIPT]),
  ["natural", "generated", SCRIPT],
  ["natural", "cliffs", "0 climb on; 0 wander"],
  ["natural", "platforms", "0 climb on; 0 speed 1.5"],
];

const presets = gaitpad("list")
  .split("\n\n")[0]
  .match(/(?<=^ {2})\S+/gm);

copyFileSync(join(process.env.BUILD, "pose-bits.wasm"), file("gaitpad.wasm"));
buildSync({
  stdin: { contents: 'export * from "./web/host/load"; export * from "./web/host/module";', resolveDir: "." },
  bundle: true,
  format: "esm",
  outfile: file("host.js"),
});
file("blank.html", '<link rel="icon" href="data:,">');
const site = await startSite();
after(site.close);
const page = await site.open("blank.html");

for (const preset of presets)
  test(`${preset} has the same bits`, async () => {
    const scenes = COURSES.map(([method, terrain, script]) =>
      JSON.stringify({
        version: 1,
        seed: 5,
        terrain,
        script,
        creature: { preset, settings: { "step.method": method } },
      }),
    );
    const native = execFileSync(join(process.env.BUILD, "pose-bits"), scenes, { encoding: "utf8" }).trim().split("\n");
    const inBrowser = await page.evaluate(async (texts) => {
      const host = await import("./host.js");
      await host.load();
      return texts.map((text) => host.textAt(host.lend((copy) => host.core.pose_bits(copy(text)))));
    }, scenes);
    for (const hash of native) assert.match(hash, /^[\da-f]{16}$/);
    assert.equal(new Set(native).size, COURSES.length);
    assert.deepEqual(inBrowser, native);
  });
