// Says what the bytes are when they are no image that TensorFlow decodes.
import type { RowsplitError } from "../../errors/errors.ts";
import { count, quote } from "../../errors/words.ts";
import { startsWith } from "../../formats/bytes.ts";
import { type Contents, contentsRefusal, SKIP } from "../../formats/image.ts";
import { resemblance } from "../../formats/other/resemblance.ts";
import { lossyText } from "../../kernels/strings/decode-text.ts";

type Finding = [what: string, fix: string];

const HEAD_BYTES = 1024;
const REMOVE = `Remove the file, or ${SKIP}.`;

function textFinding(text: string, { bytes, file }: Contents): Finding {
  if (/<svg[\s>]/i.test(text) && !/<html/i.test(text)) return ["an SVG drawing", "Convert it to PNG first."];
  if (/^\s*<(!doctype html|html|head|body)/i.test(text)) {
    return ["an HTML page", `A failed download often leaves an error page. Download the image again, or ${SKIP}.`];
  }
  if (/^(data:image|[/_]9j[/_]|iVBORw0K|R0lGOD)/.test(text)) {
    const fix = "Use `tf.io.decodeBase64` first. It takes - and _ in place of + and /, and no prefix.";
    return ["an image written in base64", fix];
  }
  if (file === undefined && bytes.length < HEAD_BYTES && /^.*\.\w{3,4}$/.test(text)) {
    return [`the path ${quote(text)}`, "Read the file first, with `tf.io.readFile`."];
  }
  return [`the text ${quote(text)}`, file === undefined ? "Pass the bytes of an image file." : REMOVE];
}

/** Whether the bytes are one protobuf field, numbered 1, that holds a map. */
function isExample(bytes: Uint8Array): boolean {
  let [at, length] = [1, 0];
  do length += (bytes[at] & 0x7f) * 128 ** (at - 1);
  while (bytes[at++] & 0x80 && at < 6);
  return bytes[0] === 0x0a && bytes[at] === 0x0a && at + length === bytes.length;
}

function finding(contents: Contents): Finding {
  const { bytes, file } = contents;
  if (bytes.length === 0) {
    return ["empty", file === undefined ? "If it is a feature's default value, check the key's spelling." : REMOVE];
  }
  if (isExample(bytes)) {
    return ["a serialized `Example`", "Parse it with `tf.io.parseSingleExample`, and decode the image's feature."];
  }
  if (bytes[0] === 8 && startsWith(bytes, "\x12", 2)) {
    return ["a serialized tensor", "Read it with `tf.io.parseTensor`."];
  }
  const head = bytes.subarray(0, HEAD_BYTES);
  const looks = resemblance(head);
  if (looks === "text") return textFinding(lossyText(head), contents);
  if (looks?.endsWith("picture")) return [looks, `Whatever its name says, convert it to PNG or JPEG, or ${SKIP}.`];
  if (looks !== undefined) return [looks, REMOVE];
  const start = Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join(" ");
  return [
    `${count(bytes.length, "byte")} starting with ${start}`,
    file === undefined ? "If they are bare pixels, use `tf.io.decodeRaw` and `tf.reshape`." : REMOVE,
  ];
}

export function notAnImage(contents: Contents): RowsplitError {
  const [actual, fix] = finding(contents);
  const expected = "a JPEG, PNG, GIF or BMP";
  return contentsRefusal(contents, `is ${actual}, and not ${expected}`, {
    code: "not-an-image",
    expected,
    actual,
    fix,
  });
}
