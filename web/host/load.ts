// Starts the module. Each function that the C leaves undefined is found by its name in these files.
import * as canvas from "./canvas";
import * as clipper from "./clipper";
import * as json from "./json";
import { core, setCore, type Pointer } from "./module";
import * as packing from "./packing";
import * as page from "./page";
import * as store from "./store";
import * as xml from "./xml";

const NOT_SUPPORTED = 58;
const NANOSECONDS_PER_MILLISECOND = 1000000n;

/** Of the C library's own calls, only the date is ever made. */
const wasi = {
  clock_time_get(_clock: number, _precision: bigint, time: Pointer): number {
    new DataView(core.memory.buffer).setBigUint64(time, BigInt(Date.now()) * NANOSECONDS_PER_MILLISECOND, true);
    return 0;
  },
  fd_close: () => NOT_SUPPORTED,
  fd_seek: () => NOT_SUPPORTED,
  fd_write: () => NOT_SUPPORTED,
};

export async function instantiate(bytes: BufferSource): Promise<void> {
  const env = { ...canvas, ...clipper, ...json, ...packing, ...page, ...store, ...xml };
  const imports = { env, wasi_snapshot_preview1: wasi } as unknown as WebAssembly.Imports;
  setCore((await WebAssembly.instantiate(bytes, imports)).instance.exports);
  core._initialize();
}

export async function fetchBytes(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${String(address)}: the server answered ${response.status}`);
  return response.arrayBuffer();
}

let loading: Promise<void> | undefined;

/** It is not streamed, since that needs a host that knows WebAssembly's media type. */
export function load(): Promise<void> {
  loading ??= fetchBytes(new URL("gaitpad.wasm", import.meta.url)).then(instantiate);
  return loading;
}
