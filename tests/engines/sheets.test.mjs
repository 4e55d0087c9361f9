// Bakes sheets and plays them in Phaser and PixiJS, in headless Chromium. Run `make check-engines`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const ENGINES = {
  "Phaser 3": "phaser3/dist/phaser.esm.js",
  "Phaser 4": "phaser/dist/phaser.esm.js",
  "PixiJS 8": "pixi.js/dist/pixi.mjs",
};

const SHEETS = {
  hero: "--clips idle,walk,run,jump --fps 8",
  pixels: "--clips walk,run --creature dog --pixel-art",
  plain: "--creature spider --frames 6",
};

const PLAYS = [
  ...["idle", "walk", "run", "jump"].map((clip) => ({ name: "hero", clip, flipped: false })),
  { name: "pixels", clip: "run", flipped: true },
  { name: "plain", clip: "plain", flipped: false },
];

const ROUNDING = 3; // of 255, in blending a sprite's soft edge

for (const [name, options] of Object.entries(SHEETS))
  execFileSync(process.env.GAITPAD, ["bake", ...options.split(" "), "-o", `${name}.png`]);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

// Every request is answered from this folder, so there is no server.
async function openPage() {
  const page = await browser.newPage();
  await page.context().route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill(path === "/" ? { contentType: "text/html", body: "" } : { path: `.${path}` });
  });
  await page.goto("http://localhost/");
  return page;
}

for (const [engine, script] of Object.entries(ENGINES))
  for (const request of PLAYS)
    test(`${engine} plays ${request.clip} of ${request.name}.png`, { timeout: 120000 }, async () => {
      const page = await openPage();
      const differences = await page.evaluate(
        async ([script, request]) => (await import("/tests/engines/page.mjs")).play(script, request),
        [`/node_modules/${script}`, request],
      );
      await page.close();
      assert.ok(differences.length >= 12);
      assert.ok(Math.max(...differences) <= ROUNDING, `frames differ by ${differences}`);
    });
