// What the two elements share.

export interface Key {
  key: string;
  code: string;
  shiftKey?: boolean;
  ctrlKey?: boolean;
  metaKey?: boolean;
  altKey?: boolean;
  repeat?: boolean;
}

/** As in platform/events.h. */
export function modifiersOf(key: Key): number {
  return (key.shiftKey ? 1 : 0) | (key.ctrlKey || key.metaKey ? 2 : 0) | (key.altKey ? 4 : 0);
}

/** "B", "[" or "Shift+F", as a US keyboard would send it. */
export function keyNamed(name: string): Key {
  const key = name.replace(/^Shift\+/, "");
  const code = /^\d$/.test(key) ? `Digit${key}` : /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key;
  return { key, code, shiftKey: key !== name };
}

/** The markup is always this project's own, never a file's. */
export function fillShadow(host: HTMLElement, markup: string, css: string): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  root.innerHTML = markup;
  return root;
}

export function find<T extends Element>(root: ParentNode, selector: string, kind: new () => T): T {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new TypeError(`there is no ${selector}`);
  return found;
}

/** A button that acts for as long as a pointer or a key holds it down. */
export function onHold(button: HTMLElement, act: (down: boolean) => void): void {
  let held = false;
  const set = (down: boolean): void => {
    if (down === held) return;
    held = down;
    button.classList.toggle("held", down);
    act(down);
  };
  button.onpointerdown = (event) => {
    button.setPointerCapture(event.pointerId);
    set(true);
  };
  button.onlostpointercapture = button.onblur = () => set(false);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onkeydown = button.onkeyup = (event) => {
    if (event.key === " " || event.key === "Enter") set(event.type === "keydown");
  };
}

/** Tells the canvas's size in the screen's own pixels, now and whenever it changes. */
export function watchSize(canvas: HTMLElement, tell: (width: number, height: number) => void): ResizeObserver {
  const observer = new ResizeObserver(([{ contentRect }]) =>
    tell(Math.round(contentRect.width * devicePixelRatio), Math.round(contentRect.height * devicePixelRatio)),
  );
  const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype; // so a change of screen counts
  observer.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  return observer;
}

/** Counts the presses of a double click, which a PointerEvent does not. */
export class ClickCounter {
  static readonly MILLISECONDS = 400;
  static readonly PIXELS = 12;
  count = 0;
  private last?: PointerEvent;

  press(event: PointerEvent): number {
    const { last } = this;
    const again =
      last !== undefined &&
      event.timeStamp - last.timeStamp < ClickCounter.MILLISECONDS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < ClickCounter.PIXELS;
    this.last = event;
    return (this.count = again ? this.count + 1 : 1);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
