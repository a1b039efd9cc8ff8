// What all the parse ops share: the records that they take, and the record that each result cell comes from.

import { InvalidArgumentError, ValueError } from "../../../errors/errors.ts";
import { count } from "../../../errors/words.ts";
import type { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { indexOfItem } from "../../../kernels/rows/level.ts";
import { requireDtype, requireRank } from "../../../ops/checks.ts";
import { toDense } from "../../../ops/convert/to-tensor.ts";
import type { AnyTensor } from "../../../values/any-tensor.ts";
import { literalsAreTyped } from "../../../values/dispatch.ts";
import type { OriginRule, Param } from "../../../values/op.ts";
import { wrongKind } from "../../../values/params.ts";
import { SparseTensor } from "../../../values/sparse-tensor.ts";
import type { Tensor } from "../../../values/tensor.ts";
import { shapeText } from "../../../values/tensor-shape.ts";
import { valuesIn } from "../../../values/walk.ts";
import { Message } from "../messages/message.ts";
import type { Batch } from "./faults.ts";
import type { Request } from "./plan.ts";
import type { Outer } from "./results.ts";

export const strings: Param<Tensor> = {
  convert(given, param) {
    const first: unknown = Array.isArray(given) ? given[0] : given;
    if (first instanceof Message) {
      const { problem, diagnosis } = wrongKind(param, "bytes", first, "Call its `serialize()` first.");
      throw new ValueError(problem, diagnosis);
    }
    const value = toDense(given, param, { hint: literalsAreTyped() ? null : "string" });
    requireDtype({ param, value }, ["string"], ValueError);
    return value;
  },
};

export function batchShape(serialized: Tensor): Outer {
  requireRank(serialized, "serialized", 0, 1, InvalidArgumentError);
  return serialized.shape.dims;
}

/** `batchOp` is the op to use instead for several records. */
export function singleShape({ shape }: Tensor, batchOp: string): Outer {
  if ((shape.rank ?? 0) === 0) return [];
  throw new ValueError(
    `\`serialized\` must be one record, but its shape is ${shapeText(shape.dims)}.`,
    {
      code: "not-one-record",
      path: ["serialized"],
      expected: "[]",
      actual: shapeText(shape.dims),
      fix: `Parse a batch with \`tf.io.${batchOp}\`, or parse before you batch.`,
    },
    { marks: [{ param: "serialized" }] },
  );
}

export function requireSomeSpec(name: string, ...requests: Request[]): void {
  if (requests.some(({ plan }) => plan.outputs.length > 0)) return;
  throw new ValueError("The spec names no feature, so there is nothing to parse.", {
    code: "empty-spec",
    path: [name],
    fix: `Give \`${name}\` a spec for each key, as in \`{ "ids": new tf.io.RaggedFeature("int64") }\`.`,
  });
}

export function batchOf(serialized: Tensor, names: Tensor | null): Batch {
  const records = serialized.storage as ByteStrings;
  const given = names === null || names.storage.length === 0 ? null : (names.storage as ByteStrings);
  if (given === null || given.length === records.length)
    return { records, names: given, single: serialized.shape.rank === 0 };
  throw new InvalidArgumentError(
    `There ${given.length === 1 ? "is" : "are"} ${count(given.length, "name")} for ${count(records.length, "record")}.`,
    {
      code: "names-miss-records",
      expected: records.length,
      actual: given.length,
      fix: "Give one name for each record, or none.",
    },
  );
}

export const fromItsRecord: OriginRule<{ serialized: Tensor }> = {
  kind: "combined",
  prepare({ serialized }, result) {
    const outputs = valuesIn(result);
    const recordOf = (cell: number, output: number): number => {
      const value = outputs[output];
      if (value instanceof SparseTensor) {
        const { storage, dims } = value.contents.indices;
        return Number((storage as BigInt64Array)[cell * dims[1]]);
      }
      const { levels } = (value as AnyTensor).tree;
      return indexOfItem(levels, levels.length, cell)[0];
    };
    return (cell, output) => [{ param: "serialized", cell: serialized.shape.rank === 0 ? 0 : recordOf(cell, output) }];
  },
};
