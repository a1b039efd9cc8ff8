// A function that real TensorFlow has traced, as findings read it.
import type { Draw, FunctionFacts, OpFacts, Role } from "../facts.ts";

/** One operation of a `tf.Graph`. */
export interface GraphNode {
  readonly type: string;
  /** Positions in the same list, all before its own. */
  readonly inputs: readonly number[];
  /** Of its first output. */
  readonly dtype?: string;
  /** For a `Const` that is one number. */
  readonly constant?: number | null;
  /** For an argument, which leaf of the element it is. */
  readonly leaf?: number | null;
  /** Its `seed2`, unless that is 0. */
  readonly seed?: number | null;
  /** The types of the operations in the functions that it calls. */
  readonly inner?: readonly string[];
}

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^(Const|Placeholder|NoOp|Shape|Size|Rank|Assert)$/, "constant"],
  [/^RandomShuffle$/, "augments"],
  [
    /^(Random(?!Dataset)\w+|TruncatedNormal|Multinomial|SampleDistortedBoundingBox\w*|RngReadAndSkip|Stateful(?!Partitioned)\w+)$/,
    "draws",
  ],
  [/^Stateless(?!If|While|Case)/, "stateless"],
  [
    /^(Identity|Reshape|ExpandDims|Squeeze|(Strided)?Slice|Reverse\w*|Transpose|Gather\w*|Pack|Unpack|ConcatV2|Pad|Tile|EnsureShape|StopGradient|SparseToDense|\w+Dataset\w*)$/,
    "moves",
  ],
  [/^(Resize\w+|CropAndResize|ClipByValue|ImageProjectiveTransform\w*)$/, "blends"],
  [/^(Parse|Decode|StringToNumber)/, "parses"],
  [/Hash(Bucket|ed)|^Fingerprint|^Bit|Shift$/, "hashes"],
  [/^((Not)?Equal|(Less|Greater)(Equal)?)$/, "compares"],
  [/^OneHot$/, "oneHot"],
  [/^LookupTableFind/, "looksUp"],
];

const roleOf = (type: string): Role => ROLES.find(([pattern]) => pattern.test(type))?.[1] ?? "computes";

function opOf(node: GraphNode, nodes: readonly GraphNode[]): OpFacts {
  const { type, inputs, dtype, inner = [] } = node;
  const op = { name: type, inputs, dtype, value: node.constant ?? undefined, seed: node.seed ?? undefined };
  if (typeof node.leaf === "number") return { ...op, role: "argument", leaf: node.leaf };
  if (type === "Cast") return { ...op, role: dtype === "bool" ? "compares" : "casts" };
  const [x, y] = inputs.map((input) => constantOf(nodes[input], nodes));
  if (type === "RealDiv" && y) return { ...op, role: "scales", factor: 1 / y };
  if (type === "Mul" && (y ?? x) !== undefined)
    return { ...op, role: "scales", factor: y ?? x, inputs: y === undefined ? inputs.toReversed() : inputs };
  // The first input of these is a table or a condition, and the second is the data.
  const onSecond = [...inputs.slice(1), ...inputs.slice(0, 1)];
  if (roleOf(type) === "looksUp")
    return { ...op, role: dtype?.startsWith("int") ? "looksUp" : "computes", inputs: onSecond };
  const roles = inner.map(roleOf);
  if (roles.includes("draws") || roles.includes("augments")) return { ...op, role: "augments" };
  if (type.endsWith("If") && roles.length > 0 && roles.every((role) => role === "moves" || role === "constant"))
    return { ...op, role: "moves", inputs: onSecond };
  // Keras's random layers draw with stateless ops, from a seed in a variable that they move on.
  const isAdvanced =
    type === "ReadVariableOp" &&
    nodes.some((other) => other.type === "AssignVariableOp" && other.inputs[0] === inputs[0]);
  if (isAdvanced && nodes.some((other) => roleOf(other.type) === "stateless"))
    return { ...op, name: "StatelessRandomUniform", role: "draws" };
  return { ...op, role: roleOf(type) };
}

/** A constant may be cast before it is used. */
function constantOf(node: GraphNode | undefined, nodes: readonly GraphNode[]): number | undefined {
  return node?.type === "Cast" ? constantOf(nodes[node.inputs[0]], nodes) : (node?.constant ?? undefined);
}

/** `outputs` has the node that gives each leaf of the result. */
export function functionOfGraph(
  nodes: readonly GraphNode[],
  outputs: readonly number[],
  draws?: readonly Draw[],
): FunctionFacts {
  return { ops: nodes.map((node) => opOf(node, nodes)), outputs, draws };
}
