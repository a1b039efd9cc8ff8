// What the image formats share.
import type { Diagnosis } from "../errors/diagnosis.ts";
import { type ErrorClass, InvalidArgumentError, ResourceExhaustedError, type RowsplitError } from "../errors/errors.ts";
import { MAX_ELEMENTS } from "../errors/limits.ts";
import { count, grouped, quoteUpTo } from "../errors/words.ts";

export type ImageType = "jpeg" | "png" | "gif" | "bmp";

export interface ImageSize {
  readonly height: number;
  readonly width: number;
}

export interface ImageFormat {
  readonly type: ImageType;
  recognises(bytes: Uint8Array): boolean;
  /** The size that the header declares; null if the bytes end before it. Nothing is decoded. */
  sizeOf(bytes: Uint8Array): ImageSize | null;
}

/** Rows from the top, with each pixel's channels together. An animation has its frames one after another. */
export interface Pixels<Values = Uint8Array | Uint16Array> extends ImageSize {
  readonly channels: number;
  readonly values: Values;
  readonly frames?: number;
}

/** TensorFlow's own limit, which is above ours. */
const TENSORFLOW_LIMIT = 2 ** 29;
export const SKIP = "skip such files with `ignoreErrors()` after the `map`";

/** The argument of a decoder, and the file that it was read from if that is known. */
export interface Contents {
  readonly bytes: Uint8Array;
  readonly file?: string;
}

export function contentsRefusal(
  { file }: Contents,
  problem: string,
  diagnosis: Diagnosis,
  Refusal: ErrorClass = InvalidArgumentError,
): RowsplitError {
  return new Refusal(
    `${file === undefined ? "`contents`" : `The file ${quoteUpTo(200, file)}`} ${problem}.`,
    { path: ["contents"], ...(file !== undefined && { file }), ...diagnosis },
    { marks: [{ param: "contents" }] },
  );
}

/** An image that is being read, and the refusals that say what is wrong with it. */
export class ImageFile implements Contents {
  readonly bytes: Uint8Array;
  readonly file?: string;
  readonly type: ImageType;
  readonly #format: ImageFormat;

  constructor(format: ImageFormat, { bytes, file }: Contents) {
    this.#format = format;
    this.type = format.type;
    this.bytes = bytes;
    this.file = file;
  }

  /** `problem` continues "The file is a PNG". */
  refusal(code: string, problem: string, fix: string, Refusal?: ErrorClass): RowsplitError {
    const [name, size] = [this.type.toUpperCase(), this.#format.sizeOf(this.bytes)];
    const sized = size ? `, ${grouped(size.height)} high and ${grouped(size.width)} wide,` : "";
    return contentsRefusal(this, `is a ${name}${sized} ${problem}`, { code, fix }, Refusal);
  }

  cutShort(otherwise = SKIP): RowsplitError {
    // Bytes from a record were cut before it was written, so another copy of its file would not help.
    const mend = this.file === undefined ? "Store it again from the whole image" : "Copy or download it again";
    const fix = `${mend}, or ${otherwise}.`;
    return this.refusal("image-cut-short", `that is cut short after ${count(this.bytes.length, "byte")}`, fix);
  }

  damaged(reason: string): RowsplitError {
    return this.refusal("image-damaged", `that is damaged: ${reason}`, `Replace the file, or ${SKIP}.`);
  }

  /** Call before allocating. Returns the number of values. */
  checkSize({ height, width }: ImageSize, channels: number, frames = 1): number {
    const size = frames * height * width * channels;
    if (size <= 0) throw this.damaged("it declares no pixels");
    if (size <= MAX_ELEMENTS) return size;
    const isAbsurd = size / frames >= TENSORFLOW_LIMIT;
    const declared = `${count(this.bytes.length, "byte")} declare ${grouped(size)} values`;
    throw this.refusal(
      "image-too-large",
      `whose ${declared}, and the limit is ${grouped(isAbsurd ? TENSORFLOW_LIMIT : MAX_ELEMENTS)}`,
      `If its header is not damaged, save it smaller; or ${SKIP}.`,
      isAbsurd ? InvalidArgumentError : ResourceExhaustedError,
    );
  }
}
