// <gait-sandbox>: the whole sandbox, as the one window of its page.
import { fillShadow, find, messageOf, watchSize } from "../dom";
import { contextOf, showOn } from "../host/canvas";
import { load } from "../host/load";
import { core, textAt, type Pointer } from "../host/module";
import { setWindow } from "../host/page";
import { lookAtLocks } from "../host/store";
import { listenForFiles } from "./files";
import { Keyboard } from "./keyboard";
import { share, startSession } from "./link";
import { listenToPointers } from "./pointers";
import css from "./sandbox.css";
import markup from "./sandbox.html";

/** Each click takes a frame to press and a frame to release. */
const MOST_TURNS_AT_ONCE = 4;

function check(failure: Pointer): void {
  if (failure) throw new Error(textAt(failure));
}

export class Sandbox extends HTMLElement {
  connectedCallback(): void {
    if (!this.shadowRoot) this.start().catch((error: unknown) => this.stop(error));
  }

  private async start(): Promise<void> {
    const root = fillShadow(this, markup, css);
    const canvas = find(root, "canvas", HTMLCanvasElement);
    const picker = find(root, "[type=file]", HTMLInputElement);
    const context = contextOf(canvas, { alpha: false });
    await Promise.all([load(), lookAtLocks()]);

    const turn = (): void => {
      showOn(context);
      check(core.sandbox_turn());
    };
    // A browser opens a dialog, the clipboard or a phone's keyboard only while it handles an event.
    const actNow = (): void => {
      for (let i = 0; i < MOST_TURNS_AT_ONCE && core.sandbox_has_events(); i++) turn();
    };
    const loop = (): void => {
      try {
        turn();
        requestAnimationFrame(loop);
      } catch (error) {
        this.stop(error);
      }
    };

    let size = { width: 0, height: 0 };
    await new Promise<void>((measured) =>
      watchSize(canvas, (width, height) => {
        size = { width, height };
        core.sandbox_resized();
        measured();
      }),
    );
    const keyboard = new Keyboard(root, actNow);
    setWindow({
      canvas,
      size: () => size,
      setTyping: (typing, x, y) => keyboard.setTyping(typing, x, y),
      askForFile: () => picker.click(),
      share,
    });
    check(core.sandbox_start(matchMedia("(prefers-color-scheme: dark)").matches));
    listenToPointers(canvas, actNow);
    listenForFiles(this, picker);
    startSession();
    loop();
    this.toggleAttribute("ready", true);
  }

  private stop(error: unknown): void {
    console.error(error);
    this.toggleAttribute("ready", false);
    this.textContent = `gaitpad has stopped: ${messageOf(error)}. Reload the page to start it again.`;
  }
}
