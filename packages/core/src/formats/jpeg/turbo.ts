// libjpeg-turbo, which TensorFlow decodes with too. The package's own wrapper takes no options and needs Node.
import { base64Decode } from "@bufbuild/protobuf/wire";
import type { ImageSize } from "../image.ts";
import wasm from "./turbo.late.ts";

interface Turbo {
  readonly memory: { readonly buffer: ArrayBuffer };
  malloc(size: number): number;
  free(pointer: number): void;
  tjInitDecompress(): number;
  tjDestroy(handle: number): void;
  tjDecompress2(...args: number[]): number;
}

/** Every host has this, but only the DOM's types and Node's declare it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Turbo };
};

export interface Decoding extends ImageSize {
  /** 1 for grey, 3 for RGB and 4 for CMYK. */
  readonly channels: number;
  readonly fancyUpscaling: boolean;
  readonly isAccurate: boolean;
}

const PIXEL_FORMATS: Record<number, number> = { 1: 6, 3: 0, 4: 11 };
const [FAST_UPSAMPLING, FAST_DCT] = [256, 2048];
/** WebAssembly's memory never shrinks, so an instance that has grown past this is let go. */
const KEPT_BYTES = 2 ** 26;

/** The library leaves by `longjmp` when it gives up. */
class GaveUp extends Error {}

function giveUp(): never {
  throw new GaveUp();
}

const nothing = () => 0;
const IMPORTS = {
  env: { setjmp: nothing, longjmp: giveUp },
  wasi_snapshot_preview1: {
    environ_sizes_get: nothing,
    environ_get: nothing,
    proc_exit: giveUp,
    fd_close: giveUp,
    fd_seek: giveUp,
    fd_write: giveUp,
  },
};

let compiled: object | undefined;
let idle: Turbo | undefined;

/** The pixels at the given size, which is the file's divided by 1, 2, 4 or 8. Null if the file cannot be decoded. */
export function decompress(bytes: Uint8Array, decoding: Decoding): Uint8Array | null {
  const { height, width, channels, fancyUpscaling, isAccurate } = decoding;
  compiled ??= new WebAssembly.Module(base64Decode(wasm()));
  const turbo = idle ?? new WebAssembly.Instance(compiled, IMPORTS).exports;
  // An instance that gives up is left in mid-call, and is never used again.
  idle = undefined;
  const size = height * width * channels;
  const input = turbo.malloc(bytes.length + size);
  if (input === 0) throw new RangeError("There is not enough memory to decode this JPEG.");
  const output = input + bytes.length;
  new Uint8Array(turbo.memory.buffer).fill(0, output, output + size).set(bytes, input);
  const handle = turbo.tjInitDecompress();
  const flags = (fancyUpscaling ? 0 : FAST_UPSAMPLING) | (isAccurate ? 0 : FAST_DCT);
  try {
    // What it returns only tells of warnings, which TensorFlow passes over too.
    turbo.tjDecompress2(handle, input, bytes.length, output, width, 0, height, PIXEL_FORMATS[channels], flags);
  } catch (error) {
    if (error instanceof GaveUp) return null;
    throw error;
  }
  const values = new Uint8Array(turbo.memory.buffer, output, size).slice();
  turbo.tjDestroy(handle);
  turbo.free(input);
  if (turbo.memory.buffer.byteLength <= KEPT_BYTES) idle = turbo;
  return values;
}
