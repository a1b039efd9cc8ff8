import { listText } from "../errors/words.ts";
import type { Param } from "../values/op.ts";
import { Tensor } from "../values/tensor.ts";
import { Graph, type Traced } from "./functions/traced.ts";
import type { Stage } from "./stage.ts";

/** The parameters for which -1 is `tf.data.AUTOTUNE`. */
const TUNABLE = /^(numParallel|bufferSize$|cycleLength$)/;

/** Null for what is too long to show, such as a source's data. */
function valueText(value: unknown): string | null {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (value instanceof Tensor) return value.shape.rank === 0 ? String(value.toList()) : null;
  if (Array.isArray(value)) return value.every((item) => typeof item === "number") ? listText(value) : null;
  const graph = (value as Traced | null)?.graph;
  return graph instanceof Graph && /^[\w$]{1,30}$/.test(graph.name) ? graph.name : null;
}

function argumentText(name: string, value: unknown): string | null {
  const text = valueText(value);
  return text === "-1" && TUNABLE.test(name) ? "AUTOTUNE" : text;
}

function isDefault(param: Param, value: unknown): boolean {
  return typeof value === "object" ? value === null : value === param.convert(undefined, "", {});
}

/** The short arguments of a stage's call: `2, { dropRemainder: true }`. */
export function argumentsText({ call: { op, args }, role, captured }: Stage): string {
  if (captured) return captured.text;
  if (role === "held") return "";
  const positional = Object.keys(op.params).flatMap((name) => argumentText(name, args[name]) ?? []);
  const options = Object.entries(op.options).flatMap(([name, param]) => {
    const text = argumentText(name, args[name]);
    return text === null || text === name || isDefault(param, args[name]) ? [] : `${name}: ${text}`;
  });
  return [...positional, ...(options.length > 0 ? [`{ ${options.join(", ")} }`] : [])].join(", ");
}

/** How a message names a stage. */
export function stageText({ name, depth }: Stage): string {
  return `\`${name}\` (stage ${depth})`;
}
