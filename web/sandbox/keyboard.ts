// Keys, typed text, and the buttons that stand in for keys on a touch screen.
import { find, keyNamed, modifiersOf, onHold, type Key } from "../dom";
import { core, lend } from "../host/module";

const EDITING_KEYS = /^(Backspace|Delete|Enter|Escape|Tab|Home|End|Arrow.*|F\d+)$/;
/** The field always holds this, or a phone would have nothing to delete and send no Backspace. */
const FILLER = " ";

export class Keyboard {
  private readonly held = new Map<string, Key>();
  /** Unseen. It has the focus while text is typed, which brings input methods, pasting, and a phone's keyboard. */
  private readonly field: HTMLInputElement;
  private typing = false;

  constructor(root: ShadowRoot, actNow: () => void) {
    this.field = find(root, ".typing", HTMLInputElement);
    addEventListener("keydown", (event) => {
      if (this.keyDown(event)) event.preventDefault();
      if (event.ctrlKey || event.metaKey) actNow();
    });
    addEventListener("keyup", (event) => {
      this.send(event, false);
      if (event.key === "Meta") this.releaseAll(); // macOS tells of no key that came up under it
    });
    addEventListener("blur", () => this.releaseAll());
    this.field.oninput = (event) => this.takeText(event instanceof InputEvent && event.isComposing);
    this.field.addEventListener("compositionend", () => this.takeText(false));
    this.listenToPad(root);
  }

  setTyping(typing: boolean, x: number, y: number): void {
    if (typing) this.field.style.translate = `${x}px ${y}px`;
    if (typing && !this.field.matches(":focus")) {
      this.field.value = FILLER;
      this.field.focus({ preventScroll: true });
    } else if (!typing && this.typing) {
      this.field.blur();
    }
    this.typing = typing;
  }

  /** True if the sandbox has a use for it. */
  private send(key: Key, down: boolean): boolean {
    if (down) this.held.set(key.code, key);
    else this.held.delete(key.code);
    const repeat = key.repeat ?? false;
    return lend((copy) => core.sandbox_key(copy(key.key), copy(key.code), modifiersOf(key), down, repeat)) !== 0;
  }

  private releaseAll(): void {
    for (const { key, code } of this.held.values()) this.send({ key, code }, false);
  }

  /** True if the browser should do nothing more with it. */
  private keyDown(event: KeyboardEvent): boolean {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (event.isComposing || (this.typing && shortcut && event.key.toLowerCase() === "v")) return false;
    if (event.key === "Tab" && event.shiftKey) return false; // the way out of the page
    const used = this.send(event, true);
    return this.typing ? shortcut || EDITING_KEYS.test(event.key) : used;
  }

  private takeText(composing: boolean): void {
    const { value } = this.field;
    if (!value) for (const down of [true, false]) this.send(keyNamed("Backspace"), down);
    const text = value.slice(FILLER.length);
    if (text || composing) lend((copy) => core.sandbox_text(copy(text), composing));
    if (!composing) this.field.value = FILLER;
  }

  private listenToPad(root: ShadowRoot): void {
    const run = find(root, ".run", HTMLButtonElement);
    const running = (): boolean => run.ariaPressed === "true";
    const pressed = new Set<string>();
    run.onpointerdown = () => {
      run.ariaPressed = String(!running());
      this.send({ key: "Shift", code: "", shiftKey: running() && pressed.size > 0 }, false);
    };
    for (const button of root.querySelectorAll<HTMLButtonElement>("button[value]"))
      onHold(button, (down) => {
        if (down) pressed.add(button.value);
        else pressed.delete(button.value);
        this.send({ ...keyNamed(button.value), shiftKey: running() && pressed.size > 0 }, down);
      });
  }
}
