// What Rowsplit's other packages need from core. Not a public interface: anything here may change in any release.
import { Dataset } from "./datasets/dataset.ts";
import { holdsUserCode } from "./datasets/user-code.ts";
import { Resource } from "./values/resource.ts";
import { TensorShape } from "./values/tensor-shape.ts";
import { TypeSpec } from "./values/type-spec.ts";
import { Value } from "./values/value.ts";

export * from "./check/internal.ts";
export { Dataset } from "./datasets/dataset.ts";
export { pipelineFailureOf } from "./datasets/failure.ts";
export { Graph, type Traced } from "./datasets/functions/traced.ts";
export * from "./datasets/internal.ts";
export { type PullHook, setPullHook } from "./datasets/pull-hook.ts";
export { endsEarly, isEndless, type Stage } from "./datasets/stage.ts";
export { Structure } from "./datasets/structure.ts";
export { hasEffects, holdsUserCode } from "./datasets/user-code.ts";
export { isComplex, isFloat, isInteger, isNumber } from "./dtypes/dtype.ts";
export { TypedNumber } from "./dtypes/typed-number.ts";
export * from "./encoders/internal.ts";
export type { Edit, EditLiteral, Evidence, Exhibits, Mark } from "./errors/diagnosis.ts";
export { isGap } from "./errors/errors.ts";
export { currentLanguage, type Language, setLanguage, snakeCase, withLanguage } from "./errors/language.ts";
export { checkDepth, checkSize, MAX_DEPTH, MAX_ELEMENTS, MAX_LIST_ITEMS } from "./errors/limits.ts";
export { isStackOverflow } from "./errors/stack-overflow.ts";
export { KIND } from "./errors/words.ts";
export { type ByteSource, blobSource, bytesSource } from "./formats/streams/source.ts";
export * from "./index.ts";
export { Boxes } from "./kernels/buffers/boxes.ts";
export { ByteStrings } from "./kernels/buffers/byte-strings.ts";
export { complexText } from "./kernels/buffers/complex.ts";
export { type NumberArray, numbersOf, readScalar, type Storage, sameValue } from "./kernels/buffers/storage.ts";
export { denseLevels, indexOfItem, itemOfIndex, itemsAt, Level } from "./kernels/rows/level.ts";
export type { Tree } from "./kernels/rows/tree.ts";
export * from "./layers/internal.ts";
export { type Branch, type BranchKind, javaScriptAdapter, type NestAdapter, setNestAdapter } from "./nest/adapter.ts";
export { type LeafRoute, type LeafRoutes, leafRoutesOf } from "./nest/routes.ts";
export { dataRules, keyAt, type NestName, type NestRules, nestRules, rulesNamed } from "./nest/rules.ts";
export { type Key, NEW_AXIS, refuseNamedKey } from "./ops/array/keys.ts";
export { forgetSeed, loseSeed } from "./ops/random/seed.ts";
export * from "./records/examples/internal.ts";
export * from "./records/files/disk/internal.ts";
export * from "./records/files/internal.ts";
export { formOf, isAnyTensor } from "./values/any-tensor.ts";
export { backingOf, listsBackedBy } from "./values/backed-lists.ts";
export { type Lookups, lookupsOf, type ResourceContents, resourceContentsOf } from "./values/contents.ts";
export { allOps, opNamed } from "./values/define.ts";
export {
  asUser,
  type Call,
  dispatch,
  failedCallOf,
  isTracing,
  originsOf,
  type Recorder,
  type Step,
  setRecorder,
  type TracedCall,
  unrecorded,
} from "./values/dispatch.ts";
export { DynamicShape } from "./values/dynamic-shape.ts";
export { knownNumbers } from "./values/known.ts";
export type { Args, Op, Origin, OriginLookup } from "./values/op.ts";
export { isPlainObject } from "./values/options.ts";
export { type Padding, paddingOf } from "./values/padding.ts";
export { Resource, ResourceLog } from "./values/resource.ts";
export { RowPartitionSpec } from "./values/row-partition.ts";
export { makeTensor } from "./values/tensor.ts";
export { shortestComplex, shortestFloat } from "./values/to-list.ts";
export { type Trace, trace } from "./values/trace.ts";
export { namedTupleTypeOf, tupleOf } from "./values/tuple.ts";
export { CompositeSpec } from "./values/type-spec.ts";
export { Value } from "./values/value.ts";
export { mapValues, valuesIn } from "./values/walk.ts";
export { writtenArgs } from "./values/written.ts";
export * from "./wire/internal.ts";

/** Whether `value` is one of core's values, specs or shapes, none of which can change, unless it runs a user's code. */
export function isImmutable(value: unknown): boolean {
  // A `ResourceLog` can undo any change to its state.
  if (value instanceof Resource) return Object.isFrozen(value);
  if (value instanceof Dataset) return !holdsUserCode(value);
  return value instanceof Value || value instanceof TypeSpec || value instanceof TensorShape;
}

export function isResource(value: unknown): boolean {
  return value instanceof Resource;
}
