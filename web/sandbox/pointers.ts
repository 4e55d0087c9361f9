// The mouse, a pen and fingers. One finger is the left button, or scrolls a list; two pan and zoom.
import { ClickCounter } from "../dom";
import { core } from "../host/module";

interface Point {
  x: number;
  y: number;
}

const MOVE = -1;
const LEFT = 0;
/** CSS pixels that a finger moves before it is known to be dragging, and not tapping or half of a pinch. */
const SLOP = 8;
/** In CSS pixels: a wheel's notch, the least that is taken for one, and what the C pans by for each. */
const NOTCH = 100;
const LEAST_NOTCH = 50;
const PANNED_PER_NOTCH = 24;

const placeOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

class Fingers {
  private readonly down = new Map<number, Point>();
  private gesture: "undecided" | "dragging" | "scrolling" | "pinching" = "undecided";
  private start: Point = { x: 0, y: 0 };
  private readonly clicks = new ClickCounter();

  press(event: PointerEvent): void {
    this.down.set(event.pointerId, placeOf(event));
    if (this.down.size > 1) {
      this.gesture = "pinching";
      this.pinch(this.grip());
    } else {
      this.gesture = "undecided";
      this.start = placeOf(event);
      this.clicks.press(event);
    }
  }

  move(event: PointerEvent): void {
    const from = this.down.get(event.pointerId);
    if (!from) return;
    const to = placeOf(event);
    const before = this.grip();
    this.down.set(event.pointerId, to);
    if (this.gesture === "undecided") this.decide(to);
    if (this.gesture === "dragging") core.sandbox_pointer(MOVE, false, 0, to.x, to.y);
    if (this.gesture === "scrolling") core.sandbox_swipe(this.start.x, this.start.y, 0, to.y - from.y, 1);
    if (this.gesture === "pinching" && this.down.size > 1) this.pinch(before);
  }

  release(event: PointerEvent): void {
    const last = this.down.get(event.pointerId);
    if (!last) return;
    if (event.type === "pointercancel") {
      this.gesture = "pinching";
      this.pinch(this.grip());
    }
    if (this.gesture === "undecided") this.beginDrag();
    if (this.gesture === "dragging") core.sandbox_pointer(LEFT, false, this.clicks.count, last.x, last.y);
    this.down.delete(event.pointerId);
    if (this.down.size === 0) core.sandbox_leave();
  }

  private decide(at: Point): void {
    const across = Math.abs(at.x - this.start.x);
    const along = Math.abs(at.y - this.start.y);
    if (Math.hypot(across, along) < SLOP) return;
    if (along > across && core.sandbox_covers(this.start.x, this.start.y)) this.gesture = "scrolling";
    else this.beginDrag();
  }

  private beginDrag(): void {
    this.gesture = "dragging";
    core.sandbox_pointer(LEFT, true, this.clicks.count, this.start.x, this.start.y);
  }

  /** The middle of the first two fingers, and how far apart they are. */
  private grip(): Point & { span: number } {
    const [a, b = a] = this.down.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.max(Math.hypot(a.x - b.x, a.y - b.y), SLOP) };
  }

  /** Any swipe also takes back a stroke that the first finger had begun. */
  private pinch(before: Point & { span: number }): void {
    const now = this.grip();
    core.sandbox_swipe(now.x, now.y, now.x - before.x, now.y - before.y, now.span / before.span);
  }
}

function scroll(event: WheelEvent): void {
  event.preventDefault();
  const { deltaX, deltaY } = event;
  const turned = deltaX || deltaY; // Shift makes a wheel scroll sideways
  const notched =
    event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ||
    ((deltaX === 0 || event.shiftKey) &&
      Number.isInteger(turned * devicePixelRatio) &&
      Math.abs(turned) >= LEAST_NOTCH);
  if (notched) core.sandbox_scroll(0, -Math.sign(turned) * Math.max(1, Math.round(Math.abs(turned) / NOTCH)));
  else if (event.ctrlKey)
    core.sandbox_swipe(event.offsetX, event.offsetY, 0, 0, Math.exp(-deltaY / NOTCH)); // a touchpad's pinch
  else core.sandbox_scroll(deltaX / PANNED_PER_NOTCH, -deltaY / PANNED_PER_NOTCH);
}

export function listenToPointers(canvas: HTMLCanvasElement, actNow: () => void): void {
  const fingers = new Fingers();
  const clicks = new ClickCounter();
  const isFinger = (event: PointerEvent): boolean => event.pointerType === "touch";
  const send = (event: PointerEvent, down: boolean): void =>
    core.sandbox_pointer(event.button, down, clicks.count, event.offsetX, event.offsetY);

  core.sandbox_set_touch(matchMedia("(pointer: coarse)").matches);
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    core.sandbox_set_touch(isFinger(event));
    if (isFinger(event)) return fingers.press(event);
    clicks.press(event);
    send(event, true);
  };
  canvas.onpointermove = (event) => {
    if (isFinger(event)) return fingers.move(event);
    // A second button is told of as a move.
    const BUTTON_BITS = [1, 4, 2];
    send(event, (event.buttons & BUTTON_BITS[event.button]) !== 0);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (isFinger(event)) fingers.release(event);
    else core.sandbox_pointer(Math.max(event.button, LEFT), false, clicks.count, event.offsetX, event.offsetY);
    actNow();
  };
  canvas.onpointerleave = () => core.sandbox_leave();
  canvas.onmousedown = (event) => {
    event.preventDefault(); // or it would take the focus from the field that is typed in
    window.focus();
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", scroll, { passive: false });
}
