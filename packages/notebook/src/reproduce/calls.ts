// A call that core has kept, as source text again.
import { type Args, isPlainObject, type Key, NEW_AXIS, type Op } from "@rowsplit/core/internal";
import { pythonOp } from "@rowsplit/python/signatures";
import { type Literals, NotWritable } from "./literals.ts";

type Spelled = Readonly<Record<string, string>>;

const lastName = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

function keyText(key: Key, literals: Literals): string {
  if (key === "...") return literals.isPython ? key : `"${key}"`;
  if (!isPlainObject(key)) return literals.argument(key === NEW_AXIS ? null : key);
  const [start, stop, step] = [key.start, key.stop, key.step].map((at) => (at === null ? "" : literals.argument(at)));
  if (literals.isPython) return `${start}:${stop}${step && `:${step}`}`;
  return `{ start: ${start || null}, stop: ${stop || null}, step: ${step || null} }`;
}

/** `x[1:, 0]`, from the converted arguments of `get`. */
export function indexText({ self, keys }: Args, literals: Literals): string {
  const list = (keys as Key[]).map((key) => keyText(key, literals)).join(", ");
  return literals.isPython ? `${literals.argument(self)}[${list}]` : `${literals.argument(self)}.get(${list})`;
}

function inTypeScript({ name, params, options, getter }: Op, args: Spelled, { syntax }: Literals): string {
  const callee = "self" in params ? `${args.self}.${lastName(name)}` : `tf.${name}`;
  const given = Object.keys(params).filter((param) => param !== "self" && param in args);
  const positional = given.map((param) => (params[param].rest ? `...${args[param]}` : args[param]));
  const named = Object.fromEntries(Object.keys(options).map((option) => [option, args[option]]));
  return getter ? callee : (/^[A-Z]/.test(lastName(name)) ? syntax.construct : syntax.call)(callee, positional, named);
}

function inPython({ name, params, getter }: Op, args: Spelled): string {
  const { paths, parameters } = pythonOp(name) as NonNullable<ReturnType<typeof pythonOp>>;
  const callee = "self" in params ? `${args.self}.${lastName(paths[0])}` : paths[0];
  let byName = false;
  const list = parameters.flatMap(({ name, core, kind }) => {
    if (core === "self") return [];
    byName ||= core === null || !(core in args) || !(core in params) || kind === "keyword";
    if (core === null || !(core in args)) return [];
    return kind === "rest" ? `*${args[core]}` : byName ? `${name}=${args[core]}` : args[core];
  });
  return getter ? callee : `${callee}(${list.join(", ")})`;
}

/** `spelled` gives the text of the arguments that are no literals. */
export function callText(op: Op, written: Args, literals: Literals, spelled: Spelled = {}): string {
  // An op that Python lacks is one that only other ops call.
  if (pythonOp(op.name) === undefined) throw new NotWritable();
  const own = Object.entries(written).filter(
    ([name, value]) => !(name in spelled) && (value !== null || name in op.params),
  );
  const args = { ...Object.fromEntries(own.map(([name, value]) => [name, literals.argument(value)])), ...spelled };
  return literals.isPython ? inPython(op, args) : inTypeScript(op, args, literals);
}
