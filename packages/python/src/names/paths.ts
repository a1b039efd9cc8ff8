// An op declares its own paths. These tables are for what is no op: classes, modules and their plain members.
import { opNamed } from "@rowsplit/core/internal";
import { pythonName } from "./name.ts";

const SHAPES = "tensorflow.python.ops.ragged.ragged_tensor_shape";
const EXPERIMENTAL = `BatchableExtensionType DynamicRaggedShape ExtensionType ExtensionTypeBatchEncoder
  ExtensionTypeSpec RowPartition`.split(/\s+/);

/** Where Python has a name of core, and all that it holds. */
const HOMES = new Map<string, readonly string[]>([
  ...EXPERIMENTAL.map((name): [string, string[]] => [name, [`experimental.${name}`]]),
  ["data.nest", ["tensorflow.python.data.util.nest"]],
  ["io.readJson", ["rowsplit.read_json"]],
  ["io.readLines", ["rowsplit.read_lines"]],
  ["raggedShape", [SHAPES]],
  ["softmax", ["math.softmax"]],
  ["RaggedTensorDynamicShape", [`${SHAPES}.RaggedTensorDynamicShape`]],
  [
    "TfExampleBuilder",
    ["tensorflow_models", "official"].map((root) => `${root}.core.tf_example_builder.TfExampleBuilder`),
  ],
  // Python has `csv` and `numpy.load`.
  ["io.readTensors", []],
  // These stand in for Python's own syntax.
  ...["field", "isTuple", "namedTuple", "tuple"].map((name): [string, string[]] => [name, []]),
]);

/** Members that Python names in a way of its own on these owners. */
const OWNED_MEMBERS: readonly (readonly [owner: RegExp, ReadonlyMap<string, string>])[] = [
  [/Spec$/, new Map(Object.entries({ batch: "_batch", unbatch: "_unbatch", equals: "__eq__" }))],
  [/^train\./, new Map(Object.entries({ serialize: "SerializeToString", parse: "FromString" }))],
  [/^Tensor$/, new Map(Object.entries({ toList: "numpy", get: "__getitem__" }))],
  [
    /^(RaggedTensor|TensorShape|DynamicRaggedShape)$/,
    new Map(Object.entries({ get: "__getitem__", equals: "__eq__" })),
  ],
];

function relativePaths(path: string): readonly string[] {
  const declared = opNamed(path)?.python ?? HOMES.get(path);
  const dot = path.lastIndexOf(".");
  if (declared !== undefined || dot === -1) return declared ?? [pythonName(path)];
  const [owner, member] = [path.slice(0, dot), path.slice(dot + 1)];
  const name = OWNED_MEMBERS.find(([pattern]) => pattern.test(owner))?.[1].get(member) ?? pythonName(member);
  // A class is the same object at each of its paths, so one is enough for its members.
  return relativePaths(owner)
    .slice(0, 1)
    .map((home) => `${home}.${name}`);
}

/**
 * Where Python has what core has at `path`, such as `reduceSum` or `RaggedTensor.toTensor`: the usual name first, then
 * its aliases. Empty for what Python does not need.
 */
export function pythonPaths(path: string): string[] {
  const isAbsolute = /^(tensorflow|tensorflow_models|official|rowsplit)\./;
  return relativePaths(path).map((found) => (isAbsolute.test(found) ? found : `tf.${found}`));
}
