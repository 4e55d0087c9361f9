// One figure of src/web/figure.c, and when to draw it.
import { modifiersOf, watchSize, type Key } from "../dom";
import { contextOf, showOn } from "../host/canvas";
import { core, lend, textAt, type Pointer } from "../host/module";
import { putFile } from "../host/store";

/** Seconds. After a stall, time slows instead of leaping. */
const LONGEST_FRAME = 0.1;
/** Seconds that it plays on after the picture's moment, before it starts again. */
const USUAL_SECONDS = 20;
const MOST_PIXELS = 8192; // along a side, as in draw/picture.h

export class Player {
  /** Called after each frame. */
  onDrawn?: () => void;
  /** The latest time that can be scrubbed to. */
  end = 0;

  private figure: Pointer = 0;
  private context?: CanvasRenderingContext2D;
  private size = { width: 0, height: 0 };
  private inSight = false;
  private request = 0;
  private lastFrame?: number;
  /** Once the reader has changed something, it no longer starts again by itself. */
  private changed = false;
  private readonly observers: { disconnect(): void }[] = [];
  private readonly closing = new AbortController();
  private readonly dark = matchMedia("(prefers-color-scheme: dark)");
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(
    private readonly name: string,
    private readonly png: Uint8Array<ArrayBuffer>,
    readonly host: HTMLElement,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.open(this.calm.matches || host.hasAttribute("paused"));
    const { signal } = this.closing;
    this.dark.addEventListener("change", () => this.applyTheme(), { signal });
    this.calm.addEventListener("change", () => this.calm.matches && this.setPaused(true), { signal });
  }

  /** It draws only while the canvas is on the screen. */
  attach(canvas: HTMLCanvasElement): void {
    this.context = contextOf(canvas);
    const sight = new IntersectionObserver((entries) => {
      this.inSight = entries[entries.length - 1].isIntersecting;
      this.redraw();
    });
    sight.observe(canvas);
    const size = watchSize(canvas, (width, height) => {
      this.size = { width: Math.min(width, MOST_PIXELS), height: Math.min(height, MOST_PIXELS) };
      this.redraw();
    });
    this.observers.push(sight, size);
  }

  close(): void {
    this.closing.abort();
    this.observers.forEach((observer) => observer.disconnect());
    cancelAnimationFrame(this.request);
    core.figure_close(this.figure);
    this.figure = 0;
  }

  /** Calls into the figure, which may then look different. */
  use<T>(action: (figure: Pointer) => T): T | undefined {
    this.redraw();
    return this.read(action);
  }

  /** The same, for what the reader does to the scene. */
  change(action: (figure: Pointer) => void): void {
    this.changed = true;
    this.use(action);
  }

  /** Events may still come from controls that have just been removed. */
  read<T>(action: (figure: Pointer) => T): T | undefined {
    return this.figure ? action(this.figure) : undefined;
  }

  get time(): number {
    return this.read((figure) => core.figure_time(figure)) ?? 0;
  }

  get paused(): boolean {
    return this.read((figure) => core.figure_paused(figure)) !== 0;
  }

  setPaused(paused: boolean): void {
    this.use((figure) => core.figure_set_paused(figure, paused));
  }

  seek(time: number): void {
    this.use((figure) => core.figure_seek(figure, time));
  }

  reset(): void {
    this.open(this.paused);
  }

  key(key: Key, down: boolean): void {
    this.use((figure) =>
      lend((copy) =>
        core.figure_key(figure, copy(key.key), copy(key.code), modifiersOf(key), down, key.repeat ?? false),
      ),
    );
  }

  private open(paused: boolean): void {
    putFile(this.name, this.png);
    const opened = lend((copy) => core.figure_open(copy(this.name)));
    if (!opened) throw new Error(textAt(core.figure_failure()));
    if (this.figure) core.figure_close(this.figure);
    this.figure = opened;
    this.changed = false;
    const seconds = Number(this.host.getAttribute("seconds"));
    this.end = core.figure_moment(opened) + (seconds > 0 && Number.isFinite(seconds) ? seconds : USUAL_SECONDS);
    this.applyTheme();
    this.setPaused(paused);
  }

  private applyTheme(): void {
    const theme = this.host.getAttribute("theme");
    if (theme)
      this.use((figure) => core.figure_set_dark(figure, theme === "auto" ? this.dark.matches : theme === "dark"));
  }

  private redraw(): void {
    if (!this.request && this.figure && this.inSight) this.request = requestAnimationFrame((now) => this.frame(now));
  }

  private frame(now: number): void {
    const seconds = Math.min((now - (this.lastFrame ?? now)) / 1000, LONGEST_FRAME);
    const { width, height } = this.size;
    this.request = 0;
    this.lastFrame = undefined;
    if (!this.context || width < 1 || height < 1) return;
    try {
      if (this.time >= this.end && !this.changed && !this.paused) {
        this.seek(0);
        this.setPaused(false);
      }
      showOn(this.context);
      if (core.figure_frame(this.figure, seconds, width, height, devicePixelRatio) && this.inSight) {
        this.lastFrame = now;
        this.redraw();
      }
      if (this.changed) this.end = Math.max(this.end, this.time);
      this.onDrawn?.();
    } catch (error) {
      this.onFailure(error);
    }
  }
}
