// Every name and expression that depends on the notebook's language.
import { type NestNode, pythonString, type Summary } from "@rowsplit/notebook";
import { pythonName } from "@rowsplit/python/name";
import { useNotebook } from "../state/store.ts";

/** Read while drawing and not watched, since a notebook in another language has other cells. */
function isPython(): boolean {
  return useNotebook.getState().language === "python";
}

/** A parameter, an accessor or an encoding, given by its camelCase name. Never give it a name that the user chose. */
export function apiName(name: string): string {
  return isPython() ? pythonName(name) : name;
}

/** The page's own sentence about the API, with the names in its backticks respelled. */
export function apiProse(text: string): string {
  return text.replace(/(?<=`)\w+(?=`)/g, apiName);
}

/** An op by the name that stands in front of its brackets, given its path under `tf`. */
export function opLabel(op: string): string {
  const name = op.slice(op.lastIndexOf(".") + 1);
  if (!isPython()) return name;
  return name === "get" ? "[…]" : pythonName(name.replace(/With$/, ""));
}

export function dimText(size: number | null): string {
  return String(size ?? (isPython() ? "None" : "null"));
}

const LONGEST_SHAPE = 10;

export function shapeText(dims: Summary["dims"]): string {
  if (dims === null) return "unknown rank";
  const sizes = dims.map(dimText);
  if (sizes.length > LONGEST_SHAPE) sizes.splice(LONGEST_SHAPE / 2, sizes.length - LONGEST_SHAPE + 1, "…");
  return `[${sizes.join(", ")}]`;
}

/** The words that core's messages use too. */
const STRUCTURE_NAMES: Partial<Record<NestNode["kind"], string>> = { list: "list", tuple: "tuple", dict: "dict" };

export function structureName({ kind, type }: Pick<NestNode, "kind" | "type">): string {
  // Python has several kinds of dict, which a nest tells apart.
  return isPython() && kind === "dict" ? type : (STRUCTURE_NAMES[kind] ?? type);
}

export const NEST_MODULES = { nest: "tf.nest", data: "tf.data" } as const;

export function keyText(key: string | number): string {
  return typeof key === "string" ? (isPython() ? pythonString : JSON.stringify)(key) : String(key);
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
  if (index.length === 0) return "";
  return isPython() ? `[${index.join(", ")}]` : `.get(${index.join(", ")})`;
}

/** From a structure to its child; null where no code can name the child. */
export function childAccess({ key, field, access }: NestNode): string | null {
  if (access === "none") return null;
  if (field !== undefined && !field.endsWith("…")) return `.${field}`;
  return access === "map" && !isPython() ? `.get(${keyText(key)})` : `[${keyText(key)}]`;
}

/** The two splits around a row of a partition. */
export function splitsAccess(row: number): string {
  const slice = `${row}:${row + 2}`;
  return isPython() ? `.row_splits()[${slice}]` : `.rowSplits().get("${slice}")`;
}

export function entryAccess(entry: number): string {
  return `.values${indexAccess([entry])}`;
}
