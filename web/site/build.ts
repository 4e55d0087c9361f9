// Writes the site, apart from its WebAssembly module: node build-site.js PROJECT SITE
import { buildSync } from "esbuild";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Pages } from "./pages";

const [project, site] = process.argv.slice(2);
const FONT = "node_modules/@fontsource-variable/source-serif-4";

mkdirSync(site, { recursive: true });
const { metafile } = buildSync({
  entryPoints: ["web/gaitpad.ts"],
  outfile: join(site, "gaitpad.js"),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".css": "text", ".html": "text" },
  banner: { js: "// gaitpad. licences.txt has its licence, and those of the packages in this file." },
  metafile: true,
});

const bundled = Object.keys(metafile.inputs).flatMap((input) => /^node_modules\/[^/]+/.exec(input) ?? []);
const licences = [project, ...new Set(bundled), FONT].map((folder) => {
  const file = readdirSync(folder).find((name) => name.startsWith("LICENSE")) ?? "LICENSE";
  const name = folder === project ? "gaitpad" : folder.replace("node_modules/", "");
  return `==== ${name} ====\n\n${readFileSync(join(folder, file), "utf8")}`;
});
writeFileSync(join(site, "licences.txt"), licences.join("\n\n"));

new Pages(project, site, readFileSync("web/site/page.html", "utf8")).publish("docs/tutorial.md");
for (const style of ["normal", "italic"])
  copyFileSync(`${FONT}/files/source-serif-4-latin-wght-${style}.woff2`, join(site, `serif-${style}.woff2`));
copyFileSync(join(project, "packaging/gaitpad.svg"), join(site, "gaitpad.svg"));
for (const file of ["site.css", "index.html"]) copyFileSync(join("web/site", file), join(site, file));
