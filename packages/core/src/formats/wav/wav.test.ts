import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { thrownBy } from "../../../test/arbitraries.ts";

const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));
const little = (value: number, width: number): number[] =>
  Array.from({ length: width }, (_, at) => (value >>> (8 * at)) & 255);
const chunk = (tag: string, body: number[], size = body.length): number[] => [
  ...ascii(tag),
  ...little(size, 4),
  ...body,
];
const wav = (...chunks: number[][]): Uint8Array => Uint8Array.from(chunk("RIFF", [...ascii("WAVE"), ...chunks.flat()]));

function format({
  encoding = 1,
  channels = 1,
  bits = 16,
  rate = 1000 * channels * bits,
  extra = [] as number[],
} = {}): number[] {
  const fields = [little(encoding, 2), little(channels, 2), little(8000, 4), little(rate, 4)];
  return chunk("fmt ", [...fields.flat(), ...little((channels * bits) / 8, 2), ...little(bits, 2), ...extra]);
}

const DATA = chunk("data", [0, 64, 0, 192]);
const LIST = chunk("LIST", [1, 2]);
const extensible = (encoding: number): number[] => [22, 0, 16, 0, 4, 0, 0, 0, encoding, ...new Array(15).fill(0)];

test.each([
  ["padding before the format", wav(chunk("JUNK", [0, 0]), format(), DATA)],
  ["notes around the samples", wav(format(), LIST, DATA, LIST)],
  ["a format of 18 bytes", wav(format({ extra: [0, 0] }), DATA)],
  ["notes that are cut short", wav(format(), DATA, chunk("LIST", [1], 50))],
])("a file with %s is read, as in TensorFlow", (_, bytes) => {
  expect(tf.audio.decodeWav(bytes).audio.toList()).toEqual([[0.5], [-0.5]]);
});

test.each([
  ["24-bit PCM samples", wav(format({ encoding: 0xfffe, bits: 24, extra: extensible(1) }), DATA)],
  ["32-bit floating-point samples", wav(format({ encoding: 3, bits: 32 }), DATA)],
  ["an extended header", wav(format({ encoding: 0xfffe, extra: extensible(1) }), DATA)],
  ["no channels", wav(format({ channels: 0 }), DATA)],
  ["5 for a second", wav(format({ rate: 5 }), DATA)],
  ['starts with the chunk "LIST"', wav(LIST, format(), DATA)],
  ['"LIST" of an odd size', wav(format(), chunk("LIST", [1, 2, 3]), [0], DATA)],
  ["ends after 46 bytes, but its header promises 48", wav(format(), DATA).subarray(0, 46)],
  ["written as a stream", wav(format(), chunk("data", [0, 0], -1))],
  ["two data chunks", wav(format(), DATA, DATA)],
  ["a FLAC sound", "fLaC\0\0"],
  ["the path", "clips/yes.wav"],
])("a refusal says %s", (words, bytes) => {
  const error = thrownBy(() => tf.audio.decodeWav(bytes));
  expect(error).toMatchObject({ name: "InvalidArgumentError", message: expect.stringContaining(words) });
});

test("a file that is cut anywhere is refused with a diagnosis", () => {
  const whole = wav(chunk("JUNK", [0, 0]), format(), LIST, DATA);
  for (let length = 0; length < whole.length; length++) {
    expect(thrownBy(() => tf.audio.decodeWav(whole.subarray(0, length))).diagnosis.code).toMatch(/wav/);
  }
});
