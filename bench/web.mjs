// The site's size, and how many frames a second it draws in headless Chromium. Run `make bench-web`.
import { codeSizes, DESKTOP, PHONE, startSite } from "../tests/web/support.mjs";

const SECONDS = Number(process.env.SAMPLE ?? 3); // for each measurement

const sizes = codeSizes();
for (const [name, bytes] of [...sizes, ["in all", sizes.reduce((sum, [, size]) => sum + size, 0)]])
  console.log(`${name.padEnd(14)}${(bytes / 1000).toFixed(0).padStart(4)} KB gzipped`);

/** Counts only the frames in which a canvas was drawn on, and the processor time of the page's own thread. */
async function measure(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.waitForTimeout(300);
  const before = await busy();
  const { count, seconds } = await page.evaluate(async (duration) => {
    const { prototype } = CanvasRenderingContext2D;
    const { fill } = prototype;
    let drawn = false;
    prototype.fill = function (...given) {
      drawn = true;
      fill.apply(this, given);
    };
    const start = await new Promise(requestAnimationFrame);
    let [now, frames] = [start, 0];
    while (now - start < 1000 * duration) {
      drawn = false;
      now = await new Promise(requestAnimationFrame);
      frames += Number(drawn);
    }
    prototype.fill = fill;
    return { count: frames, seconds: (now - start) / 1000 };
  }, SECONDS);
  return { rate: count / seconds, work: (1000 * ((await busy()) - before)) / count };
}

function print(name, { rate, work }) {
  console.log(
    `${name.padEnd(42)}${rate.toFixed(1).padStart(5)} frames a second,${work.toFixed(1).padStart(5)} ms of work in each`,
  );
}

const site = await startSite();
for (const [screen, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const sandbox = await site.open("index.html", settings);
  await sandbox.waitForSelector("gait-sandbox[ready]");
  print(`sandbox, ${screen}`, await measure(sandbox));
  await site.closePages();

  const tutorial = await site.open("tutorial.html", settings);
  await tutorial.waitForFunction(() => !document.querySelector("gait-pad:not([live])"));
  const results = [];
  for (const figure of await tutorial.locator("gait-pad").all()) {
    await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const source = await figure.locator("img").getAttribute("src");
    results.push({ name: /(\w+)\.png/.exec(source)[1], ...(await measure(tutorial)) });
  }
  results.sort((a, b) => Math.round(a.rate - b.rate) || b.work - a.work);
  print(`tutorial, ${screen}, median figure`, results[results.length >> 1]);
  print(`tutorial, ${screen}, slowest (${results[0].name})`, results[0]);
  await site.closePages();
}
await site.close();
