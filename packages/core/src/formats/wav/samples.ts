import { allocateBytes } from "../../kernels/buffers/byte-strings.ts";
import { allocate } from "../../kernels/buffers/storage.ts";
import { latin1, viewOf } from "../bytes.ts";
import type { WavLayout } from "./layout.ts";

const FULL_SCALE = 2 ** 15;
const HEADER_BYTES = 44;

export const sampleCount = ({ data, channels }: WavLayout): number => data.length / 2 / channels;

/** From -1 to 1. Samples that the file lacks are 0, and channels that it lacks repeat its last. */
export function readSamples(layout: WavLayout, samples: number, channels: number): Float32Array {
  const values = allocate("float32", samples * channels) as Float32Array;
  const view = viewOf(layout.data);
  for (let sample = 0, held = Math.min(samples, sampleCount(layout)); sample < held; sample++) {
    for (let channel = 0; channel < channels; channel++) {
      const at = sample * layout.channels + Math.min(channel, layout.channels - 1);
      values[sample * channels + channel] = view.getInt16(2 * at, true) / FULL_SCALE;
    }
  }
  return values;
}

/** 16-bit PCM. Values beyond -1 and 1 are clipped. */
export function writeWav(values: Float32Array, channels: number, sampleRate: number): Uint8Array {
  const bytes = allocateBytes(HEADER_BYTES + 2 * values.length);
  const view = viewOf(bytes);
  bytes.set(latin1("RIFF....WAVEfmt "));
  bytes.set(latin1("data"), 36);
  // The fields of the header, by their offsets.
  const words = { 4: bytes.length - 8, 16: 16, 24: sampleRate, 28: 2 * channels * sampleRate, 40: 2 * values.length };
  for (const [at, word] of Object.entries(words)) view.setUint32(Number(at), word, true);
  const halves = { 20: 1, 22: channels, 32: 2 * channels, 34: 16 };
  for (const [at, half] of Object.entries(halves)) view.setUint16(Number(at), half, true);
  for (let at = 0; at < values.length; at++) {
    const level = Math.sign(values[at]) * Math.round(Math.abs(values[at]) * FULL_SCALE);
    view.setInt16(HEADER_BYTES + 2 * at, Math.max(-FULL_SCALE, Math.min(level, FULL_SCALE - 1)), true);
  }
  return bytes;
}
