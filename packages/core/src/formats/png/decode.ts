import { viewOf } from "../bytes.ts";
import type { ImageFile, Pixels } from "../image.ts";
import { type PngParts, partsOf } from "./chunks.ts";
import { greyMixer } from "./grey.ts";
import { samplesOf } from "./samples.ts";

type Values = Uint8Array | Uint16Array;

/** Writes the red, green, blue and alpha of the pixel whose samples start at `at`. */
type PixelReader = (at: number, rgba: Uint16Array) => void;

function pixelReader({ depth, samples, palette, transparency }: PngParts, stored: Values, white: number): PixelReader {
  // TensorFlow fills a missing alpha with the largest stored sample, which for a 1-bit file is 1.
  const largest = 2 ** depth - 1;
  const opaque = transparency ? white : largest;
  if (palette) {
    return (at, rgba) => {
      const index = stored[at];
      for (let channel = 0; channel < 3; channel++) rgba[channel] = palette[3 * index + channel] ?? 0;
      rgba[3] = transparency?.[index] ?? opaque;
    };
  }
  const [scale, next] = [white / largest, samples < 3 ? 0 : 1];
  const [red, green, blue] = [0, 2, 4].map((at) => (transparency ? viewOf(transparency).getUint16(at * next) : -1));
  return (at, rgba) => {
    rgba[0] = stored[at] * scale;
    rgba[1] = stored[at + next] * scale;
    rgba[2] = stored[at + 2 * next] * scale;
    const isClear = stored[at] === red && stored[at + next] === green && stored[at + 2 * next] === blue;
    rgba[3] = samples % 2 === 0 ? stored[at + samples - 1] : isClear ? 0 : opaque;
  };
}

function withChannels(parts: PngParts, stored: Values, channels: number, bits: 8 | 16): Values {
  const { depth, samples, palette, gamma } = parts;
  if (!palette && depth >= 8 && channels === samples) return stored;
  const white = depth === 16 ? 65535 : 255;
  const values = new (depth === 16 ? Uint16Array : Uint8Array)((stored.length / samples) * channels);
  const read = pixelReader(parts, stored, white);
  const mix = channels === 1 && (palette || samples >= 3) ? greyMixer(white, gamma, depth > bits) : null;
  const rgba = new Uint16Array(4);
  for (let at = 0, to = 0; at < stored.length; at += samples) {
    read(at, rgba);
    if (mix) values[to++] = mix(rgba[0], rgba[1], rgba[2]);
    else for (let channel = 0; channel < channels; channel++) values[to++] = rgba[channel];
  }
  return values;
}

function withBits(values: Values, bits: 8 | 16): Values {
  if (values.BYTES_PER_ELEMENT * 8 === bits) return values;
  const result = new (bits === 16 ? Uint16Array : Uint8Array)(values.length);
  for (let at = 0; at < values.length; at++) result[at] = bits === 16 ? values[at] * 257 : values[at] >> 8;
  return result;
}

/** `wanted` is 1, 3 or 4 channels, or 0 for those of the file. */
export function readPng(file: ImageFile, wanted: number, bits: 8 | 16): Pixels {
  const parts = partsOf(file);
  const { height, width, palette, transparency, samples } = parts;
  const channels = wanted || (palette ? (transparency ? 4 : 3) : samples);
  file.checkSize(parts, Math.max(channels, samples));
  return {
    height,
    width,
    channels,
    values: withBits(withChannels(parts, samplesOf(file, parts), channels, bits), bits),
  };
}
