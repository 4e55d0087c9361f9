// Named bytes, for src/platform/web/file.c. The path says where they live:
//
//   /state/...      in localStorage, shared by the site's pages and kept over a reload
//   /clipboard/...  in memory
//   any other       in memory, and downloaded when it is saved. It goes by its last part alone, so a
//                   map finds a tileset that was opened with it, whatever folder it names.
import { deflate, inflate } from "pako";
import { append, bytesAt, encoder, textAt, type Pointer } from "./module";

interface Stored {
  size: number;
  modified: number;
  read(): Uint8Array<ArrayBuffer>;
}

const MISSING = -1;
const FOLDER = -2;
const KEY_PREFIX = "gaitpad:";
const DOWNLOAD_SECONDS = 60; // for the browser to read a file that it has been handed

const inMemory = new Map<string, Stored>();

const isState = (path: string): boolean => path.startsWith("/state/");
const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** A browser that has storage turned off throws, as does one whose storage is full. */
export function orElse<T>(fallback: T, attempt: () => T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

function stateUnder(folder: string): string[] {
  const prefix = `${KEY_PREFIX}${folder}/`;
  const keys = orElse([], () => Object.keys(localStorage));
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

export function findFile(path: string): Stored | undefined {
  if (!isState(path)) return inMemory.get(baseName(path));
  const [size, modified, packed] = orElse(null, () => localStorage.getItem(KEY_PREFIX + path))?.split(" ") ?? [];
  const read = (): Uint8Array<ArrayBuffer> =>
    new Uint8Array(orElse([] as ArrayLike<number>, () => inflate(fromBase64(packed))));
  return packed ? { size: Number(size), modified: Number(modified), read } : undefined;
}

/** A file that is too large to read is given by its size alone. */
export function putFile(path: string, bytes: Uint8Array<ArrayBuffer>, size = bytes.length): void {
  inMemory.set(baseName(path), { size, modified: Date.now(), read: () => bytes });
}

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000 * DOWNLOAD_SECONDS);
}

export function store_size(path: Pointer): number {
  return findFile(textAt(path))?.size ?? (stateUnder(textAt(path)).length > 0 ? FOLDER : MISSING);
}

export function store_modified(path: Pointer): number {
  return findFile(textAt(path))?.modified ?? 0;
}

export function store_read(path: Pointer, out: Pointer): void {
  append(out, findFile(textAt(path))?.read() ?? new Uint8Array());
}

export function store_write(pathAt: Pointer, at: Pointer, size: number): boolean {
  const path = textAt(pathAt);
  const bytes = bytesAt(at, size).slice();
  if (isState(path))
    return orElse(false, () => {
      localStorage.setItem(KEY_PREFIX + path, `${size} ${Date.now()} ${toBase64(deflate(bytes, { level: 1 }))}`);
      return true;
    });
  putFile(path, bytes);
  if (!path.startsWith("/clipboard/")) download(baseName(path), bytes);
  return true;
}

export function store_list(path: Pointer, out: Pointer): number {
  const folder = textAt(path);
  const names = new Set(isState(folder) ? stateUnder(folder).map((rest) => rest.split("/")[0]) : inMemory.keys());
  for (const name of [...names].sort()) append(out, encoder.encode(`${name}\0`));
  return names.size;
}

export function store_remove(pathAt: Pointer): void {
  const path = textAt(pathAt);
  if (!isState(path)) return void inMemory.delete(baseName(path));
  for (const inner of [path, ...stateUnder(path).map((rest) => `${path}/${rest}`)])
    orElse(undefined, () => localStorage.removeItem(KEY_PREFIX + inner));
}

export function random_bits(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

// ---- Locks. A Web Lock is released however its page ends, but it is granted only later, and only
// over HTTPS or on localhost. So a lock counts as taken at once, unless another page was last seen
// to hold it. ----

const manager = (): LockManager | undefined => navigator.locks;
const held = new Map<number, { name: string; release?: () => void }>();
let heldElsewhere = new Set<string | undefined>();
let lastHandle = 0;

const heldHere = (): string[] => Array.from(held.values(), (lock) => lock.name);

export async function lookAtLocks(): Promise<void> {
  const before = heldHere();
  const seen = await manager()
    ?.query()
    .catch(() => undefined);
  heldElsewhere = new Set(seen?.held?.map((lock) => lock.name));
  for (const name of [...before, ...heldHere()]) heldElsewhere.delete(name);
}

export function store_lock(path: Pointer): number {
  const name = KEY_PREFIX + textAt(path);
  if (heldElsewhere.has(name) || heldHere().includes(name)) return 0;
  const handle = ++lastHandle;
  held.set(handle, { name });
  const hold = (): Promise<void> =>
    new Promise((release) => (held.has(handle) ? held.set(handle, { name, release }) : release()));
  // Most locks are given back at once, and need never be asked for.
  queueMicrotask(() => {
    if (held.has(handle))
      manager()
        ?.request(name, hold)
        .catch(() => undefined);
  });
  return handle;
}

export function store_unlock(handle: number): void {
  held.get(handle)?.release?.();
  held.delete(handle);
}
