import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { pathText } from "../../errors/words.ts";
import { Value } from "../../values/value.ts";
import { standsForTensor } from "./lists.ts";

function findTensor(value: unknown, path: number[]): unknown {
  checkDepth(path.length);
  if (!Array.isArray(value)) return standsForTensor(value) ? value : undefined;
  for (const [at, item] of value.entries()) {
    path.push(at);
    const found = findTensor(item, path);
    if (found !== undefined) return found;
    path.pop();
  }
  return undefined;
}

/** TensorFlow makes constants of plain values only. Expects `value` to be or to hold a tensor. */
export function tensorInConstant(value: unknown, param: string, fix: string): Error {
  const path: number[] = [];
  const found = findTensor(value, path);
  const Refusal = found instanceof Value && found.placeholder !== null ? WrongTypeError : ValueError;
  const item = path.length === 0 ? `\`${param}\`` : `the item at \`${pathText(path)}\``;
  return new Refusal(
    `A constant is made of plain values, but ${item} is a tensor.`,
    { code: "tensor-in-constant", path, fix },
    { marks: [{ param }] },
  );
}
