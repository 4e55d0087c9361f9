// The browser's own XML parser and style engine, for src/formats/web/xml.c. Nothing from a file ever
// becomes an HTML or an SVG element of the page.
import { append, bytesAt, encoder, functionAt, lend, rawTextAt, textAt, wordsAt, type Pointer } from "./module";

/** An element of an unknown namespace has no behaviour: it runs nothing and fetches nothing. */
const INERT = "urn:gaitpad";

// ---- Reading ----

/** DOMParser keeps no places, so the start tags are found again, in the same order. */
function* tagOffsets(source: string): Generator<number, undefined> {
  for (const tag of source.matchAll(/<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<[^!?/]/g))
    if (tag[0].length === 2) yield tag.index;
}

/** The desktop program ignores namespaces, so a prefix that was never declared is no fault. */
function declarePrefixes(source: string): string {
  const prefixes = new Set(
    Array.from(source.matchAll(/[<\s]([A-Za-z][\w-]{0,40}):[\w-]{1,80}[\s=/>]/g), (use) => use[1]),
  );
  return source.replace(/<!--[^]*?-->|(<[A-Za-z][^\s/>]*)([^>]*)>[^]*/g, (all, start?: string, rest?: string) => {
    if (!start) return all;
    const missing = [...prefixes].filter((name) => !/^xml(ns)?$/.test(name) && !rest?.includes(`xmlns:${name}`));
    return start + missing.map((name) => ` xmlns:${name}="urn:${name}"`).join("") + all.slice(start.length);
  });
}

export function dom_scan(
  text: Pointer,
  length: number,
  handlers: Pointer,
  context: Pointer,
  line: Pointer,
  cause: Pointer,
): boolean {
  const source = new TextDecoder().decode(bytesAt(text, length));
  const trimmed = source.trimStart();
  const inert = declarePrefixes(trimmed).replace(/http:\/\/www\.w3\.org\/(2000\/svg|1999\/xhtml)/g, INERT);
  const parsed = new DOMParser().parseFromString(inert, "application/xml");
  const complaint = parsed.querySelector("parsererror")?.textContent;
  if (complaint) {
    const skippedLines = source.slice(0, source.length - trimmed.length).split("\n").length - 1;
    wordsAt(line, 1)[0] = skippedLines + Number(/line (?:number )?(\d+)/i.exec(complaint)?.[1] ?? 1);
    append(cause, encoder.encode(/(?:column \d+|Parsing Error): (.*)/.exec(complaint)?.[1] ?? "it is malformed"));
    return false;
  }

  const [open, close, characters] = Array.from(wordsAt(handlers, 3), functionAt);
  const offsets = tagOffsets(rawTextAt(text, length));
  const tell = (node: Node): boolean => {
    if (node instanceof Text) {
      const bytes = encoder.encode(node.data);
      return lend((copy) => characters(context, copy(bytes), bytes.length)) !== 0;
    }
    if (!(node instanceof Element)) return true;
    return lend((copy) => {
      const name = copy(node.tagName);
      const attributes = Array.from(node.attributes).flatMap((a) => [copy(a.name), copy(a.value)]);
      if (!open(context, name, copy(Uint32Array.of(...attributes, 0)), offsets.next().value ?? length)) return false;
      for (let child = node.firstChild; child; child = child.nextSibling) if (!tell(child)) return false;
      return close(context, name) !== 0;
    });
  };
  return tell(parsed.documentElement);
}

// ---- Matching a style sheet ----

const PLAIN_NAME = /^(?!xml)[a-z_][\w.-]*$/i;

let copies: Element[] = [];
let parent: Element | null = null;

export function dom_open(name: Pointer): void {
  const element = document.createElementNS(INERT, PLAIN_NAME.test(textAt(name)) ? textAt(name) : "other");
  parent?.append(element);
  copies.push(element);
  parent = element;
}

export function dom_attribute(key: Pointer, value: Pointer): void {
  if (PLAIN_NAME.test(textAt(key))) parent?.setAttribute(textAt(key), textAt(value));
}

export function dom_close(): void {
  parent = parent?.parentElement ?? null;
}

/** Chromium matches no `.class` on an inert element. This form has the same precedence. */
function classesAsAttributes(css: string): string {
  return css.replace(/\[[^\]]*\]|\.((?:[-\w\u0080-\uffff]|\\.)+)/g, (all, name?: string) =>
    name ? `[class~="${name}"]` : all,
  );
}

export function dom_colours(css: Pointer, colours: Pointer): void {
  const host = document.createElement("div");
  const shadow = host.attachShadow({ mode: "closed" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(classesAsAttributes(textAt(css)));
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(copies[0]);
  host.hidden = true;
  document.body.append(host);
  const found = copies.map((element) => getComputedStyle(element).color.match(/\d+/g) ?? []);
  wordsAt(colours, found.length).set(found.map(([r, g, b]) => (Number(r) << 16) | (Number(g) << 8) | Number(b)));
  host.remove();
  copies = [];
}
