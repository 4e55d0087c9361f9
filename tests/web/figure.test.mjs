// <gait-pad> on an author's page, and the tutorial.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  codeSizes,
  DESKTOP,
  drag,
  file,
  frames,
  gaitpad,
  PHONE,
  SITE,
  startSite,
  swipe,
  through,
  until,
} from "./support.mjs";

const site = await startSite();
after(site.close);
afterEach(site.closePages);

// A pixel is a centimetre, and the ground is at y = 300.
const PICTURE = ["flat", "--size", "600x400", "--view", "0,1,6"];
gaitpad("shot", ...PICTURE, "--speed", "0", "--time", "0", "-o", file("standing.png"));
gaitpad(
  "shot",
  "flat",
  "--size",
  "600x400",
  "--speed",
  "1",
  "--time",
  "3",
  "--overlay",
  "reach",
  "--label",
  "<b>knee</b>@knee",
  "-o",
  file("walking.png"),
);
const whole = readFileSync(file("walking.png"));
const chunk = whole.indexOf("gaitpad\0") - 8;
file("stripped.png", Buffer.concat([whole.subarray(0, chunk), whole.subarray(chunk + 12 + whole.readUInt32BE(chunk))]));

async function show(picture, attributes = "", settings = DESKTOP) {
  file(
    "author.html",
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
     <script type="module" src="gaitpad.js"></script><body style="margin: 0; height: 4000px">
     <gait-pad ${attributes}><img src="${picture}" alt="Bob"></gait-pad>`,
  );
  return site.open("author.html", settings);
}

async function live(...how) {
  const page = await show(...how);
  await page.waitForSelector("gait-pad[live]");
  await frames(page);
  return page;
}

const time = (page) => page.locator("gait-pad").evaluate((figure) => figure.time);
const seek = (page, seconds) =>
  page
    .locator("gait-pad")
    .evaluate((figure, to) => (figure.time = to), seconds)
    .then(() => frames(page));
const pixels = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const colourAt = (page, x, y) =>
  page.locator("canvas").evaluate(
    (canvas, at) =>
      canvas
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.join(),
    [x, y],
  );

async function isStill(page) {
  await frames(page);
  const before = await time(page);
  await frames(page, 6);
  return (await time(page)) === before;
}

test("a picture starts to move from its own moment, and can be paused, scrubbed and reset", async () => {
  const page = await live("walking.png", "paused");
  assert.equal(await time(page), 3);
  const first = await pixels(page);
  await page.getByLabel("Play").click();
  assert.ok(!(await isStill(page)));
  await page.getByLabel("Pause").click();
  assert.ok(await isStill(page));
  await page.getByLabel("Time").fill("1.5");
  assert.equal(await time(page), 1.5);
  await frames(page);
  assert.notEqual(await pixels(page), first);
  await page.getByLabel("Reset").click();
  await frames(page);
  assert.equal(await pixels(page), first);
  assert.equal(await page.locator("b").count(), 0);
});

test("left alone, it starts again", async () => {
  const page = await live("walking.png", 'seconds="0.2"');
  await page.waitForFunction(() => document.querySelector("gait-pad").time < 3);
});

test("the reader draws ground, drags a foot and steers", async () => {
  const page = await live("standing.png", "paused");
  const [sky, ground] = [await colourAt(page, 480, 270), await colourAt(page, 480, 345)];
  await drag(page, through([400, 300], [480, 200], [560, 300]));
  assert.notEqual(await colourAt(page, 480, 270), sky);
  await page.getByLabel("Reset").click();
  await frames(page);
  assert.equal(await colourAt(page, 480, 270), sky);

  const bare = await colourAt(page, 355, 250);
  await drag(page, through([305, 293], [355, 250]));
  assert.notEqual(await colourAt(page, 355, 250), bare);
  assert.equal(await colourAt(page, 480, 345), ground);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("p");
  await until(async () => (await colourAt(page, 355, 250)) === bare, "the foot to come down");
});

test("the arrow keys and the buttons steer", async () => {
  const page = await live("standing.png", "paused");
  // The camera keeps still until he has left the view, and the scrubber can go back to before that.
  const passes = async (x, hold, letGo) => {
    await page.getByLabel("Reset").click();
    await frames(page);
    const sky = await colourAt(page, x, 180);
    await hold();
    await until(async () => (await time(page)) > 1.5, "time to pass");
    await letGo();
    for (let moment = 0; moment < 1.5; moment += 0.05)
      if (await seek(page, moment).then(async () => (await colourAt(page, x, 180)) !== sky)) return true;
    return false;
  };
  const press = () =>
    page
      .locator("canvas")
      .focus()
      .then(() => page.keyboard.down("ArrowRight"));
  assert.ok(await passes(370, press, () => page.keyboard.up("ArrowRight")));
  const push = () =>
    page
      .getByLabel("Walk left")
      .hover()
      .then(() => page.mouse.down());
  assert.ok(await passes(240, push, () => page.mouse.up()));
});

test("sliders change their settings, and a wrong name is explained", async () => {
  const page = await live("walking.png", 'paused sliders="body.scale=0.5..2, step.wait no.such"');
  const before = await pixels(page);
  await page.getByRole("slider", { name: "body.scale" }).fill("1.5");
  await page.getByText("1.50").waitFor();
  assert.notEqual(await pixels(page), before);
  assert.ok(await page.getByRole("checkbox", { name: "step.wait" }).isChecked());
  assert.match(page.warnings.join(), /no slider for.*no\.such/);
});

test("a listed key becomes a button, and the theme can follow the reader's", async () => {
  const page = await live("walking.png", 'paused keys="B" theme="auto"');
  const [before, sky] = [await pixels(page), await colourAt(page, 5, 5)];
  await page.getByRole("button", { name: "Flip knee and ankle" }).click();
  await until(async () => (await pixels(page)) !== before, "the knees to flip");
  await page.emulateMedia({ colorScheme: "dark" });
  await until(async () => parseInt(await colourAt(page, 5, 5)) < parseInt(sky) / 2, "a dark sky");
});

test("it sleeps while it is off screen", async () => {
  const page = await live("walking.png");
  await page.evaluate(() => scrollTo(0, 2000));
  await until(() => isStill(page), "it to sleep");
  await page.evaluate(() => scrollTo(0, 0));
  await until(async () => !(await isStill(page)), "it to wake");
});

test("with reduced motion it waits, and the keyboard alone can play it", async () => {
  const page = await live("walking.png", "", { ...DESKTOP, reducedMotion: "reduce" });
  assert.ok(await isStill(page));
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.ok(!(await isStill(page)));
  for (const key of ["Tab", "Home"]) await page.keyboard.press(key);
  assert.equal(await time(page), 0);
});

test("the page keeps its wheel, its keys and its scrolling finger", async () => {
  const scrolls = async (page, action) => {
    await page.evaluate(() => scrollTo(0, 0));
    await action();
    await page.waitForFunction(() => scrollY > 0);
  };
  const page = await live("walking.png");
  await page.keyboard.press("p");
  assert.ok(!(await isStill(page)));
  await page.mouse.click(500, 50);
  await scrolls(page, () => page.mouse.wheel(0, 50));
  const taken = await page
    .locator("canvas")
    .evaluate((canvas) =>
      [" ", "ArrowDown", "ArrowUp", "PageDown", "Home", "Tab", "F5", "ArrowLeft"].filter(
        (key) => !canvas.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true })),
      ),
    );
  assert.deepEqual(taken, ["ArrowLeft"]);

  const phone = await live("standing.png", "paused", PHONE);
  const before = await pixels(phone);
  await scrolls(phone, () => swipe(phone, through([330, 200], [330, 120])));
  assert.equal(await pixels(phone), before);
});

test("a finger that sets off sideways draws", async () => {
  const phone = await live("standing.png", "paused", PHONE);
  const sky = await colourAt(phone, 640, 360);
  await swipe(phone, through([250, 195], [280, 190], [320, 140], [370, 195]));
  assert.notEqual(await colourAt(phone, 640, 360), sky);
});

test("a finger that lands on a foot drags it, even upward", async () => {
  const phone = await live("standing.png", "paused", PHONE);
  const sky = await colourAt(phone, 470, 320);
  await swipe(phone, through([198, 190], [198, 160], [232, 158]));
  assert.notEqual(await colourAt(phone, 470, 320), sky);
  assert.equal(await phone.evaluate(() => scrollY), 0);
});

test("the picture stays without its scene, and the console says why", async () => {
  const page = await show("stripped.png");
  await until(() => /stripped\.png: this picture holds no scene/.test(page.warnings.join()), "a warning");
  assert.ok(await page.getByAltText("Bob").isVisible());
  assert.equal(await page.locator("canvas").count(), 0);
});

test("the picture stays without JavaScript", async () => {
  const page = await show("walking.png", "", { ...DESKTOP, javaScriptEnabled: false });
  assert.ok(await page.getByAltText("Bob").isVisible());
});

test("a figure that is moved on the page comes alive again", async () => {
  const page = await live("walking.png", "paused");
  await seek(page, 1);
  await page.evaluate(() => document.body.append(document.querySelector("gait-pad")));
  await page.waitForSelector("gait-pad[live]");
  assert.equal(await time(page), 3);
});

test("every figure of the tutorial is live, and fits a phone", async () => {
  const count = readFileSync(join(process.env.PROJECT, "docs/tutorial.md"), "utf8").match(/^!\[/gm).length;
  const page = await site.open("tutorial.html", PHONE);
  await page.waitForFunction((all) => document.querySelectorAll("gait-pad[live]").length === all, count);
  for (const figure of await page.locator("gait-pad").all()) {
    const before = await figure.evaluate((element) => element.time);
    await figure.evaluate((element) => element.scrollIntoView());
    await until(async () => (await figure.evaluate((element) => element.time)) !== before, "a figure to move");
  }
  assert.deepEqual(page.warnings, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("the code is at most 500 KB, gzipped", () => {
  const bytes = codeSizes().reduce((sum, [, size]) => sum + size, 0);
  assert.ok(bytes <= 500000, `it is ${bytes} bytes`);
});

test("every link within the site leads somewhere", () => {
  for (const name of readdirSync(SITE).filter((found) => found.endsWith(".html")))
    for (const [, target, anchor] of readFileSync(join(SITE, name), "utf8").matchAll(
      / (?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"/g,
    )) {
      const path = join(SITE, target || name);
      assert.ok(existsSync(path), `${name} links to ${target}`);
      if (anchor && target !== "index.html")
        assert.ok(readFileSync(path, "utf8").includes(`id="${anchor}"`), `${name} links to ${target}#${anchor}`);
    }
});
