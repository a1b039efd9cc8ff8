import { DatasetSpec } from "../datasets/dataset.ts";
import { asDType } from "../dtypes/dtype.ts";
import { quote } from "../errors/words.ts";
import { RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { SparseTensorSpec } from "../values/sparse-tensor.ts";
import { TensorSpec } from "../values/tensor.ts";
import { TensorShape } from "../values/tensor-shape.ts";
import { type NamedTupleType, namedTuple, tupleOf } from "../values/tuple.ts";
import { numbersIn } from "./buffers.ts";
import { asCount, asList, asText, malformed, type Packed } from "./packed.ts";
import { unpackDense, unpackRagged, unpackSparse } from "./tensors.ts";

/** For each tag, what makes a value of its payload. */
export type Readers = Readonly<Record<string, (...payload: never[]) => unknown>>;

const shapeOf = (dims: Packed): TensorShape =>
  new TensorShape(dims === null ? null : asList(dims).map((size) => (size === null ? null : asCount(size))));

/**
 * Gives a function that checks and unpacks a value, reusing its lists and buffers. `foreign` adds the tags of one
 * boundary. Named tuples with the same name and fields get one type.
 */
export function unpacker(foreign: Readers = {}): (packed: Packed) => unknown {
  const tupleTypes = new Map<string, NamedTupleType>();

  function all(packed: Packed): unknown[] {
    const items: unknown[] = asList(packed);
    for (let at = 0; at < items.length; at++)
      if (typeof items[at] === "object") items[at] = unpack(items[at] as Packed);
    return items;
  }

  const own: Readers = {
    tuple: (items) => tupleOf(all(items)),
    namedTuple(typeName: string, fields: readonly string[], items) {
      const key = JSON.stringify([typeName, fields]);
      const type = tupleTypes.get(key) ?? namedTuple(typeName, fields);
      tupleTypes.set(key, type);
      return type(...all(items));
    },
    dict(keys, packedValues) {
      const values = all(packedValues);
      if (asList(keys).length !== values.length) throw malformed("a dict has not one value for each key");
      return Object.fromEntries(asList(keys).map((key, at) => [asText(key), values[at]]));
    },
    vector: (dtype, bytes) => numbersIn(bytes, asDType(dtype)),
    shape: shapeOf,
    tensor: (dtype, dims, values) => unpackDense(unpack, dtype, dims, values),
    ragged: (flatValues, splitsDtype, partitions) => unpackRagged(unpack, flatValues, splitsDtype, partitions),
    sparse: (...parts) => unpackSparse(unpack, ...parts),
    tensorSpec: (dims, dtype, name) =>
      new TensorSpec(shapeOf(dims), { dtype: asDType(dtype), name: name === null ? null : asText(name) }),
    raggedSpec: (dims, dtype, raggedRank, rowSplitsDtype) =>
      new RaggedTensorSpec({ shape: shapeOf(dims), dtype: asDType(dtype), raggedRank, rowSplitsDtype }),
    sparseSpec: (dims, dtype) => new SparseTensorSpec({ shape: shapeOf(dims), dtype: asDType(dtype) }),
    datasetSpec: (elementSpec) => new DatasetSpec(unpack(elementSpec) as never),
  };
  const readers = new Map(Object.entries({ ...own, ...foreign }));

  function unpack(packed: Packed): unknown {
    if (typeof packed !== "object" || packed === null || packed instanceof Uint8Array) return packed;
    if (Array.isArray(packed)) return all(packed);
    const read = readers.get(packed.tag);
    if (read === undefined) throw malformed(`it has the unknown tag ${quote(packed.tag)}`);
    return read(...(packed.payload as never[]));
  }

  return unpack;
}
