// formats/decompress.h, render/gif_stream.h, and what a PNG needs. The browser's own
// DecompressionStream answers only later, and the C cannot wait.
import { Decompress } from "fzstd";
import { GIFEncoder } from "gifenc";
import { deflate, Inflate } from "pako";
import crc32 from "pako/lib/zlib/crc32.js";
import { append, bytesAt, type Flag, type Pointer } from "./module";

const enum Unpacked {
  Ok,
  Damaged,
  TooBig,
}

/** `unpack` says whether the stream was whole. It is stopped as soon as there is too much. */
function unpackWithin(most: number, out: Pointer, unpack: (take: (piece: Uint8Array) => void) => boolean): Unpacked {
  let total = 0;
  try {
    const whole = unpack((piece) => {
      total += piece.length;
      if (total <= most && append(out, piece)) return;
      total = Infinity;
      throw new RangeError();
    });
    return whole ? Unpacked.Ok : Unpacked.Damaged;
  } catch {
    return total > most ? Unpacked.TooBig : Unpacked.Damaged;
  }
}

export function unpack_deflated(bytes: Pointer, size: number, most: number, out: Pointer): Unpacked {
  return unpackWithin(most, out, (take) => {
    const stream = new Inflate();
    let whole = false;
    stream.onData = (piece) => take(piece as Uint8Array);
    stream.onEnd = (status) => (whole = status === 0);
    stream.push(bytesAt(bytes, size).slice());
    return whole;
  });
}

export function unpack_zstd(bytes: Pointer, size: number, most: number, out: Pointer): Unpacked {
  return unpackWithin(most, out, (take) => {
    new Decompress(take).push(bytesAt(bytes, size).slice(), true);
    return true;
  });
}

export function deflate_into(bytes: Pointer, size: number, out: Pointer): void {
  append(out, deflate(bytesAt(bytes, size)));
}

export function crc_of(bytes: Pointer, size: number): number {
  return crc32(0, bytesAt(bytes, size), size, 0);
}

// ---- GIF. A stream goes by the address of its buffer. ----

interface Gif {
  encoder: ReturnType<typeof GIFEncoder>;
  width: number;
  height: number;
  /** Only the first frame is given it, which makes it the table of them all. */
  palette?: number[][];
}

const gifs = new Map<Pointer, Gif>();

export function gif_stream_begin(out: Pointer, width: number, height: number, colours: number): Pointer {
  gifs.set(out, { encoder: GIFEncoder(), width, height, palette: Array.from({ length: colours }, () => [0, 0, 0]) });
  return out;
}

export function gif_stream_add(out: Pointer, indices: Pointer, hundredths: number, transparent: Flag): boolean {
  const gif = gifs.get(out);
  if (!gif) return false;
  const options = { palette: gif.palette, delay: 10 * hundredths, transparent: transparent !== 0 };
  gif.encoder.writeFrame(bytesAt(indices, gif.width * gif.height), gif.width, gif.height, options);
  gif.palette = undefined;
  return true;
}

export function gif_stream_end(out: Pointer): boolean {
  const gif = gifs.get(out);
  gifs.delete(out);
  gif?.encoder.finish();
  return gif !== undefined && append(out, gif.encoder.bytesView());
}
