// The browser reads files through other libraries than the desktop does. Each of the fuzzers' seeds,
// and a few faults, must come out the same in both.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { file, gaitpad, openFiles, saved, startSite } from "./support.mjs";

const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">${inside}</svg>`;
const map = (data) =>
  `<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16"><layer name="ground" width="4" height="1">${data}</layer></map>`;
// Tiles 1, 1, 0 and 1, stored in a Zstandard frame as they are.
const ZSTD = Buffer.from("28b52ffd2010810000" + "01000000010000000000000001000000", "hex").toString("base64");

const seeds = ["csv", "gpx", "json", "svg", "tiled"].flatMap((kind) => {
  const folder = join(process.env.PROJECT, "fuzz/seeds", kind);
  return readdirSync(folder).map((name) => join(folder, name));
});
const MORE = {
  "star.svg": svg(
    '<path fill-rule="evenodd" d="M200 20 290 280 60 110H340L110 280Z"/><path d="M0 0h90v90zm50 0v70h-50z"/>',
  ),
  "clipped.svg": svg(
    '<clipPath id="c"><circle cx="200" cy="150" r="90"/></clipPath><g clip-path="url(#c)"><rect y="150" width="400" height="99"/><path d="M0 99H400" fill="none" stroke="red"/></g>',
  ),
  "styled.svg": svg(
    '<style>rect{display:none} #a.b, g>rect:last-child{display:inline}</style><rect id="a" class="b" width="50" height="9"/><g><rect y="99" width="70" height="9"/><rect y="200" width="90" height="9"/></g>',
  ),
  "active.svg": svg(
    '<style>*{fill:red}</style><script>alert(1)</script><image href="x.png" onerror="alert(1)"/><rect onload="alert(1)" width="50" height="9"/>',
  ),
  "undeclared.svg": `\n ${svg('<rect id="a" width="50" height="9"/><use xlink:href="#a" y="99"/>')}`,
  "packed.svgz": gzipSync(svg('<rect width="50" height="9"/>')),
  "unclosed.svg": svg('\n\n<g><rect width="5" height="5"/>'),
  "deep.svg": svg("<g>".repeat(300) + "</g>".repeat(300)),
  "zstd.tmx": map(`<data encoding="base64" compression="zstd">${ZSTD}</data>`),
  "latin.csv": Buffer.from("Länge;Höhe\r\n0;0\r\n5;1,5\r\n9;0\r\n", "latin1"),
  "typed.json": '{"name": "a\tb \\u00e9", "shapes": [{"kind": "ground", "points": [[-5, +0], [.5, 01], [9., 1]]}]}',
  "comma.json": '{"shapes": [\n{"kind": "ground", "points": [[0, 0], [5, 1],]}]}',
  "short.json": '{"shapes": [{"kind": "ground", "points": [[0, 0], [5, 1]',
  "open.json": '{"shapes": []',
  "after.json": '{"shapes": []}\n}',
  "nested.json": `{"shapes": ${"[".repeat(100000)}`,
};

/** Two libraries start an outline at different points, so shapes are compared by kind, length and extent. */
function measure({ shapes }) {
  const rounded = (value) => Math.round(value * 1000) / 1000 + 0;
  return shapes
    .map(({ kind, points, holes = [] }) => {
      const lengths = [points, ...holes].flatMap((ring) =>
        ring.map(([x, y], i) => (i || kind === "solid" ? Math.hypot(x - ring.at(i - 1)[0], y - ring.at(i - 1)[1]) : 0)),
      );
      const ends = [0, 1].flatMap((axis) =>
        [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))),
      );
      return [kind, ...[lengths.reduce((a, b) => a + b), ...ends].map(rounded)].join(" ");
    })
    .sort();
}

const site = await startSite();
after(site.close);
const page = await site.open("index.html", { viewport: { width: 800, height: 400 } });
await page.waitForSelector("gait-sandbox[ready]");

for (const path of [...seeds, ...Object.entries(MORE).map(([name, content]) => file(name, content))])
  test(`${basename(path)} reads as on the desktop`, async () => {
    page.warnings.length = page.faults.length = 0;
    await openFiles(page, path);
    let native;
    try {
      native = JSON.parse(gaitpad("terrain", path));
    } catch ({ stderr }) {
      // An XML parser has its own words for a fault.
      const gist = (line) =>
        line
          .trim()
          .replace(/^.*?([^/ ]+\.\w+:)/, "$1")
          .replace(/XML: .*/, "");
      return assert.deepEqual(page.warnings.map(gist), [gist(stderr)]);
    }
    assert.deepEqual([...page.warnings, ...page.faults], []);
    assert.deepEqual(measure(await saved(page)), measure(native));
  });

test("a map finds the tileset that was opened with it", async () => {
  const tiles =
    '<tileset tilewidth="16" tileheight="16" tilecount="1"><tile id="0"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile></tileset>';
  const text = map('<data encoding="csv">1,0,1,0</data>').replace(
    "<layer",
    '<tileset firstgid="1" source="./slopes.tsx"/><layer',
  );
  const paths = [file("slopes.tsx", tiles), file("slopes.tmx", text)];
  await openFiles(page, ...paths);
  const { shapes } = await saved(page);
  assert.equal(shapes[0].points.length, 3);
  assert.deepEqual(measure({ shapes }), measure(JSON.parse(gaitpad("terrain", paths[1]))));
});
