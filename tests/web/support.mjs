// The site on a server of its own, in a folder as a real host might have it, and Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const SITE = join(process.env.BUILD, "web");
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Bytes of each file of code that a page loads, gzipped. */
export const codeSizes = () =>
  ["gaitpad.wasm", "gaitpad.js", "site.css", "index.html"].map((name) => [
    name,
    gzipSync(readFileSync(join(SITE, name))).length,
  ]);

/** Milliseconds. No test measures time, so this only ends one that has hung. */
const PATIENCE = 120000;
const FOLDER = "/some/folder/";
// A plain host may not know WebAssembly's type, so neither does this.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const scratch = mkdtempSync(join(tmpdir(), "gaitpad-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** The path of a scratch file, which is also served beside the site's own. */
export function file(name, content) {
  if (content !== undefined) writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Runs the desktop program. */
export const gaitpad = (...words) =>
  execFileSync(process.env.GAITPAD, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });

function answer(request, response) {
  const name = request.url.startsWith(FOLDER) ? request.url.slice(FOLDER.length) || "index.html" : "";
  for (const folder of [scratch, SITE])
    try {
      const body = readFileSync(join(folder, name));
      return response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
    } catch {
      continue;
    }
  response.writeHead(404).end();
}

export async function startSite() {
  const server = createServer(answer);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const base = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const pages = [];
  return {
    /** A page in a browser profile of its own, unless it is given one. `faults` gathers what should never happen. */
    async open(address, settings = DESKTOP, context = undefined) {
      context ??= await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...settings });
      context.setDefaultTimeout(PATIENCE);
      const page = Object.assign(await context.newPage(), { faults: [], warnings: [] });
      page.on("pageerror", (error) => page.faults.push(error.stack));
      page.on("console", (line) => (line.type() === "error" ? page.faults : page.warnings).push(line.text()));
      page.on(
        "request",
        (request) =>
          /^(blob|data):/.test(request.url()) || request.url().startsWith(base) || page.faults.push(request.url()),
      );
      page.on("dialog", (dialog) => page.faults.push(`a dialog: ${dialog.type()}`) && dialog.accept());
      page.on("filechooser", () => {}); // Playwright catches dialogs only some time after it is first asked to
      pages.push(page);
      await page.goto(new URL(address, base).href);
      return page;
    },
    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      assert.deepEqual(
        pages.splice(0).flatMap((page) => page.faults),
        [],
      );
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Fingers, each a list of places from touching to lifting. Playwright itself can only tap. */
export async function swipe(page, ...fingers) {
  const input = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let i = 0; i < fingers[0].length; i++)
    await send(
      i ? "touchMove" : "touchStart",
      fingers.map((places, id) => ({ id, x: places[i][0], y: places[i][1] })),
    );
  await send("touchEnd", []);
  await frames(page);
}

/** Keeps a finger down until the condition holds, however slowly or quickly the page runs. */
export async function holdUntil(page, [x, y], holds, what) {
  const input = await page.context().newCDPSession(page);
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await until(holds, what);
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The places along straight lines through the corners. */
export const through = (...corners) =>
  corners.flatMap(([x, y], i) => {
    const STEPS = 6;
    const [x0, y0] = corners[i - 1] ?? [];
    return i
      ? Array.from({ length: STEPS }, (_, k) => [x0 + ((x - x0) * (k + 1)) / STEPS, y0 + ((y - y0) * (k + 1)) / STEPS])
      : [[x, y]];
  });

export async function drag(page, [first, ...rest]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const place of rest) await page.mouse.move(...place);
  await page.mouse.up();
  await frames(page);
}

export async function until(holds, what) {
  for (const start = Date.now(); !(await holds()); await new Promise((later) => setTimeout(later, 50)))
    assert.ok(Date.now() - start < PATIENCE, `gave up waiting for ${what}`);
}

/** The path of the file that the action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = file(`saved-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

/** The sandbox's scene, as Ctrl+S gives it. */
export async function saved(page) {
  await frames(page);
  return JSON.parse(readFileSync(await downloaded(page, () => page.keyboard.press("Control+s")), "utf8"));
}

/** Through the browser's dialog. It returns once the sandbox has read them. */
export async function openFiles(page, ...paths) {
  const [dialog] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
  await dialog.setFiles(paths);
  await page.waitForSelector("gait-sandbox:not([aria-busy])");
  await frames(page);
}
