import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { joinGroups } from "../../kernels/strings/join.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { itemDims } from "../array/dynamic-partition.ts";
import { readIds } from "../array/ids.ts";
import { knownCounts, operandsOf, requireDtype } from "../checks.ts";
import { segmentGroups } from "../math/segment.ts";
import { cellsSentTo } from "../origins.ts";
import * as p from "../params.ts";
import { stringsOf } from "./cells.ts";
import { fixedText, type Text } from "./params.ts";

/**
 * Joins the strings that have the same segment id, in their order.
 * @example tf.strings.unsortedSegmentJoin(["a", "b", "c"], [1, 0, 1], 2, { separator: " " }) // ["b", "a c"]
 */
export const unsortedSegmentJoin: (
  inputs: TensorLike,
  segmentIds: TensorLike,
  numSegments: TensorLike,
  options?: { separator?: Text },
) => Tensor = defineOp({
  name: "strings.unsortedSegmentJoin",
  params: { inputs: p.denseOf("string"), segmentIds: p.ints, numSegments: p.intScalar },
  options: { separator: p.withDefault(fixedText, "") },
  spec({ inputs, segmentIds, numSegments }) {
    const [strings, ids] = operandsOf({ inputs, segmentIds });
    requireDtype(strings, ["string"]);
    const inner = itemDims(strings, ids);
    return denseSpec(inner && [knownCounts(numSegments, "numSegments")?.[0] ?? null, ...inner], "string");
  },
  run({ inputs, segmentIds, separator }, spec) {
    const total = spec.shape.get(0) as number;
    readIds({ param: "segmentIds", value: segmentIds }, total, "numSegments");
    const between = ByteStrings.from([separator]).bytesAt(0);
    return new Tensor(spec, joinGroups(stringsOf(inputs), segmentGroups(inputs, segmentIds, total), between, true));
  },
  origin: {
    kind: "reduced",
    prepare({ inputs, segmentIds }, result) {
      const { targets } = segmentGroups(inputs, segmentIds, (result as Tensor).dims[0]);
      return (cell) => cellsSentTo("inputs", targets, cell);
    },
  },
});
