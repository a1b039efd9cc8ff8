// The one form in which values cross a boundary: a tree of plain data whose large parts are raw buffers.
import { DataLossError } from "../errors/errors.ts";
import { kindOf } from "../errors/words.ts";

/** Whatever is no list and no scalar. The tag says how to read the payload. */
export interface Tagged {
  readonly tag: string;
  readonly payload: Packed[];
}

export type Packed = undefined | null | boolean | number | bigint | string | Uint8Array | Packed[] | Tagged;

export function tagged(tag: string, ...payload: Packed[]): Tagged {
  return { tag, payload };
}

export function malformed(problem: string): DataLossError {
  return new DataLossError(`This is no valid packed value: ${problem}.`, {
    code: "bad-packed-value",
    fix: "Write it again, whole, with a release of Rowsplit no later than this one.",
  });
}

function expecting<T>(wanted: string, test: (part: unknown) => boolean): (part: unknown) => T {
  return (part) => {
    if (test(part)) return part as T;
    throw malformed(`it has ${kindOf(part)} in the place of ${wanted}`);
  };
}

export const asList = expecting<Packed[]>("a list", Array.isArray);
export const asText = expecting<string>("a string", (part) => typeof part === "string");
export const asBytes = expecting<Uint8Array>("a buffer", (part) => part instanceof Uint8Array);
export const asCount = expecting<number>("a size", (part) => Number.isSafeInteger(part) && (part as number) >= 0);
