// The canvas that src/render/web/renderer.c draws on.
import { bytesAt, doublesAt, textAt, type Flag, type Pointer } from "./module";

type Context = CanvasRenderingContext2D;

const TURN = 2 * Math.PI;
const SANS = '"DejaVu Sans", system-ui, sans-serif';
const MONO = '"DejaVu Sans Mono", ui-monospace, Menlo, Consolas, monospace';
const MOST_REMEMBERED = 4096;

let screen: Context;
let offScreen: Context | undefined;
let ruler: Context | undefined;
let context: Context;
/** For each open group: what it is drawn on in the end, if it fades as one. */
const groups: ({ below: Context; opacity: number } | undefined)[] = [];
const layers: Context[] = [];
const colours = new Map<number, string>();
const widths = new Map<string, number>();

export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Context {
  const made = canvas.getContext("2d", settings);
  if (!made) throw new Error("this browser has no canvas to draw on");
  return made;
}

/** Frames go to this canvas from now on. */
export function showOn(target: Context): void {
  screen = target;
}

function remembered<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  let value = known.get(key);
  if (value === undefined) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, (value = make()));
  }
  return value;
}

function css(colour: number): string {
  return remembered(colours, colour, () => `#${(colour >>> 0).toString(16).padStart(8, "0")}`);
}

/** `face` is a typeface of draw/picture.h. */
function font(size: number, face: number): string {
  return `${face === 1 ? "bold " : ""}${size}px ${face === 2 ? MONO : SANS}`;
}

function clear(target: Context, width: number, height: number, transform: DOMMatrix): void {
  if (target.canvas.width !== width) target.canvas.width = width;
  if (target.canvas.height !== height) target.canvas.height = height;
  target.resetTransform();
  target.clearRect(0, 0, width, height);
  target.setTransform(transform);
  target.lineCap = target.lineJoin = "round";
  target.direction = "ltr";
  context = target;
}

export function canvas_begin(onScreen: Flag, width: number, height: number, density: number): void {
  const target = onScreen
    ? screen
    : (offScreen ??= contextOf(document.createElement("canvas"), { willReadFrequently: true }));
  clear(target, width, height, new DOMMatrix().scaleSelf(density));
}

export function canvas_begin_group(opacity: number): void {
  const below = context;
  below.save();
  if (opacity < 1) {
    const layer = (layers[groups.filter(Boolean).length] ??= contextOf(document.createElement("canvas")));
    clear(layer, below.canvas.width, below.canvas.height, below.getTransform());
  }
  groups.push(opacity < 1 ? { below, opacity } : undefined);
}

export function canvas_clip(x: number, y: number, width: number, height: number): void {
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

export function canvas_end_group(): void {
  const faded = groups.pop();
  if (faded) {
    const layer = context.canvas;
    context = faded.below;
    context.resetTransform();
    context.globalAlpha = faded.opacity;
    context.drawImage(layer, 0, 0);
  }
  context.restore();
}

export function canvas_capsule(
  ax: number,
  ay: number,
  radiusA: number,
  bx: number,
  by: number,
  radiusB: number,
  side: number,
  fill: number,
): void {
  const heading = Math.atan2(by - ay, bx - ax);
  context.fillStyle = css(fill);
  context.beginPath();
  context.arc(bx, by, Math.max(radiusB, 0), heading - side, heading + side);
  context.arc(ax, ay, Math.max(radiusA, 0), heading + side, heading - side + TURN);
  context.fill();
}

export function canvas_rect(x: number, y: number, width: number, height: number, corner: number, fill: number): void {
  context.fillStyle = css(fill);
  if (corner <= 0) return context.fillRect(x, y, width, height);
  context.beginPath();
  context.roundRect(x, y, width, height, corner);
  context.fill();
}

export function canvas_begin_path(): void {
  context.beginPath();
}

export function canvas_contour(points: Pointer, count: number): void {
  const xy = doublesAt(points, 2 * count);
  context.moveTo(xy[0], xy[1]);
  for (let i = 2; i < xy.length; i += 2) context.lineTo(xy[i], xy[i + 1]);
}

export function canvas_fill(fill: number): void {
  context.fillStyle = css(fill);
  context.fill("evenodd");
}

export function canvas_stroke(width: number, dash: number, gap: number, ink: number): void {
  context.strokeStyle = css(ink);
  context.lineWidth = width;
  context.setLineDash(dash > 0 ? [dash, gap] : []);
  context.stroke();
}

export function canvas_text(
  text: Pointer,
  left: number,
  baseline: number,
  size: number,
  face: number,
  ink: number,
): void {
  context.fillStyle = css(ink);
  context.font = font(size, face);
  context.fillText(textAt(text), left, baseline);
}

export function canvas_text_width(_renderer: Pointer, text: Pointer, size: number, face: number): number {
  const line = textAt(text);
  return remembered(widths, `${size} ${face} ${line}`, () => {
    ruler ??= contextOf(document.createElement("canvas"));
    ruler.font = font(size, face);
    return ruler.measureText(line).width;
  });
}

export function canvas_read(pixels: Pointer): void {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  bytesAt(pixels, data.length).set(data);
}
