// Most of our users know TensorFlow from Python. This turns JavaScript's bare errors for their idioms into advice.
import * as tf from "@rowsplit/core";
import { allOps, Dataset, errors, Tensor, TensorShape, TensorSpec } from "@rowsplit/core/internal";

const WORDS = new Map([
  ["True", "true"],
  ["False", "false"],
  ["None", "null"],
  ["nan", "NaN"],
  ["inf", "Infinity"],
  ["print", "console.log"],
]);

/** Python's namespaces whose members stand directly under `tf` here. */
const FLATTENED = ["math", "experimental"];

const camelCase = (name: string): string =>
  name.replace(/^_/, "").replace(/_([a-z\d])/g, (_, next: string) => next.toUpperCase());

function explainName(error: ReferenceError, before: string, after: string): Error {
  const name = String(error.message).replace(" is not defined", "");
  if (WORDS.has(name)) return new ReferenceError(`${error.message}. In TypeScript, write ${WORDS.get(name)}.`);
  const assigned = /^=(?![=>])/.test(after) && before.trimEnd().endsWith(name);
  return assigned ? new ReferenceError(`${error.message}. In TypeScript, declare it: const ${name} = …`) : error;
}

/** How many of `names` lead somewhere from `tf`. */
function depthInTf(names: readonly string[]): number {
  let owner: unknown = tf;
  const missing = names.findIndex((name) => {
    owner = Object(owner)[name];
    return owner === undefined;
  });
  return missing === -1 ? names.length : missing;
}

function explainFunction(path: string): Error | null {
  const written = path.split(".").slice(1);
  if (depthInTf(written) === written.length) return null;
  const names = written.filter((name) => !FLATTENED.includes(name)).map(camelCase);
  if (depthInTf(names) === names.length) {
    return new TypeError(`Rowsplit has no ${path}. In TypeScript, write tf.${names.join(".")}.`);
  }
  const missing = ["tf", ...names.slice(0, depthInTf(names) + 1)].join(".");
  return new errors.NotImplementedError(`Rowsplit has no \`${missing}\`.`, {
    code: "unsupported-name",
    fix: "Check the spelling; typing `tf.` lists all that it has.",
  });
}

function explainMethod(error: TypeError): Error | null {
  const name = /\.(\w+) is not a function$/.exec(error.message)?.[1];
  if (name === undefined) return null;
  const meant = name === "numpy" ? "toList" : camelCase(name);
  const members = [Tensor, TensorShape, TensorSpec, Dataset].some(({ prototype }) => meant in prototype);
  const known = meant !== name && (members || allOps().some((op) => op.name.endsWith(`.${meant}`)));
  return known ? new TypeError(`${error.message}. In TypeScript, write ${meant}.`) : null;
}

/** `thrown` with advice, if it comes from a Python idiom. `offset` is where in `source` it is blamed. */
export function explainPythonIdiom(thrown: unknown, source: string, offset: number | undefined): unknown {
  const [before, after] = [source.slice(0, offset), source.slice(offset)];
  if (thrown instanceof ReferenceError) return explainName(thrown, before, after);
  if (!(thrown instanceof TypeError) || offset === undefined) return thrown;
  const isMissing = / is not a (function|constructor)$|^Cannot read properties of undefined/.test(thrown.message);
  const path = /^(?:new\s+)?(tf(?:\.\w+)+)/.exec(after)?.[1];
  return (isMissing && path !== undefined ? explainFunction(path) : null) ?? explainMethod(thrown) ?? thrown;
}
