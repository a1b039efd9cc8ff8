// Python that makes the tensors of a JSON file with nothing but `json` and TensorFlow.
import type { Code } from "../cell.ts";
import type { OpenedFile } from "../format.ts";
import { SYNTAX } from "../syntax.ts";
import { pythonReading } from "../text/python-reading.ts";
import type { JsonPlace } from "./columns.ts";
import type { JsonDocument } from "./document.ts";

const { python } = SYNTAX;

/** They go by type and not by `None`, since pandas writes NaN for whatever is missing. */
const HELPERS = {
  optional: ["def optional(value, kind):", "    return [value] if isinstance(value, kind) else []", ""],
  or_empty: ["def or_empty(value, kind):", "    return value if isinstance(value, kind) else kind()", ""],
};
type Helper = keyof typeof HELPERS;

const STREAM = [
  "text, decoder, rows, at = file.read(), json.JSONDecoder(), [], 0",
  'while start := re.compile(r"\\S").search(text, at):',
  "    row, at = decoder.raw_decode(text, start.start())",
  "    rows.append(row)",
];

/** The lists that the way to a place has passed through, as comprehensions around the place's own value. */
type Loops = readonly (readonly [item: string, list: string])[];

class Writer {
  readonly used = new Set<Helper>();

  /** `source` is an expression for one value at `place`. */
  nest(place: JsonPlace, source: string, loops: Loops): string {
    if (place.kind === "tensor") return this.#tensor(place, source, loops);
    const kind = place.kind === "list" ? "list" : "dict";
    const whole = place.isOptional ? this.#call("or_empty", source, kind) : source;
    if (place.kind === "list") {
      const item = ["row", "item"][loops.length] ?? `item${loops.length}`;
      return this.nest(place.item, item, [...loops, [item, whole]]);
    }
    const lines = [...place.keys].map(([key, inner]) => {
      const value = inner.isOptional ? `${whole}.get(${python.string(key)})` : `${whole}[${python.string(key)}]`;
      return `${python.key(key)}: ${this.nest(inner, value, loops)},`;
    });
    return python.block("{", lines, "}");
  }

  #tensor(
    { isOptional, dtype, raggedRank, holdsDigits }: JsonPlace & { kind: "tensor" },
    source: string,
    loops: Loops,
  ): string {
    const kind = dtype === "string" && !holdsDigits ? "str" : dtype === "bool" ? "bool" : "(int, float)";
    const all: Loops = isOptional ? [...loops, ["value", this.#call("optional", source, kind)]] : loops;
    const leaf = isOptional ? "value" : source;
    const lists = all.reduceRight(
      (inner, [item, list]) => (inner === item ? list : `[${inner} for ${item} in ${list}]`),
      holdsDigits ? `str(${leaf})` : leaf,
    );
    if (raggedRank === 0) return python.constant(lists, dtype);
    const raggedRankSource = raggedRank < all.length - 1 ? `${raggedRank}` : undefined;
    return python.call("tf.ragged.constant", [lists, python.dtype(dtype)], { raggedRank: raggedRankSource });
  }

  #call(helper: Helper, value: string, kind: string): string {
    this.used.add(helper);
    return `${helper}(${value}, ${kind})`;
  }
}

export function pythonCode(file: OpenedFile, text: string, { layout, root }: JsonDocument): Code {
  const line = text.includes("\n\ufeff") ? 'line.lstrip("\\ufeff")' : "line";
  const { imports, before } = pythonReading(
    file,
    layout === "stream" ? ["json", "re"] : ["json"],
    {
      value: ["rows = json.load(file)"],
      lines: [`rows = [json.loads(${line}) for line in file if ${line}.strip()]`],
      stream: STREAM,
    }[layout],
  );
  const writer = new Writer();
  const value = writer.nest(root, "rows", []);
  return { imports, before: [...[...writer.used].flatMap((helper) => HELPERS[helper]), ...before], value };
}
