import type { IndexDType } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { type NumberArray, numbersOf } from "../../kernels/buffers/storage.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";

const dtypeOption = p.optional(p.indexDtype);

/** A partition's entries. A literal is int64, unless an option or the ragged values it cuts say int32. */
function partitionInts(rank: number): Param<Tensor> {
  return {
    convert(value, name, written) {
      const [dtype, asked] = ["dtype", "dtypeHint"].map((option) =>
        dtypeOption.convert(written[option], option, written),
      );
      const inner = written.values ?? written.flatValues;
      const hint = dtype ?? asked ?? (inner instanceof RaggedTensor ? inner.spec.rowSplitsDtype : "int64");
      const tensor = toDense(value, name, { hint });
      requireDtype({ param: name, value: tensor }, dtype === null ? ["int32", "int64"] : [dtype], ValueError);
      requireRank(tensor, name, rank, rank, ValueError);
      return tensor;
    },
  };
}

export const entries = partitionInts(1);
export const size = partitionInts(0);

/** Rowsplit's kernels trust their partitions, so it checks them even when told not to. */
export const validate = p.withDefault(p.bool, true);

export const dtypeOf = (tensor: Tensor): IndexDType => tensor.dtype as IndexDType;
export const entriesOf = (tensor: Tensor): NumberArray => numbersOf(tensor.storage);
export const lengthOf = (tensor: Tensor): Dim => tensor.shape.get(0);

export function numberOf(tensor: Tensor): number;
export function numberOf(tensor: Tensor | null): number | null;
export function numberOf(tensor: Tensor | null): number | null {
  return tensor instanceof Tensor ? entriesOf(tensor)[0] : null;
}
