// Clipper2, for src/formats/web/booleans.c.
// Its index would bring offsetting and triangulation along too.
import { ClipType, FillRule, type Path64, type Paths64 } from "clipper2-ts/dist/Core.js";
import { Clipper64, PolyTree64, type PolyPath64 } from "clipper2-ts/dist/Engine.js";
import { doublesAt, functionAt, lend, type Flag, type Pointer } from "./module";

const enum Ring {
  Outline,
  Hole,
  Line,
}

/** Clipper2 works in whole numbers. The greatest coordinate becomes about 2 to this power. */
const BITS = 32;

interface Outlines {
  closed: Paths64;
  open: Paths64;
}

let scale = 1;
let given: Outlines = { closed: [], open: [] };
let uncovered = given;
let area: Paths64 = [];
/** Shapes that are yet to be added to the area, or cut from it: many at once is far quicker. */
let batch = { cuts: false, paths: [] as Paths64 };

function takeGiven(): Outlines {
  const taken = given;
  given = { closed: [], open: [] };
  return taken;
}

function clipperOf(subject: Outlines, clip: Paths64): Clipper64 {
  const clipper = new Clipper64();
  clipper.addSubject(subject.closed);
  clipper.addOpenSubject(subject.open);
  clipper.addClip(clip);
  return clipper;
}

function combine(how: ClipType, rule: FillRule, subject: Outlines, clip: Paths64): Outlines {
  const result: Outlines = { closed: [], open: [] };
  clipperOf(subject, clip).execute(how, rule, result.closed, result.open);
  return result;
}

function finishBatch(): Paths64 {
  const how = batch.cuts ? ClipType.Difference : ClipType.Union;
  if (batch.paths.length > 0) area = combine(how, FillRule.NonZero, { closed: area, open: [] }, batch.paths).closed;
  batch.paths = [];
  return area;
}

export function clipper_begin(reach: number): void {
  scale = 2 ** (BITS - Math.ceil(Math.log2(reach || 1)));
  area = [];
  batch = { cuts: false, paths: [] };
}

export function clipper_ring(points: Pointer, count: number, closed: Flag): void {
  const xy = doublesAt(points, 2 * count).map((value) => Math.round(value * scale));
  (closed ? given.closed : given.open).push(
    Array.from({ length: count }, (_, i) => ({ x: xy[2 * i], y: xy[2 * i + 1] })),
  );
}

export function clipper_paint(nonzero: Flag, cuts: Flag): void {
  if (batch.cuts !== Boolean(cuts)) finishBatch();
  batch.cuts = Boolean(cuts);
  const filled = combine(ClipType.Union, nonzero ? FillRule.NonZero : FillRule.EvenOdd, takeGiven(), []);
  for (const path of filled.closed) batch.paths.push(path);
}

export function clipper_covers(): boolean {
  uncovered = takeGiven();
  const outside = combine(ClipType.Difference, FillRule.EvenOdd, uncovered, finishBatch());
  return outside.closed.length + outside.open.length === 0;
}

export function clipper_result(wholeArea: Flag, listener: Pointer, context: Pointer): boolean {
  const tree = new PolyTree64();
  const lines: Paths64 = [];
  if (wholeArea) clipperOf({ closed: finishBatch(), open: [] }, []).execute(ClipType.Union, FillRule.NonZero, tree);
  else clipperOf(uncovered, area).execute(ClipType.Intersection, FillRule.EvenOdd, tree, lines);

  const tell = (role: Ring, path: Path64 | null): boolean => {
    const xy = Float64Array.from((path ?? []).flatMap(({ x, y }) => [x / scale, y / scale]));
    return lend((copy) => functionAt(listener)(context, role, copy(xy), xy.length / 2)) !== 0;
  };
  const children = (node: PolyPath64): PolyPath64[] => Array.from({ length: node.count }, (_, i) => node.child(i));
  const tellSolids = (around: PolyPath64): boolean =>
    children(around).every(
      (solid) =>
        tell(Ring.Outline, solid.poly) &&
        children(solid).every((hole) => tell(Ring.Hole, hole.poly)) &&
        children(solid).every(tellSolids),
    );
  return tellSolids(tree) && lines.every((line) => tell(Ring.Line, line));
}
