// Python's view of each op, derived from its declaration.
import { allOps, type Op } from "@rowsplit/core/internal";
import { pythonName } from "./name.ts";
import { pythonPaths } from "./paths.ts";

export interface PythonParameter {
  readonly name: string;
  /** Its name in core's declaration; null for one that only TensorFlow has, such as `name`. */
  readonly core: string | null;
  /** `rest` is `*args`, and a `keyword` cannot be given by position. */
  readonly kind: "plain" | "rest" | "keyword";
  /** As Python source; null when it is required. */
  readonly default: string | null;
}

export interface PythonOp {
  readonly op: Op;
  /** The usual name first, then its aliases. A getter is a property. */
  readonly paths: readonly string[];
  /** In TensorFlow's order. A method's first is `self`. */
  readonly parameters: readonly PythonParameter[];
}

function pythonLiteral(value: unknown, name: string): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === Infinity || value === -Infinity) return value > 0 ? "1e999" : "-1e999";
  if (typeof value !== "string") return typeof value === "number" ? String(value) : "None";
  if (/type$|^T/i.test(name) && /^(bool|string|variant|[a-z]+\d+)$/.test(value)) return `tf.${value}`;
  return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

function declaredParameters(op: Op): PythonParameter[] {
  return Object.entries({ ...op.params, ...op.options }).map(([core, param]) => {
    const isOptional = !param.rest && (param.optional || core in op.options);
    return {
      name: pythonName(core),
      core,
      kind: param.rest ? "rest" : "plain",
      default: isOptional ? pythonLiteral(param.optional ? param.convert(undefined, core, {}) : null, core) : null,
    };
  });
}

function orderOf({ getter, pythonParams = getter ? "..." : "... name" }: Op, declared: readonly string[]): string[] {
  const listed = pythonParams.split(" ");
  const names = listed.map((entry) => entry.split("=")[0]);
  return listed.flatMap((entry) => (entry === "..." ? declared.filter((name) => !names.includes(name)) : entry));
}

/** The options that a nest's `mapStructure` takes by keyword, and that core has in a second op named `…With`. */
function leadingOptions({ name }: Op, names: ReadonlySet<string>): PythonParameter[] {
  if (!names.has(`${name}With`)) return [];
  const checkTypes = { name: "check_types", core: "checkTypes", kind: "keyword", default: "True" } as const;
  const expand = { name: "expand_composites", core: "expandComposites", kind: "keyword", default: "False" } as const;
  return name.startsWith("data.") ? [checkTypes] : [checkTypes, expand];
}

function parametersOf(op: Op): PythonParameter[] {
  const declared = new Map(declaredParameters(op).map((parameter) => [parameter.name, parameter]));
  let byKeyword = false;
  return orderOf(op, [...declared.keys()]).flatMap((entry) => {
    const [name, fallback = "None"] = entry.split("=");
    const parameter = declared.get(name) ?? { name, core: null, kind: "plain", default: fallback };
    const kind = byKeyword ? "keyword" : parameter.kind;
    byKeyword ||= name === "*" || kind === "rest";
    return name === "*" ? [] : { ...parameter, kind };
  });
}

let byName: Map<string, PythonOp> | undefined;

function table(): Map<string, PythonOp> {
  if (byName !== undefined) return byName;
  const names = new Set(allOps().map(({ name }) => name));
  byName = new Map();
  for (const op of allOps()) {
    const paths = pythonPaths(op.name);
    if (paths.length > 0)
      byName.set(op.name, { op, paths, parameters: [...parametersOf(op), ...leadingOptions(op, names)] });
  }
  return byName;
}

/** Every op that Python has. */
export function pythonOps(): PythonOp[] {
  return [...table().values()];
}

/** What Python called when core ran the op of this name. Undefined for an op that only other ops call. */
export function pythonOp(name: string): PythonOp | undefined {
  return table().get(name.replace(/With$/, ""));
}

/** `(params, indices, validate_indices=None, axis=None, batch_dims=0, name=None)`. */
export function signatureText({ parameters }: PythonOp): string {
  const parts = parameters.flatMap(({ name, kind, default: fallback }, at) => {
    if (kind === "rest") return `*${name}`;
    const startsKeywords = kind === "keyword" && (at === 0 || parameters[at - 1].kind === "plain");
    return [...(startsKeywords ? ["*"] : []), fallback === null ? name : `${name}=${fallback}`];
  });
  return `(${parts.join(", ")})`;
}
