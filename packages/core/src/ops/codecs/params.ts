import { InvalidArgumentError } from "../../errors/errors.ts";
import { snakeCase } from "../../errors/language.ts";
import { quote } from "../../errors/words.ts";
import { constant } from "../image/params.ts";
import * as p from "../params.ts";

/** The names of an op that stands under both `tf.io` and `tf.image`. */
export function inBoth(name: string) {
  return { name: `io.${name}`, python: ["io", "image"].map((space) => `${space}.${snakeCase(name)}`) };
}

export function badSetting(name: string, actual: string | number, expected: string): InvalidArgumentError {
  return new InvalidArgumentError(
    `\`${name}\` cannot be ${typeof actual === "string" ? quote(actual) : actual}.`,
    { code: "out-of-range", path: [name], expected, actual, fix: `Use ${expected}.` },
    { marks: [{ param: name }] },
  );
}

export type DctMethod = "" | "INTEGER_FAST" | "INTEGER_ACCURATE";

export interface DecodeJpegOptions {
  /** 1 or 3; the file's own unless given. */
  channels?: number;
  ratio?: number;
  fancyUpscaling?: boolean;
  /** Whether the missing part of a cut file is filled with grey. */
  tryRecoverTruncated?: boolean;
  /** The share of its rows that a cut file must have. The others are black. */
  acceptableFraction?: number;
  dctMethod?: DctMethod;
}

export const channels = p.withDefault(p.int, 0);
export const dctMethod = p.withDefault(p.text, "");

export const jpegOptions = {
  channels,
  ratio: p.withDefault(p.int, 1),
  fancyUpscaling: p.withDefault(p.bool, true),
  tryRecoverTruncated: p.flag,
  acceptableFraction: p.withDefault(constant, 1),
  dctMethod,
};
