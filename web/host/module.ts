// What the C exports (src/web), and reading and writing its memory.

export type Pointer = number;
/** A C bool is 0 or 1 on its way here. */
export type Flag = number;

export interface Core {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
  buffer_extend(buffer: Pointer, count: number): Pointer;
  file_size_limit(): number;

  sandbox_start(dark: boolean): Pointer;
  sandbox_turn(): Pointer;
  sandbox_report(problem: Pointer): void;
  sandbox_open_link(path: Pointer): void;
  sandbox_open_lesson(name: Pointer): void;
  sandbox_keep(): Pointer;
  sandbox_resume(folder: Pointer): Flag;
  sandbox_has_events(): Flag;
  sandbox_covers(x: number, y: number): Flag;
  sandbox_set_touch(touch: boolean): void;
  sandbox_pointer(button: number, down: boolean, clicks: number, x: number, y: number): void;
  sandbox_leave(): void;
  sandbox_scroll(right: number, up: number): void;
  sandbox_swipe(x: number, y: number, right: number, down: number, spread: number): void;
  sandbox_key(key: Pointer, code: Pointer, modifiers: number, down: boolean, repeat: boolean): Flag;
  sandbox_text(text: Pointer, composing: boolean): void;
  sandbox_drop(path: Pointer): void;
  sandbox_resized(): void;

  figure_open(path: Pointer): Pointer;
  figure_failure(): Pointer;
  figure_close(figure: Pointer): void;
  figure_one_leg(figure: Pointer): Flag;
  figure_frame(figure: Pointer, seconds: number, width: number, height: number, pixelRatio: number): Flag;
  figure_set_dark(figure: Pointer, dark: boolean): void;
  figure_message(figure: Pointer): Pointer;
  figure_moment(figure: Pointer): number;
  figure_time(figure: Pointer): number;
  figure_rate(figure: Pointer): number;
  figure_paused(figure: Pointer): Flag;
  figure_set_paused(figure: Pointer, paused: boolean): void;
  figure_seek(figure: Pointer, time: number): void;
  figure_move(figure: Pointer, x: number, y: number): Flag;
  figure_button(figure: Pointer, down: boolean, clicks: number, shift: boolean, x: number, y: number): void;
  figure_leave(figure: Pointer): void;
  figure_key_does(key: Pointer, code: Pointer, modifiers: number): Pointer;
  figure_key(figure: Pointer, key: Pointer, code: Pointer, modifiers: number, down: boolean, repeat: boolean): void;
  figure_slider_span(figure: Pointer, key: Pointer, span: Pointer): Pointer;
  figure_slider(figure: Pointer, key: Pointer): number;
  figure_slide(figure: Pointer, key: Pointer, value: number): void;
}

export let core: Core;

export function setCore(exports: WebAssembly.Exports): void {
  core = exports as unknown as Core;
}

export const POINTER_BYTES = 4;
export const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

// A view of the memory lasts only until C next allocates, since the memory may then move.

export function bytesAt(at: Pointer, size: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(core.memory.buffer, at, size);
}

export function wordsAt(at: Pointer, count: number): Uint32Array {
  return new Uint32Array(core.memory.buffer, at, count);
}

export function doublesAt(at: Pointer, count: number): Float64Array {
  return new Float64Array(core.memory.buffer, at, count);
}

export function textAt(at: Pointer): string {
  const rest = new Uint8Array(core.memory.buffer, at);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

/** A character for each byte, so that its offsets are the C's. Only ASCII keeps its meaning. */
export function rawTextAt(at: Pointer, size: number): string {
  return new TextDecoder("latin1").decode(bytesAt(at, size));
}

/** Adds to a `buffer`. If memory runs out, the buffer knows. */
export function append(buffer: Pointer, bytes: Uint8Array): boolean {
  const at = core.buffer_extend(buffer, bytes.length);
  if (at) bytesAt(at, bytes.length).set(bytes);
  return at !== 0;
}

/** Copies data, with a zero byte after it, for as long as `use` runs. */
export function lend<T>(use: (copy: (data: string | ArrayBufferView) => Pointer) => T): T {
  const blocks: Pointer[] = [];
  try {
    return use((data) => {
      const bytes =
        typeof data === "string" ? encoder.encode(data) : new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
      const block = core.malloc(bytes.length + 1);
      if (!block) throw new RangeError("there is not enough memory");
      blocks.push(block);
      bytesAt(block, bytes.length).set(bytes);
      bytesAt(block + bytes.length, 1)[0] = 0;
      return block;
    });
  } finally {
    blocks.forEach((block) => core.free(block));
  }
}

export function functionAt(pointer: Pointer): (...values: number[]) => Flag {
  return core.__indirect_function_table.get(pointer) as (...values: number[]) => Flag;
}
