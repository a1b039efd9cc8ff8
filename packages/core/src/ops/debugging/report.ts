// What a failed assertion says.
import { InvalidArgumentError } from "../../errors/errors.ts";
import { count, pathText, quote } from "../../errors/words.ts";
import { readScalar } from "../../kernels/buffers/storage.ts";
import { sourceAt } from "../../kernels/rows/broadcast.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { treeToText } from "../../values/to-list.ts";
import type { Operand } from "../checks.ts";
import { broadcast } from "../math/broadcasting.ts";
import * as p from "../params.ts";

export const message: Param<Tensor | null> = p.optional(p.dense);
export const COMPARE = "compare these";

/** A user's words as they are, and any other tensor as its values. */
export function shown(value: AnyTensor): string {
  const words = value.dtype === "string" && value.shape.rank === 0 ? readScalar(value.tree.storage, "string", 0) : null;
  return (typeof words === "string" ? words : treeToText(value.tree, value.dtype)).replaceAll("`", "'");
}

/** The user's message, as the start of ours. */
export function lead(given: Tensor | null): string {
  const text = given === null || given.placeholder !== null ? "" : shown(given).trim();
  return text === "" ? "" : `${text}${/[.!?:]$/.test(text) ? "" : "."} `;
}

function cellText({ param, value }: Operand, cell: number): string {
  const { levels, storage } = value.tree;
  const item = readScalar(storage, value.dtype, cell);
  const text = value.dtype === "float32" ? Number((item as number).toPrecision(7)) : item;
  return `\`${param}${pathText(indexOfItem(levels, levels.length, cell))}\` is ${typeof text === "string" ? quote(text) : text}`;
}

/** Refuses unless every cell of `holds` is true. `claim` completes "Expected …". */
export function requireAll(
  holds: AnyTensor,
  operands: readonly Operand[],
  claim: string,
  { message, summarize = null }: { message: Tensor | null; summarize?: number | null },
): void {
  const flags = holds.tree.storage as Uint8Array;
  if (!flags.includes(0)) return;
  const failed: number[] = [];
  for (let cell = 0; cell < flags.length; cell++) if (flags[cell] === 0) failed.push(cell);
  const { sources } = broadcast(operands, COMPARE);
  const listed = failed
    .slice(0, summarize !== null && summarize < 0 ? 1000 : Math.max(summarize ?? 3, 1))
    .map((cell) => operands.map((operand, at) => cellText(operand, sourceAt(sources[at], cell))).join(" and "));
  const share = flags.length === 1 ? "" : ` It fails for ${failed.length} of ${count(flags.length, "value")}.`;
  const marks = operands.map(({ param, value: { tree } }, at) => ({
    param,
    index: indexOfItem(tree.levels, tree.levels.length, sourceAt(sources[at], failed[0])),
  }));
  throw new InvalidArgumentError(
    `${lead(message)}Expected ${claim}, but ${listed.join("; ")}.${share}`,
    { code: "assertion-failed", path: [marks[0].param, ...marks[0].index], expected: claim },
    { marks },
  );
}
