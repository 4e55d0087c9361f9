// The manual as web pages, by marked. Whatever a page links to is published too, so the site needs
// nothing outside it.
import highlighter from "highlight.js";
import { Marked, type Tokens } from "marked";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";

const IMAGE = /\.(png|gif|svg)$/;
const THING_TO_TRY = /\*\*Try\*\* \(`--lesson (\w+)`\): ([^]*)/;
const LEAST_SECTIONS_LISTED = 6;

const escape = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** As GitHub makes them, so that one link serves both. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

/** "3. Targets" has its number set apart. */
const numbered = (heading: string): string => heading.replace(/^(\d+)\. /, '<span class="number">$1</span> ');

function codeBlock(code: string, language: string, caption: string): string {
  const shown = highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : escape(code);
  return `<figure class="code">${caption}<pre tabindex="0"><code>${shown}</code></pre></figure>\n`;
}

export class Pages {
  private readonly published = new Set<string>();

  constructor(
    private readonly project: string,
    private readonly site: string,
    private readonly template: string,
  ) {}

  /** Takes a path in the project, and returns its address in the site. */
  publish(path: string): string {
    const image = IMAGE.test(path);
    const manual = path.endsWith(".md");
    const address = image
      ? `figures/${basename(path)}`
      : `${manual ? basename(path, ".md") : path.replaceAll("/", "-")}.html`;
    if (this.published.has(path)) return address;
    this.published.add(path);
    const [from, to] = [join(this.project, path), join(this.site, address)];
    mkdirSync(dirname(to), { recursive: true });
    if (image) {
      copyFileSync(from, to);
      return address;
    }
    const body = manual ? this.manual(path) : `<h1 class="file">${escape(path)}</h1>\n${this.source(path)}`;
    const parts: Record<string, string> = { title: /<h1.*?>(.*?)<\/h1>/.exec(body)?.[1] ?? "", body };
    writeFileSync(
      to,
      this.template.replace(/{{(\w+)}}/g, (_, name: string) => parts[name]),
    );
    return address;
  }

  private read(path: string): string {
    return readFileSync(join(this.project, path), "utf8");
  }

  private source(path: string): string {
    if (!statSync(join(this.project, path)).isDirectory())
      return codeBlock(this.read(path), extname(path).slice(1), "");
    const names = readdirSync(join(this.project, path));
    return `<ul>${names.map((name) => `<li><a href="${this.publish(join(path, name))}">${escape(name)}</a>`).join("")}</ul>`;
  }

  private manual(path: string): string {
    const addressOf = (link: string): string => {
      const [file, anchor] = link.split("#");
      return !file || /^\w+:/.test(file)
        ? link
        : this.publish(join(dirname(path), file)) + (anchor ? `#${anchor}` : "");
    };
    const marked: Marked = new Marked({
      renderer: {
        heading: ({ depth, text }) => `<h${depth} id="${anchorOf(text)}">${numbered(inline(text))}</h${depth}>\n`,
        link: ({ href, text }) => `<a href="${escape(addressOf(href))}">${inline(text)}</a>`,
        image: ({ href, text }) => `<img src="${addressOf(href)}" alt="${escape(text)}">`,
        code: ({ text, lang }) => {
          const [language, file] = (lang ?? "").split(" ");
          return codeBlock(
            text,
            language,
            file ? `<figcaption><a href="${this.publish(file)}">${file}</a></figcaption>` : "",
          );
        },
        paragraph: (token) => {
          const [first] = token.tokens;
          if (token.tokens.length === 1 && first.type === "image")
            return this.figure(first as Tokens.Image, dirname(path), tokens[tokens.indexOf(token) + 1]?.raw ?? "");
          const [, lesson, task] = THING_TO_TRY.exec(token.text) ?? [];
          const link = `<a href="index.html#lesson=${lesson}">Open in the sandbox</a>`;
          return task ? `<p class="try"><strong>Try:</strong> ${inline(task)} ${link}</p>\n` : false;
        },
      },
    });
    const inline = (text: string): string => marked.parseInline(text, { async: false });
    const tokens = marked.lexer(this.read(path)).filter((token) => token.type !== "space");

    const headings = tokens.flatMap((token) =>
      token.type === "heading" && token.depth === 2 ? [token.text as string] : [],
    );
    const items = headings.map((text) => `<li><a href="#${anchorOf(text)}">${numbered(inline(text))}</a>`);
    const contents =
      headings.length < LEAST_SECTIONS_LISTED ? "" : `<nav aria-label="Contents"><ol>${items.join("")}</ol></nav>\n`;
    return marked
      .parser(tokens)
      .replace(/<table>[^]*?<\/table>/g, '<div class="table">$&</div>')
      .replace("<h2", `${contents}<h2`);
  }

  /** A picture that carries its scene is live. It has its lesson's sliders, and a control for each setting and each
   * <kbd> in the thing to try that follows it. */
  private figure(image: Tokens.Image, folder: string, following: string): string {
    const path = join(folder, image.href);
    const bytes = readFileSync(join(this.project, path));
    const size = path.endsWith(".png") ? ` width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"` : "";
    const img = `<img src="${this.publish(path)}" alt="${escape(image.text)}"${size}>`;
    const task = THING_TO_TRY.exec(following)?.[2] ?? "";
    const named = (pattern: RegExp): string[] => Array.from(task.matchAll(pattern), (found) => found[1]);
    const sliders = new Set([...this.slidersOf(path), ...named(/`(speed|\w+\.\w+)`/g)]);
    const keys = named(/<kbd>(.*?)<\/kbd>/g);
    const attributes = `theme="auto" sliders="${[...sliders].join(" ")}" keys="${escape(keys.join(" "))}"`;
    const live = /[zit][TE]Xtgaitpad\0/.test(bytes.toString("latin1"));
    const shown = live ? `<gait-pad ${attributes.replace(/ \w+=""/g, "")}>${img}</gait-pad>` : img;
    return `<figure>${shown}<figcaption>${escape(image.text)}</figcaption></figure>\n`;
  }

  private slidersOf(picture: string): string[] {
    const name = /^lesson-(.*)\.png$/.exec(basename(picture))?.[1];
    const file = readdirSync(join(this.project, "data/lessons")).find((lesson) => lesson.endsWith(`-${name}.json`));
    const lesson = (file ? JSON.parse(this.read(`data/lessons/${file}`)) : {}) as { sliders?: { key: string }[] };
    return lesson.sliders?.map((slider) => slider.key) ?? [];
  }
}
