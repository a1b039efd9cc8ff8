// Every name and expression that depends on the notebook's language.
import type { NestNode, Summary } from "@rowsplit/notebook";

/** A parameter, an accessor or an encoding, given by its camelCase name. */
export function apiName(name: string): string {
  return name;
}

/** An op by the name that stands in front of its brackets, given its path under `tf`. */
export function opLabel(op: string): string {
  return apiName(op.slice(op.lastIndexOf(".") + 1));
}

export const UNKNOWN_SIZE = "null";

const LONGEST_SHAPE = 10;

export function shapeText(dims: Summary["dims"]): string {
  if (dims === null) return "unknown rank";
  const sizes = dims.map((size) => (size === null ? UNKNOWN_SIZE : String(size)));
  if (sizes.length > LONGEST_SHAPE) sizes.splice(LONGEST_SHAPE / 2, sizes.length - LONGEST_SHAPE + 1, "…");
  return `[${sizes.join(", ")}]`;
}

/** The words that core's messages use too. */
const STRUCTURE_NAMES: Partial<Record<NestNode["kind"], string>> = { list: "list", tuple: "tuple", dict: "dict" };

export function structureName({ kind, type }: Pick<NestNode, "kind" | "type">): string {
  return STRUCTURE_NAMES[kind] ?? type;
}

export const NEST_MODULES = { nest: "tf.nest", data: "tf.data" } as const;

export function keyText(key: string | number): string {
  return typeof key === "string" ? JSON.stringify(key) : String(key);
}

/** `expression`, in parentheses unless a `.` or `[` can safely follow it. */
export function receiver(expression: string): string {
  let outline = expression.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, "");
  for (let before = ""; before !== outline; ) {
    before = outline;
    outline = outline.replace(/\([^()[\]]*\)|\[[^()[\]]*\]/g, "");
  }
  return /^([A-Za-z_$][\w$.]*)?$/.test(outline) ? expression : `(${expression})`;
}

// Each of these is what follows a receiver.

export function indexAccess(index: readonly number[]): string {
  return index.length === 0 ? "" : `.get(${index.join(", ")})`;
}

/** From a structure to its child; null where no code can name the child. */
export function childAccess({ key, field, access }: NestNode): string | null {
  if (access === "none") return null;
  if (field !== undefined && !field.endsWith("…")) return `.${field}`;
  return access === "map" ? `.get(${keyText(key)})` : `[${keyText(key)}]`;
}

/** The two splits around a row of a partition. */
export function splitsAccess(row: number): string {
  return `.rowSplits().get("${row}:${row + 2}")`;
}

export function entryAccess(entry: number): string {
  return `.values${indexAccess([entry])}`;
}

export const PADDED_CALL = "toTensor()";
