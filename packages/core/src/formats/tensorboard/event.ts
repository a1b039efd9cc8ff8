// A record of a TensorBoard log: protobuf's `Event`.
import { lossyText } from "../../kernels/strings/decode-text.ts";
import { shortestFloat } from "../../values/to-list.ts";
import { viewOf } from "../bytes.ts";
import { fieldsOf, integerOf, lastOf, type RawField, recogniseTensor } from "../protobuf/tensor-proto.ts";
import { firstValues } from "../protobuf/tensor-values.ts";
import { DELIMITED, FIXED32, FIXED64, VARINT } from "../protobuf/wire.ts";

const [WALL_TIME, STEP, SUMMARY] = [1, 2, 5];
/** What an event may hold in place of a summary, by field number. */
const OTHERS: Record<number, string | undefined> = {
  3: "file version",
  4: "graph",
  6: "log message",
  7: "session log",
  8: "run metadata",
  9: "meta graph",
};
const LAST_FIELD = 10;
/** The kinds of value from before TensorFlow 2, by field number. Later ones are tensors that name their plugin. */
const OLD_KINDS: Record<number, string | undefined> = { 2: "scalars", 4: "images", 5: "histograms", 6: "audio" };
const [TAG, SIMPLE_VALUE, NODE_NAME, TENSOR, METADATA] = [1, 2, 7, 8, 9];

export interface EventValue {
  readonly tag: string;
  /** TensorBoard's plugin, such as `scalars`. Only a tag's first value need name it; the others say `tensor`. */
  readonly kind: string;
  readonly scalar: number | null;
}

export interface Event {
  readonly step: number;
  readonly values: readonly EventValue[];
  /** What it holds, if that is no summary. */
  readonly other?: string;
}

const inside = (fields: readonly RawField[], number: number): RawField[] =>
  fieldsOf(lastOf(fields, number, DELIMITED) ?? new Uint8Array(0)) ?? [];

function scalarOf(fields: readonly RawField[]): number | null {
  const simple = lastOf(fields, SIMPLE_VALUE, FIXED32);
  if (simple) return shortestFloat(viewOf(simple).getFloat32(0, true), "float32");
  const tensor = lastOf(fields, TENSOR, DELIMITED);
  const header = tensor && recogniseTensor(tensor);
  const [text] = header?.dims.length === 0 && header.dtype !== "string" ? firstValues(tensor as Uint8Array, 1) : [];
  return text === undefined ? null : Number(text);
}

function valueIn(payload: Uint8Array): EventValue | null {
  const fields = fieldsOf(payload) ?? [];
  const tag = lastOf(fields, TAG, DELIMITED) ?? lastOf(fields, NODE_NAME, DELIMITED);
  if (tag === undefined) return null;
  const plugin = lastOf(inside(inside(fields, METADATA), 1), 1, DELIMITED);
  const old = fields.map(({ number }) => OLD_KINDS[number]).find((kind) => kind !== undefined);
  return {
    tag: lossyText(tag),
    kind: plugin ? lossyText(plugin.subarray(0, 40)) : (old ?? "tensor"),
    scalar: scalarOf(fields),
  };
}

/** Null for any other message. */
export function readEvent(bytes: Uint8Array): Event | null {
  const fields = bytes[0] === ((WALL_TIME << 3) | FIXED64) ? fieldsOf(bytes) : null;
  const isKnown = ({ number, wireType }: RawField) =>
    number <= LAST_FIELD && wireType === (number === WALL_TIME ? FIXED64 : number === STEP ? VARINT : DELIMITED);
  if (!fields?.every(isKnown)) return null;
  const values = inside(fields, SUMMARY).map(({ payload }) => valueIn(payload));
  if (!values.every((value) => value !== null)) return null;
  // Other messages start with a double too, but seldom with a date.
  const seconds = viewOf(fields[0].payload).getFloat64(0, true);
  if (values.length === 0 && !(seconds > 1e9 && seconds < 1e10)) return null;
  const other = fields.map(({ number }) => OTHERS[number]).find((name) => name !== undefined);
  return { step: integerOf(fields, STEP), values, other };
}
