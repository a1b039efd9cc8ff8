import { InvalidArgumentError } from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import type { Operand } from "../checks.ts";

/** Ids that each name one of `total` groups. With `dropNegative`, a negative id names none, and becomes -1. */
export function readIds({ param, value }: Operand, total: number, totalName: string, dropNegative = false): Int32Array {
  const { levels, storage } = value.tree;
  const ids = numbersOf(storage);
  const cell = ids.findIndex((id) => id >= total || (id < 0 && !dropNegative));
  if (cell === -1) return Int32Array.from(ids, (id) => Math.max(id, -1));
  const [index, actual] = [indexOfItem(levels, levels.length, cell), ids[cell]];
  throw new InvalidArgumentError(
    `\`${param}${pathText(index)}\` is ${actual}, but ${actual < 0 ? "ids count from 0" : `\`${totalName}\` is ${total}`}.`,
    {
      code: "id-out-of-range",
      path: [param, ...index],
      expected: `0 to ${total - 1}`,
      actual,
      fix: actual < 0 ? "Use ids from 0 up." : `Make \`${totalName}\` at least ${actual + 1}.`,
    },
    { marks: [{ param, index }] },
  );
}
