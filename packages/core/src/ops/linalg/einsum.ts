import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count, quote } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { itemsOf, requireDtype, requireSameDtype } from "../checks.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { contract } from "./contract.ts";

const DOTS = "...";
const tokens = (term: string): string[] => term.match(/\.\.\.|\w/g) ?? [];

function parse(equation: string, given: number): { terms: string[][]; output: string[] } {
  const refuse = (problem: string, fix: string): Error =>
    badArgument("equation", `The equation ${quote(equation)} ${problem}.`, { code: "bad-equation", fix }, ValueError);
  const [left, right, ...more] = equation.replaceAll(" ", "").split("->");
  const written = left.split(",");
  if (more.length > 0 || ![...written, right ?? ""].every((term) => /^[a-z]*(\.\.\.)?[a-z]*$/i.test(term)))
    throw refuse("cannot be read", 'Write one letter for each axis, as in "ij,jk->ik".');
  if (written.length !== given)
    throw refuse(`has ${count(written.length, "input")}, but the call has ${given}`, "Pass one tensor for each.");
  const terms = written.map(tokens);
  const all = terms.flat();
  const once = all.filter((label) => label !== DOTS && all.indexOf(label) === all.lastIndexOf(label)).sort();
  const output = right === undefined ? [DOTS, ...once] : tokens(right);
  const odd = output.find((label, at) => label !== DOTS && (!all.includes(label) || output.indexOf(label) !== at));
  if (odd === undefined) return { terms, output };
  throw refuse(
    `names ${odd} in its result ${all.includes(odd) ? "twice" : "but in no input"}`,
    "Take each letter from the inputs, once.",
  );
}

/** The axes that "..." stands for are numbered from the right, as they broadcast. */
function spelled(term: readonly string[], spare: number): string[] {
  return term.flatMap((label) =>
    label === DOTS ? Array.from({ length: spare }, (_, at) => String(at - spare)) : label,
  );
}

function labelsOf(term: readonly string[], { shape: { dims } }: Tensor, item: number): string[] {
  if (dims === null) return [];
  const letters = term.filter((label) => label !== DOTS).length;
  if (term.includes(DOTS) ? dims.length >= letters : dims.length === letters)
    return spelled(term, dims.length - letters);
  throw new InvalidArgumentError(
    `${quote(term.join(""))} names ${count(letters, "axis", "axes")}, but input ${item} has the shape ${shapeText(dims)}.`,
    { code: "wrong-rank", path: ["inputs", item], fix: 'Write one letter for each axis, or "..." for the batch axes.' },
    { marks: [{ param: "inputs", item }] },
  );
}

const isSpare = (label: string): boolean => label.startsWith("-");

/**
 * Multiplies tensors whose axes are named by letters, and sums over the letters that the result lacks.
 * @example tf.einsum("ij,j->i", [[1, 2], [3, 4]], [10, 1]) // [12, 34]
 */
export const einsum: (equation: string, ...inputs: TensorLike[]) => Tensor = defineComposite({
  name: "einsum",
  python: ["einsum", "linalg.einsum"],
  params: { equation: p.text, inputs: p.rest(p.dense) },
  run({ equation, inputs }) {
    const [{ terms, output }, operands] = [parse(equation, inputs.length), itemsOf("inputs", inputs)];
    const dtype = requireSameDtype(operands);
    requireDtype(operands[0], NUMBER_DTYPES);
    const factors = inputs.map((tensor, item) => ({ tensor, labels: labelsOf(terms[item], tensor, item) }));
    const [sizes, open] = [new Map<string, number>(), new Set<string>()];
    for (const [item, { tensor, labels }] of factors.entries()) {
      for (const [axis, label] of labels.entries()) {
        const [actual, expected] = [tensor.shape.get(axis), sizes.get(label)];
        if (actual === null) open.add(label);
        else if (expected === undefined || (expected === 1 && isSpare(label))) sizes.set(label, actual);
        else if (actual !== expected && !(actual === 1 && isSpare(label))) {
          throw new InvalidArgumentError(
            `Axis ${axis} of input ${item} has the size ${actual}, but ${isSpare(label) ? '"..."' : quote(label)} is already ${expected} there.`,
            {
              code: "sizes-differ",
              path: ["inputs", item],
              axis,
              expected,
              actual,
              fix: "Give the axes of one letter one size.",
            },
            { marks: [{ param: "inputs", item, axis }] },
          );
        }
      }
    }
    const spare = Math.max(...factors.map(({ labels }) => labels.filter(isSpare).length));
    if (spare > 0 && !output.includes(DOTS)) {
      const problem = `"..." stands for ${count(spare, "axis", "axes")}, which the result must keep.`;
      throw badArgument("equation", problem, {
        code: "bad-equation",
        fix: 'Add "..." to the result, and sum afterwards.',
      });
    }
    const kept = spelled(output, spare);
    if (!isSymbolic(...inputs)) return contract(factors, kept, sizes);
    if (inputs.some(({ shape }, item) => shape.rank === null && terms[item].includes(DOTS)))
      return pending(null, dtype);
    const mayStretch = (label: string): boolean => isSpare(label) && open.has(label) && sizes.get(label) === 1;
    return pending(
      kept.map((label) => (mayStretch(label) ? null : (sizes.get(label) ?? null))),
      dtype,
    );
  },
});
