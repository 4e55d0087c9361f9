// A figure's buttons, sliders, pointer and keys. They are the browser's own controls, so a keyboard
// and a screen reader can use them.
import { ClickCounter, find, keyNamed, modifiersOf, onHold, type Key } from "../dom";
import { core, doublesAt, lend, textAt } from "../host/module";
import type { Player } from "./player";

/** These scroll the page or move its focus, so a figure never takes them. */
const PAGE_KEYS = /^( |Tab|ArrowUp|ArrowDown)$/;
/** With these it moves, so it plays. */
const MOVING_KEYS = /^(ArrowLeft|ArrowRight|[adwshxq])$/i;
const MESSAGE_SECONDS = 4;
/** Milliseconds between updates of the clock and the sliders while it plays. Each costs a layout. */
const UPDATE_INTERVAL = 100;

/** What a key does to a figure, or "". */
function describe(key: Key): string {
  const does = lend((copy) => core.figure_key_does(copy(key.key), copy(key.code), modifiersOf(key)));
  return does ? textAt(does) : "";
}

/** Even setting a property to what it already is can cost a layout. */
function set<T extends Element, K extends keyof T>(element: T, property: K, value: T[K]): void {
  if (element[property] !== value) element[property] = value;
}

const setText = (element: Element, text: string): void => set(element, "textContent", text);

export class Controls {
  /** Each brings one control up to date. */
  private readonly updates: (() => void)[] = [];
  private nextUpdate = 0;
  private readonly held = new Map<string, Key>();

  constructor(
    private readonly root: ShadowRoot,
    private readonly player: Player,
    description: string,
  ) {
    const canvas = find(root, "canvas", HTMLCanvasElement);
    canvas.ariaLabel = description;
    if (player.read((figure) => core.figure_one_leg(figure)))
      find(root, ".controls", HTMLElement).classList.add("one-leg");
    this.listenToPointer(canvas);
    this.listenToKeys(canvas);
    this.wireTime();
    this.wireMessages();
    for (const button of root.querySelectorAll<HTMLButtonElement>("button[value]")) this.wireKey(button, button.value);
    for (const name of this.listed("keys")) this.addKey(name);
    for (const entry of this.listed("sliders")) this.addSlider(entry);
    player.onDrawn = () => this.update();
    player.attach(canvas);
    this.update();
  }

  private update(): void {
    if (performance.now() < this.nextUpdate && !this.player.paused) return;
    this.nextUpdate = performance.now() + UPDATE_INTERVAL;
    this.updates.forEach((update) => update());
  }

  private listed(attribute: string): string[] {
    return this.player.host.getAttribute(attribute)?.match(/[^\s,]+/g) ?? [];
  }

  private addFrom(template: string): Element {
    const model = find(this.root, template, HTMLTemplateElement);
    const added = document.importNode(model.content.children[0], true);
    model.before(added);
    return added;
  }

  private wireTime(): void {
    const { player, root } = this;
    const play = find(root, ".play", HTMLButtonElement);
    const scrub = find(root, ".scrub", HTMLInputElement);
    const clock = find(root, ".clock", HTMLElement);
    play.onclick = () => player.setPaused(!player.paused);
    scrub.oninput = () => player.seek(scrub.valueAsNumber);
    find(root, ".reset", HTMLButtonElement).onclick = () => player.reset();
    this.updates.push(() => {
      const rate = player.read((figure) => core.figure_rate(figure)) ?? 1;
      for (const label of ["ariaLabel", "title"] as const) set(play, label, player.paused ? "Play" : "Pause");
      set(scrub, "max", String(player.end));
      scrub.valueAsNumber = player.time;
      setText(clock, `${rate < 1 ? `×${rate} ` : ""}${player.time.toFixed(1)} s`);
    });
  }

  private wireMessages(): void {
    const line = find(this.root, ".message", HTMLElement);
    let timer = 0;
    this.updates.push(() => {
      const message = this.player.read((figure) => textAt(core.figure_message(figure)));
      if (!message) return;
      setText(line, message);
      clearTimeout(timer);
      timer = window.setTimeout(() => setText(line, ""), 1000 * MESSAGE_SECONDS);
    });
  }

  // ---- Keys, and buttons that stand for them ----

  private press(key: Key): void {
    this.held.set(key.code, key);
    if (MOVING_KEYS.test(key.key)) this.player.setPaused(false);
    this.player.change(() => this.player.key(key, true));
  }

  private release(key: Key): void {
    this.held.delete(key.code);
    this.player.key(key, false);
  }

  private wireKey(button: HTMLButtonElement, name: string): void {
    const key = keyNamed(name);
    onHold(button, (down) => (down ? this.press(key) : this.release({ ...key, shiftKey: false })));
  }

  private addKey(name: string): void {
    const does = describe(keyNamed(name));
    if (!does) return console.warn("gaitpad: the key %s does nothing in a figure", name);
    const button = this.addFrom(".key") as HTMLButtonElement;
    setText(find(button, "kbd", HTMLElement), name);
    button.append(does.split(";")[0]);
    this.wireKey(button, name);
  }

  private listenToKeys(canvas: HTMLCanvasElement): void {
    canvas.onkeydown = (event) => {
      if (event.key === "Shift") return this.player.key(event, true);
      if (PAGE_KEYS.test(event.key) || !describe(event)) return;
      event.preventDefault();
      this.press(event);
    };
    canvas.onkeyup = (event) => this.release(event);
    canvas.onblur = () => this.held.forEach(({ key, code }) => this.release({ key, code }));
  }

  // ---- Sliders: "step.lift", or "step.lift=0..0.4" ----

  private addSlider(entry: string): void {
    const [key, range] = entry.split("=");
    const { player } = this;
    const found = player.read((figure) =>
      lend((copy) => {
        const span = copy(new Float64Array(3));
        const unit = core.figure_slider_span(figure, copy(key), span);
        return unit ? { unit: textAt(unit), span: Array.from(doublesAt(span, 3)) } : undefined;
      }),
    );
    if (!found) return console.warn("gaitpad: there is no slider for %s; name a setting that is a number", key);
    const [least, most] = range?.split("..").map(Number) ?? found.span;
    if (!(least < most)) return console.warn("gaitpad: %s has no range; write it as %s=0..1", entry, key);

    const row = this.addFrom(".slider");
    const input = find(row, "input", HTMLInputElement);
    const shown = find(row, ".value", HTMLElement);
    const step = found.span[2];
    const isSwitch = least === 0 && most === 1 && step === 1;
    const decimals = Math.max(0, -Math.round(Math.log10(step)));
    setText(find(row, "code", HTMLElement), key);
    Object.assign(input, isSwitch ? { type: "checkbox" } : { min: least, max: most, step }, { ariaLabel: key });
    input.oninput = () => {
      const value = isSwitch ? Number(input.checked) : input.valueAsNumber;
      player.change((figure) => lend((copy) => core.figure_slide(figure, copy(key), value)));
    };
    this.updates.push(() => {
      const value = player.read((figure) => lend((copy) => core.figure_slider(figure, copy(key)))) ?? NaN;
      if (isSwitch) return void (input.checked = value > 0);
      if (!input.matches(":active")) input.valueAsNumber = Number.isNaN(value) ? least : value;
      setText(shown, Number.isNaN(value) ? "auto" : `${value.toFixed(decimals)} ${found.unit}`);
    });
  }

  // ---- The pointer ----

  private listenToPointer(canvas: HTMLCanvasElement): void {
    const { player } = this;
    const clicks = new ClickCounter();
    let onHandle = false;
    const move = (event: PointerEvent): void => {
      if (!event.isPrimary) return;
      onHandle = Boolean(player.use((figure) => core.figure_move(figure, event.offsetX, event.offsetY)));
      canvas.classList.toggle("on-handle", onHandle);
    };
    const button = (event: PointerEvent, down: boolean): void =>
      player.change((figure) =>
        core.figure_button(figure, down, clicks.count, event.shiftKey, event.offsetX, event.offsetY),
      );

    canvas.onpointermove = move;
    canvas.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      clicks.press(event);
      move(event);
      player.use((figure) =>
        core.figure_button(figure, true, clicks.count, event.shiftKey, event.offsetX, event.offsetY),
      );
    };
    canvas.onpointerup = (event) => event.button === 0 && event.isPrimary && button(event, false);
    canvas.onpointercancel = canvas.onpointerleave = () => player.use((figure) => core.figure_leave(figure));
    // A finger scrolls the page, unless it sets off sideways or has landed on a foot.
    canvas.addEventListener("touchstart", (event) => onHandle && event.preventDefault(), { passive: false });
  }
}
