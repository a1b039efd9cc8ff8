import * as v from "valibot";

const MAX_LIBRARIES = 20;
const MAX_NAME_LENGTH = 80;
const MAX_LINES = 5000;

/** What a cell left out because it is not data code. Lines count from 1. */
export const setAsideSchema = v.object({
  libraries: v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))), v.maxLength(MAX_LIBRARIES)),
  lines: v.pipe(v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(1))), v.maxLength(MAX_LINES)),
});

export type SetAside = v.InferOutput<typeof setAsideSchema>;

export function withinLimits({ libraries, lines }: SetAside): SetAside {
  return {
    libraries: libraries.slice(0, MAX_LIBRARIES).map((name) => name.slice(0, MAX_NAME_LENGTH)),
    lines: lines.slice(0, MAX_LINES),
  };
}
