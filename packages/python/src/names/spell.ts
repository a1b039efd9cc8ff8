import { pythonName } from "./name.ts";
import { pythonPaths } from "./paths.ts";

const WORDS = new Map([
  ["null", "None"],
  ["undefined", "None"],
  ["true", "True"],
  ["false", "False"],
  ["toList", "numpy"],
  ["serialize", "SerializeToString"],
]);

const DTYPE = /^"(bool|string|variant|u?int(8|16|32|64)|b?float16|float(32|64)|complex(64|128))"$/;

/** A string, an arrow function's head, `new`, a name with any colon after it, or a brace. */
const TOKEN = /"(?:[^"\\]|\\.)*"|lambda \w*: |\((\w*)\) => |\bnew (?=\w)|([A-Za-z_][\w.]*)(: )?|\{ | \}/g;

function spellPath(path: string): string {
  const [python] = path.startsWith("tf.") ? pythonPaths(path.slice("tf.".length)) : [];
  const byParts = (): string[] => path.split(".").map((name) => WORDS.get(name) ?? pythonName(name));
  // A message names TensorFlow's private modules as their users import them.
  return python?.replace(/^tensorflow\.python\.(\w+\.)*(?=nest\.|ragged_tensor_shape\.)/, "") ?? byParts().join(".");
}

/** A short piece of TypeScript that calls core, as Python: `tf.toTensor({ defaultValue: null })` and the like. */
export function spellCodeInPython(code: string): string {
  // In a spec's own text, a colon follows a user's key.
  const isSpec = /^\w+Spec\(/.test(code);
  const braces: ("dict" | "options")[] = [];
  return code.replace(TOKEN, (token, parameter: string | undefined, name: string | undefined, colon, at: number) => {
    if (parameter !== undefined) return `lambda ${parameter}: `;
    if (name !== undefined) return colon && isSpec ? token : spellPath(name) + (colon ? "=" : "");
    if (token === "new ") return "";
    if (token === " }") return braces.pop() === "dict" ? "}" : "";
    if (token === "{ ") {
      braces.push(code[at + token.length] === '"' ? "dict" : "options");
      return braces.at(-1) === "dict" ? "{" : "";
    }
    const isKey = code[at - 1] === "[" || code[at + token.length] === ":";
    return DTYPE.test(token) && !isKey ? `tf.${token.slice(1, -1)}` : token;
  });
}

/** One of core's messages for a reader of Python. Only what stands in backticks is code; a user's text never does. */
export function spellInPython(message: string): string {
  return message.replace(/`([^`]*)`/g, (_, code: string) => `\`${spellCodeInPython(code)}\``);
}
