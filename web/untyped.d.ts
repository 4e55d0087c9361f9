// Modules that come with no types.

declare module "gifenc" {
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette?: number[][]; delay: number; transparent: boolean },
    ): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}

declare module "pako/lib/zlib/crc32.js" {
  export default function crc32(crc: number, bytes: Uint8Array, length: number, offset: number): number;
}

// esbuild reads these as text.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
