// Most of our users know TensorFlow from Python. This is the advice for those of their idioms that fail.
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

/** The message for a name that nothing declares. */
export function explainName(name: string, isAssigned: boolean): string {
  const message = `${name} is not defined`;
  if (isAssigned) return `${message}. In TypeScript, declare it: const ${name} = …`;
  return WORDS.has(name) ? `${message}. In TypeScript, write ${WORDS.get(name)}.` : message;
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

/** The error for `code` that starts with a path from `tf` that leads nowhere. */
export function explainPath(code: string): Error | null {
  const path = /^tf(?:\.\w+)+/.exec(code)?.[0];
  if (path === undefined) return null;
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

/** `message` with advice, if `name` is how Python spells a method. */
export function explainMethod(message: string, name: string | undefined): string {
  if (name === undefined) return message;
  const meant = name === "numpy" ? "toList" : camelCase(name);
  const members = [Tensor, TensorShape, TensorSpec, Dataset].some(({ prototype }) => meant in prototype);
  const known = meant !== name && (members || allOps().some((op) => op.name.endsWith(`.${meant}`)));
  return known ? `${message}. In TypeScript, write ${meant}.` : message;
}
