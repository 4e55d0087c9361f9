// The clock, the console, the clipboard and the window of src/platform. The window is the sandbox's
// element; a figure has none.
import { core, doublesAt, lend, textAt, wordsAt, type Flag, type Pointer } from "./module";
import { findFile } from "./store";

export interface PageWindow {
  canvas: HTMLCanvasElement;
  /** In the screen's own pixels. */
  size(): { width: number; height: number };
  setTyping(typing: boolean, x: number, y: number): void;
  askForFile(): void;
  share(sceneText: string): boolean;
}

/** In the order of platform/window.h. */
const CURSORS = ["default", "crosshair", "grab", "move"];

let shown: PageWindow;

export function setWindow(page: PageWindow): void {
  shown = page;
}

/** Shows a problem in the sandbox. */
export function report(problem: string): void {
  lend((copy) => core.sandbox_report(copy(problem)));
}

export function clock_seconds(): number {
  return performance.now() / 1000;
}

export function page_time_zone(date: number): number {
  return -60 * new Date(1000 * date).getTimezoneOffset();
}

export function console_say(line: Pointer): void {
  console.warn("gaitpad: %s", textAt(line));
}

export function page_size(width: Pointer, height: Pointer, pixelRatio: Pointer): void {
  wordsAt(width, 1)[0] = shown.size().width;
  wordsAt(height, 1)[0] = shown.size().height;
  doublesAt(pixelRatio, 1)[0] = devicePixelRatio;
}

export function page_set_typing(typing: Flag, x: number, y: number): void {
  shown.setTyping(typing !== 0, x, y);
}

export function window_set_title(title: Pointer): void {
  if (document.title !== textAt(title)) document.title = textAt(title);
}

export function window_set_cursor(shape: number): void {
  shown.canvas.style.cursor = CURSORS[shape];
}

export function window_toggle_full_screen(): void {
  void attempt(
    () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
    "This browser does not allow the full screen here",
  );
}

export function browser_ask_for_file(): void {
  shown.askForFile();
}

export function browser_show_tutorial(): void {
  open(new URL("tutorial.html", import.meta.url));
}

export function browser_share(sceneText: Pointer): boolean {
  return shown.share(textAt(sceneText));
}

/** For what a browser may lack, or refuse only later. */
export async function attempt(action: () => Promise<void>, problem: string): Promise<void> {
  try {
    await Promise.resolve().then(action);
  } catch {
    report(problem);
  }
}

export function clipboard_set_text(at: Pointer): void {
  const text = textAt(at);
  void attempt(() => navigator.clipboard.writeText(text), "This browser does not allow copying here");
}

export function page_copy_picture(path: Pointer): void {
  const picture = new Blob([findFile(textAt(path))?.read() ?? ""], { type: "image/png" });
  void attempt(
    () => navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]),
    "This browser does not allow copying a picture here. Save it instead.",
  );
}
