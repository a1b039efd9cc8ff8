import { deflateSync } from "node:zlib";
import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { thrownBy } from "../../../test/arbitraries.ts";
import { joined, latin1 } from "../../formats/bytes.ts";
import { chunk } from "../../formats/png/chunks.ts";

const IMAGE = tf.cast(tf.reshape(tf.multiply(tf.range(24 * 32 * 3), 7), [24, 32, 3]), "uint8");
const [JPEG, PNG] = [tf.io.encodeJpeg(IMAGE), tf.io.encodePng(IMAGE)].map((file) => file.toList() as Uint8Array);
const EXAMPLE = new tf.train.Example({ features: { feature: { image: { bytesList: { value: [JPEG] } } } } });
const FRAME = JPEG.findIndex((byte, at) => byte === 0xff && JPEG[at + 1] === 0xc0);

function edited(bytes: Uint8Array, at: number, ...replacement: number[]): Uint8Array {
  const copy = bytes.slice();
  copy.set(replacement, at);
  return copy;
}

function pngDeclaring(side: number): Uint8Array {
  const header = PNG.slice(16, 29);
  for (const at of [0, 4]) new DataView(header.buffer).setUint32(at, side);
  return joined([PNG.subarray(0, 8), chunk("IHDR", header), PNG.subarray(33)]);
}

test.each([
  ["", "not-an-image", "is empty"],
  ["\n<!DOCTYPE html><title>404</title>", "not-an-image", "an HTML page"],
  [latin1("RIFF\x10\0\0\0WEBPVP8 \0\0"), "not-an-image", "a WebP picture"],
  ["cats/1.jpg", "not-an-image", "Read the file first, with `tf.io.readFile`"],
  ["BMW is no bitmap", "not-an-image", 'the text "BMW'],
  [tf.io.encodeBase64(JPEG), "not-an-image", "written in base64"],
  [tf.io.serializeTensor(IMAGE), "not-an-image", "`tf.io.parseTensor`"],
  [EXAMPLE.serialize(), "not-an-image", "a serialized `Example`"],
  [Uint8Array.of(1, 2, 3), "not-an-image", "3 bytes starting with 01 02 03"],
  [JPEG.subarray(0, 700), "image-cut-short", "a JPEG, 24 high and 32 wide, that is cut short after 700 bytes"],
  [PNG.subarray(0, 60), "image-cut-short", "a PNG, 24 high and 32 wide, that is cut short"],
  [edited(PNG, 45, PNG[45] + 1), "image-damaged", '"IDAT" at byte 33 does not match its checksum'],
  [edited(JPEG, FRAME + 11, 0), "image-damaged", "a JPEG"],
  [edited(JPEG, FRAME + 5, 250, 0, 250, 0), "image-too-large", "64,000 high and 64,000 wide"],
  [pngDeclaring(2 ** 30), "image-too-large", "a PNG, 1,073,741,824 high"],
  [pngDeclaring(5000), "image-damaged", "fewer pixels than it declares"],
  [edited(JPEG, FRAME + 1, 0xc9), "unsupported-jpeg", "arithmetic coding"],
])("bad bytes %# are called what they are", (bytes, code, words) => {
  const error = thrownBy(() => tf.io.decodeImage(bytes));
  expect(error.diagnosis.code).toBe(code);
  expect(error.message).toContain(words);
});

test("a fault names the file, and the decoder works after it", () => {
  tf.io.writeFile("cats/1.jpg", edited(JPEG, FRAME + 11, 0));
  tf.io.writeFile("cats/2.jpg", JPEG);
  const images = tf.data.Dataset.listFiles("cats/*", { shuffle: false }).map((path) =>
    tf.io.decodeJpeg(tf.io.readFile(path)),
  );
  expect(thrownBy(() => [...images]).diagnosis).toMatchObject({ code: "image-damaged", file: "cats/1.jpg" });
  expect([...images.ignoreErrors()].map(String)).toEqual([String(tf.io.decodeJpeg(JPEG))]);
});

test("a file that is cut or changed anywhere is decoded or diagnosed", () => {
  const gif = tf.io.decodeBase64("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs").toList() as Uint8Array;
  const bmp = edited(
    edited(new Uint8Array(58), 0, 66, 77),
    10,
    54,
    0,
    0,
    0,
    40,
    0,
    0,
    0,
    1,
    0,
    0,
    0,
    1,
    0,
    0,
    0,
    1,
    0,
    24,
  );
  const progressive = tf.io.encodeJpeg(IMAGE.get(":8", ":8"), { progressive: true }).toList() as Uint8Array;
  for (const file of [progressive, PNG, gif, bmp]) {
    for (let at = 0; at < file.length; at++) {
      for (const bytes of [file.subarray(0, at), edited(file, at, file[at] ^ 0x11)]) {
        try {
          tf.io.decodeImage(bytes);
        } catch (error) {
          expect(error).toHaveProperty("diagnosis.fix");
        }
      }
    }
  }
});

test("a long string is unpacked whole, and one that unpacks past the limit is refused", () => {
  const unpack = (size: number) =>
    tf.io.decodeCompressed([new Uint8Array(deflateSync(new Uint8Array(size), { level: 3 }))], {
      compressionType: "ZLIB",
    });
  expect(tf.strings.length(unpack(3e6)).toList()).toEqual([3e6]);
  expect(thrownBy(() => unpack(2 ** 28 + 1)).diagnosis).toMatchObject({
    code: "unpacks-too-large",
    path: ["bytes", 0],
  });
});
