// The bytes that Python wrote, as core's values. These are the tags that its packers add to core's own.
import {
  abridged,
  type CapturedPipeline,
  capturedDataset,
  capturedWindow,
  type Dataset,
  deserializeValue,
  errors,
  namedTuple,
  type Packed,
  setLanguage,
  setNestAdapter,
  type Tensor,
  TypedNumber,
  type TypeSpec,
  train,
  unpacker,
  withheld,
} from "@rowsplit/core/internal";
import { setViewLanguage } from "@rowsplit/pictures/describe";
import { declareExtension, PythonMapping, PythonObject, pythonAdapter } from "@rowsplit/python/internal";
import type { CapturedCheck } from "./check.ts";

const VERSION = 1;

export interface Pipeline extends CapturedPipeline {
  readonly check: CapturedCheck | null;
  readonly notes: readonly string[];
}

export interface Capture {
  readonly name: string | null;
  readonly value: unknown;
  readonly notes: readonly string[];
  /** The datasets in the value. */
  readonly pipelines: ReadonlyMap<Dataset, Pipeline>;
}

type Key = string | number;
type Encoder = "none" | "usual" | "own";

/** Core's named tuples are arrays, which reserve two names, and their fields start with a letter. */
const usableField = (field: string): string =>
  field === "length" || field === "constructor" ? `${field}_` : field.replace(/^_/, "field_");

function refuseOwnEncoder(): never {
  throw new errors.NotImplementedError("Its own batch encoder runs only in Python.", { code: "unsupported-encoder" });
}
const OWN_ENCODER = Object.fromEntries(
  ["batch", "unbatch", "encode", "decode", "encodingSpecs"].map((method) => [method, refuseOwnEncoder]),
);

export function readCapture(bytes: Uint8Array): Capture {
  setLanguage("python");
  setViewLanguage("python");
  setNestAdapter(pythonAdapter);
  const pipelines = new Map<Dataset, Pipeline>();
  const made = new Map<string, unknown>();
  const all = (items: Packed[]) => unpack(items) as unknown[];

  function once<Made>(key: unknown, make: () => Made): Made {
    const text = JSON.stringify(key);
    if (!made.has(text)) made.set(text, make());
    return made.get(text) as Made;
  }

  const unpack: (packed: Packed) => unknown = unpacker({
    list: all,
    float: (value: number) => new TypedNumber(value, "float32"),
    named: (name: string, fields: string[], items: Packed[]) =>
      once(["named", name, fields], () => namedTuple(name, fields.map(usableField)))(...all(items)),
    mapping: (typeName: string, keys: Key[], sortedKeys: Key[], values: Packed[]) =>
      new PythonMapping(
        { typeName, sortedKeys, template: 0, isCustom: false },
        keys.map((key, at) => [key, unpack(values[at])]),
      ),
    object: (typeName: string, repr: string, value: Packed) =>
      new PythonObject(typeName, () => repr, unpack(value) ?? undefined),
    record: (type: string, serialized: Uint8Array) =>
      type === "Example" ? train.Example.parse(serialized) : train.SequenceExample.parse(serialized),
    extension(name: string, fields: string[], encoder: Encoder, isSpec: boolean, values: Packed[]) {
      const overrides = { none: null, usual: {}, own: OWN_ENCODER }[encoder];
      const declare = () => declareExtension(new PythonObject("type", () => name), name, fields, overrides);
      return once(["extension", name, fields, encoder], declare).make(all(values), isSpec);
    },
    // A value that several stages hand on is sent the first time, and named by its digest after that.
    first: (digest: string, value: Packed) => once(digest, () => unpack(value)),
    again: (digest: string) => made.get(JSON.stringify(digest)),
    abridged: (dims: number[], step: number, part: Packed) => abridged(unpack(part) as Tensor, dims, step),
    withheld: (spec: Packed) => withheld(unpack(spec) as TypeSpec),
    window: (spec: Packed, length: number, first: Packed[]) => capturedWindow(unpack(spec), length, all(first)),
    pipeline(packed: Packed) {
      const pipeline = unpack(packed) as Pipeline;
      const dataset = capturedDataset(pipeline);
      pipelines.set(dataset, pipeline);
      return dataset;
    },
  });

  const { version, ...capture } = deserializeValue(bytes, unpack) as Capture & { version: number };
  if (version !== VERSION) throw new Error(`It has version ${version}, and this frame reads version ${VERSION}.`);
  return { ...capture, pipelines };
}
