// index.html, used as a person would. What it did is read from the files that it saves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { randomBytes } from "node:crypto";
import {
  DESKTOP,
  downloaded,
  drag,
  file,
  frames,
  gaitpad,
  holdUntil,
  openFiles,
  PHONE,
  saved,
  startSite,
  swipe,
  through,
  until,
} from "./support.mjs";

const site = await startSite();
after(site.close);
afterEach(site.closePages);

// A pixel is a centimetre in a window 1280 wide, and the ground is at y = 500.
const LEVEL = {
  version: 1,
  terrain: "flat",
  script: "0 speed 0; 0 climb on",
  camera: { centre: [0, 1.4], width: 12.8 },
};
const HILL = through([750, 500], [850, 400], [950, 500]);

const linkTo = (scene) => `#scene=${gzipSync(JSON.stringify(scene)).toString("base64url")}`;
const top = (scene) =>
  Math.max(
    ...scene.shapes
      .flatMap((shape) => shape.points)
      .filter(([x]) => Math.abs(x) < 20)
      .map(([, y]) => y),
    0,
  );
const near = (value, wanted, within) => assert.ok(Math.abs(value - wanted) <= within, `${value} is not ${wanted}`);
const warned = (page, pattern) =>
  until(() => page.warnings.some((line) => pattern.test(line)), `a warning like ${pattern}`);

/** The controls are only paint, so this notes where the latest frame drew each text and each handle. */
function watchPaint() {
  const HANDLE_RADIUS = 5.25; // as in panels/scene_view.c
  const { prototype } = CanvasRenderingContext2D;
  const before = (name, note) => {
    const paint = prototype[name];
    prototype[name] = function (...given) {
      const place = (x, y) => {
        const at = this.getTransform().transformPoint({ x, y });
        return [at.x / devicePixelRatio, at.y / devicePixelRatio];
      };
      if (this.canvas.isConnected) note(place, ...given);
      paint.apply(this, given);
    };
  };
  window.painted = { texts: [], handles: [] };
  before("clearRect", () => (window.painted = { texts: [], handles: [] }));
  before("fillText", (place, text, x, y) => window.painted.texts.push({ text, at: place(x + 4, y - 4) }));
  before("arc", (place, x, y, radius) => radius === HANDLE_RADIUS && window.painted.handles.push(place(x, y)));
}

/** Waits for a text to be shown, and returns its place. Of several, it is the first. */
async function placeOf(page, wanted) {
  await frames(page);
  const found = await page.waitForFunction(
    (words) => window.painted.texts.find(({ text }) => text === words)?.at,
    wanted,
  );
  return found.jsonValue();
}

const click = async (page, text) => page.mouse.click(...(await placeOf(page, text)));
const tap = async (page, text) => page.touchscreen.tap(...(await placeOf(page, text)));

async function ready(page) {
  await page.waitForSelector("gait-sandbox[ready]");
  await page.evaluate(watchPaint);
  await frames(page);
  return page;
}

const open = async (hash = linkTo(LEVEL), ...rest) => ready(await site.open(`index.html${hash}`, ...rest));

/** The frames of all that has happened, as the desktop program plays the take. */
async function replay(page) {
  await page.keyboard.press("Alt+t");
  await frames(page);
  const path = await downloaded(page, () => page.keyboard.press("Enter"));
  const { time } = JSON.parse(readFileSync(path, "utf8"));
  return gaitpad("trace", path, "--time", String(time), "--fps", "20").trim().split("\n").slice(1).map(JSON.parse);
}

test("a drag draws ground, which undo takes back", async () => {
  const page = await open();
  await drag(page, HILL);
  near(top(await saved(page)), 1, 0.1);
  await page.keyboard.press("Control+z");
  assert.equal(top(await saved(page)), 0);
});

test("a key switches to the spider, which climbs a wall that was drawn", async () => {
  const page = await open();
  await page.keyboard.press("5");
  await drag(page, through([760, 500], [760, 200], [1000, 200], [1000, 500]));
  await page.keyboard.down("ArrowRight");
  const climbed = async () =>
    (await replay(page)).some((frame) => frame.state === "climb" && frame.legs.length === 8 && frame.pos[1] > 1);
  await until(climbed, "the spider to climb");
});

test("key 0 turns to the next page of presets", async () => {
  const page = await open();
  for (const key of ["0", "1"]) await page.keyboard.press(key);
  assert.equal((await saved(page)).creatures[0].name, "wolf");
});

test("a setting is tuned by typing", async () => {
  const page = await open();
  await click(page, "Tune");
  await click(page, "head");
  const [, y] = await placeOf(page, "radius");
  const field = await page.evaluate(
    (row) => window.painted.texts.find(({ text, at }) => /^\d/.test(text) && Math.abs(at[1] - row) < 5).at,
    y,
  );
  await page.mouse.click(...field);
  await frames(page);
  await page.keyboard.type("0,21\n");
  near(Number((await saved(page)).creatures[0].build["head.radius"]), 0.21, 0);
});

test("pictures and creatures go to the desktop program, and come back", async () => {
  const page = await open();
  await drag(page, HILL);
  await page.keyboard.press("4");
  const png = await downloaded(page, () => page.keyboard.press("F12"));
  near(top(JSON.parse(gaitpad("terrain", png))), 1, 0.1);

  await page.keyboard.press("Control+k");
  await frames(page);
  await page.keyboard.type("rex");
  const creature = await downloaded(page, () => page.keyboard.press("Enter"));
  assert.match(creature, /rex\.ini$/);
  assert.equal(
    gaitpad("trace", creature, "--time", "1").split("\n")[30],
    gaitpad("trace", "dog", "--time", "1").split("\n")[30],
  );

  gaitpad("shot", "stairs", "mech", "-o", file("stairs.png"));
  await openFiles(page, file("stairs.png"));
  assert.deepEqual((await saved(page)).shapes, JSON.parse(gaitpad("terrain", "stairs")).shapes);
  await openFiles(page, file("tall.ini", "\ufeff[body]\r\nheight = 1.5\r\n[legs main]\r\nbones : 0.8 0.8 ; long\r\n"));
  assert.match(JSON.stringify(await saved(page)), /0\.8 0\.8/);
});

test("a dropped file opens, and the picture that is saved is the desktop's", async () => {
  const page = await open();
  const scene = { ...LEVEL, terrain: "stairs", creature: "dog", overlays: "reach", caption: "Up the stairs" };
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    document.querySelector("gait-sandbox").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, JSON.stringify(scene));
  await page.waitForFunction(() => document.title.includes("dropped.json"));
  const png = await downloaded(page, () => page.keyboard.press("F12"));
  gaitpad("shot", png, "-o", file("again.png"));
  const unlike = await page.evaluate(
    async (names) => {
      const [a, b] = await Promise.all(
        names.map(async (name) => {
          const image = await createImageBitmap(await (await fetch(name)).blob());
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return a.filter((value, i) => !(Math.abs(value - b[i]) < 64)).length / a.length;
    },
    [png.split("/").pop(), "again.png"],
  );
  assert.ok(unlike < 0.002, `${unlike} of the pixels differ`);
});

test("the export page makes SVG, GIF and sprite sheets", async () => {
  const page = await open(linkTo({ ...LEVEL, caption: "<script>alert(1)</script>" }), {
    viewport: { width: 800, height: 600 },
  });
  await page.keyboard.press("F7");
  const exportAs = async (format) => {
    await click(page, format);
    const [x, y] = await placeOf(page, "Export as…");
    return readFileSync(await downloaded(page, () => page.mouse.click(x + 140, y)), "latin1"); // its neighbour
  };
  assert.match(await exportAs("SVG"), /<svg[^]*&lt;script&gt;alert/);
  assert.match(await exportAs("GIF"), /^GIF89a/);
  assert.match(await exportAs("Sprites"), /^.PNG|"frames"/);
});

test("unsaved work survives a reload, and a second page leaves it alone", async () => {
  const page = await open();
  await drag(page, HILL);
  await page.reload();
  await ready(page);
  assert.match(await page.title(), /^\*Shared scene/);

  const other = await open("", DESKTOP, page.context());
  await other.keyboard.press("Control+r");
  assert.match(await (await ready(other)).title(), /^Untitled/);
  await other.close();
  near(top(await saved(page)), 1, 0.1);
});

test("work on a page that was closed is offered to the next", async () => {
  const page = await open();
  await drag(page, HILL);
  await page.goto("about:blank");
  const next = await open("", DESKTOP, page.context());
  await next.keyboard.press("Control+r");
  near(top(await saved(next)), 1, 0.1);
});

test("a copied link opens the same scene in another browser", async () => {
  const text = '<img src=x onerror="alert(1)"> é \\ \n 🐕';
  const page = await open(linkTo({ ...LEVEL, caption: text }));
  await drag(page, HILL);
  await page.keyboard.press("Shift+C");
  await page.waitForFunction(async () => (await navigator.clipboard.readText()) === location.href);
  const { hash } = new URL(page.url());
  const sent = JSON.parse(gunzipSync(Buffer.from(hash.split("=")[1], "base64url")));
  near(top(sent), 1, 0.1);
  const received = await saved(await open(hash));
  assert.deepEqual(received.shapes, sent.shapes);
  assert.equal(received.caption, text);
});

test("a bad link is explained, and loses nothing", async () => {
  const page = await open();
  await drag(page, HILL);
  const good = linkTo(LEVEL);
  for (const [hash, message] of [
    [good.slice(0, -12), /The link: is damaged or cut short/],
    [`${good.slice(0, 40)}AAAA${good.slice(44)}`, /is damaged/],
    ["#scene=%%%", /is damaged/],
    [`#scene=H4sI${"A".repeat(500000)}`, /longer than the limit of 500000/],
    [`#scene=${gzipSync(Buffer.alloc(257 << 20, " ")).toString("base64url")}`, /more than the limit of 256 MB/],
    [linkTo({ version: 1, creature: { preset: "bob", count: 1e9 } }), /The link:1: .*count/],
    [linkTo({ version: 1, time: 1e12 }), /The link:.*time/],
  ]) {
    page.warnings.length = 0;
    await page.evaluate((to) => (location.hash = to), hash);
    await warned(page, message);
  }
  near(top(await saved(page)), 1, 0.1);
});

test("a scene too large for a link is refused", async () => {
  const page = await open("");
  const points = Array.from(new Uint16Array(randomBytes(300000).buffer), (bits, i) => [i / 100, bits / 1e6]);
  await openFiles(page, file("long.json", JSON.stringify({ shapes: [{ kind: "ground", points }] })));
  await page.keyboard.press("Shift+C");
  await warned(page, /too large for a link/);
  assert.equal(new URL(page.url()).hash, "");
});

test("a link can name a lesson, and the lessons lead to the tutorial", async () => {
  const page = await open("#lesson=reach");
  assert.match(await page.title(), /^The reach limit/);
  await click(page, "Lessons");
  const [tutorial] = await Promise.all([page.waitForEvent("popup"), click(page, "Read them as a tutorial")]);
  await tutorial.getByRole("heading", { name: "The reach limit" }).waitFor();
});

test("on a phone it is sharp, one finger draws, two pan and zoom, and buttons walk and jump", async () => {
  const page = await open(linkTo({ ...LEVEL, camera: { centre: [0, 1], width: 3.9 } }), PHONE);
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 2 * 390);

  await swipe(page, through([20, 436], [60, 386], [100, 436]));
  const drawn = await saved(page);
  near(top(drawn), 0.5, 0.1);

  await swipe(page, through([150, 250], [100, 250]), through([250, 250], [300, 250]));
  near((await saved(page)).camera.width, 3.9 / 2, 0.05);
  const before = (await saved(page)).camera.centre[0];
  await swipe(page, through([150, 250], [50, 250]), through([250, 250], [150, 250]));
  const panned = await saved(page);
  near(panned.camera.centre[0] - before, 0.5, 0.05);
  assert.deepEqual(panned.shapes, drawn.shapes);

  const { x, y } = await page.getByLabel("Walk right").boundingBox();
  await holdUntil(page, [x + 20, y + 20], async () => (await replay(page)).at(-1).pos[0] > 0.3, "a walk");
  await page.getByText("Jump").tap();
  await until(async () => (await replay(page)).some((frame) => frame.state === "air"), "a jump");
});

test("on a phone, taps and a swipe pick a creature from the second page", async () => {
  const page = await open(linkTo(LEVEL), PHONE);
  await page.touchscreen.tap(168, 32);
  const [x, y] = await placeOf(page, "ostrich");
  await swipe(page, through([x, y], [x, y - 30]));
  near((await placeOf(page, "ostrich"))[1], y - 30, 10);
  await swipe(page, through([x, y - 30], [x, y + 30]));
  assert.equal((await saved(page)).creatures[0].name, "bob");
  await tap(page, "wolf, raptor, gecko, horse");
  await tap(page, "gecko");
  assert.equal((await saved(page)).creatures[0].name, "gecko");
});

for (const [device, settings, press, pull] of [
  ["a mouse", DESKTOP, click, drag],
  ["a finger", PHONE, tap, swipe],
])
  test(`${device} makes a creature that the desktop program can walk`, async () => {
    const page = await open(linkTo({ version: 1, terrain: "flat", creature: "dog", script: "0 speed 0" }), settings);
    await page.keyboard.press("Shift+K");
    await press(page, "Duplicate");
    await page.keyboard.press("p");
    const highestHandle = async () => {
      await frames(page);
      return page.evaluate(() => window.painted.handles.sort((a, b) => a[1] - b[1])[0]);
    };
    let [x, y] = [NaN, NaN];
    await until(async () => y === ([x, y] = await highestHandle())[1], "the camera to settle");
    const before = (await saved(page)).creatures[0].build;
    await pull(page, through([x, y], [x + 10, y - 30]));
    assert.notDeepEqual((await saved(page)).creatures[0].build, before);
    await page.keyboard.press("Control+z");
    assert.deepEqual((await saved(page)).creatures[0].build, before);

    await press(page, "Save as a creature file…");
    const path = await downloaded(page, () => press(page, "Save"));
    const last = JSON.parse(gaitpad("trace", "flat", path, "--speed", "1", "--time", "3").trim().split("\n").at(-1));
    assert.equal(last.legs.length, 6);
    near(last.pos[0], 3, 0.5);
  });
