import type { DType } from "../../dtypes/dtype.ts";
import { FailedPreconditionError, InvalidArgumentError, unsupported } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import { type Storage, sameValue } from "../../kernels/buffers/storage.ts";
import { KeyIndex } from "../../kernels/collections/key-index.ts";
import { declare, defineGetter, unfollowed } from "../../values/define.ts";
import { dispatch } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Resource } from "../../values/resource.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import * as p from "../params.ts";
import { cellText } from "./cells.ts";
import { denseOf } from "./params.ts";

/** Distinct keys, and the value of each. */
export interface Entries {
  readonly index: KeyIndex;
  readonly keys: Storage;
  readonly values: Storage;
}

export interface Source {
  readonly keyDtype: DType;
  readonly valueDtype: DType;
  readonly summary: string;
  /** Runs when a table is made, which is when TensorFlow finds a fault in the entries. */
  read(): Entries;
}

/** A table or an initializer. */
export abstract class LookupResource<State> extends Resource<State> {
  declare readonly keyDtype: DType;
  declare readonly valueDtype: DType;
}

export function isLookupResource(value: unknown): value is LookupResource<unknown> {
  return value instanceof LookupResource;
}

/** Where a table gets its entries. */
export abstract class TableInitializer extends LookupResource<Source> {
  /** @internal */
  get summary(): string {
    return this.state.summary;
  }
}

/** A key may repeat only with the same value. `placeOf` says where an entry stands. */
export function entriesOf(
  { keyDtype, valueDtype }: Pick<Source, "keyDtype" | "valueDtype">,
  keys: Storage,
  values: Storage,
  placeOf: (entry: number) => string,
): Entries {
  const index = new KeyIndex();
  const numbers = index.add(keys);
  if (index.size === keys.length) return { index, keys, values };
  const firsts = new Int32Array(index.size).fill(-1);
  for (const [entry, key] of numbers.entries()) {
    if (firsts[key] === -1) firsts[key] = entry;
    if (firsts[key] === entry || sameValue(values, entry, values, firsts[key])) continue;
    const [first, second] = [firsts[key], entry].map((at) => `${cellText(values, valueDtype, at)} ${placeOf(at)}`);
    throw new FailedPreconditionError(
      `The key ${cellText(keys, keyDtype, entry)} has two values: ${first}, and ${second}.`,
      { code: "duplicate-key", row: entry, fix: "List each key once." },
    );
  }
  return { index, keys: takeRuns(keys, eachOf(firsts)), values: takeRuns(values, eachOf(firsts)) };
}

function readPairs(keys: Tensor, values: Tensor): Entries {
  if (shapeText(keys.dims) !== shapeText(values.dims)) {
    const [expected, actual] = [shapeText(keys.dims), shapeText(values.dims)];
    throw new InvalidArgumentError(`The initializer's keys have the shape ${expected}, but its values ${actual}.`, {
      code: "sizes-differ",
      expected,
      actual,
      fix: "Give one value for each key, as `tf.range` of their number does.",
    });
  }
  if (keys.storage.length === 0) {
    throw new InvalidArgumentError("The initializer has no keys.", {
      code: "empty-vocabulary",
      fix: "Give it at least one. Check what the list of keys was built from.",
    });
  }
  const dtypes = { keyDtype: keys.dtype, valueDtype: values.dtype };
  return entriesOf(dtypes, keys.storage, values.storage, (entry) => `at position ${entry}`);
}

const dtypeOption = p.optional(p.dtype);

function typedBy(option: string): Param<Tensor> {
  return {
    convert: (value, name, written) => denseOf(value, name, dtypeOption.convert(written[option], option, written)),
  };
}

const fromPairs = declare({
  name: "lookup.KeyValueTensorInitializer",
  params: { keys: typedBy("keyDtype"), values: typedBy("valueDtype") },
  options: { keyDtype: dtypeOption, valueDtype: dtypeOption },
  spec: null,
  run({ keys, values }): KeyValueTensorInitializer {
    if (keys.placeholder !== null || values.placeholder !== null)
      throw unsupported(
        "table",
        "making a table from symbolic tensors",
        "Make it once, outside the traced function, and look keys up inside.",
      );
    const source: Source = {
      keyDtype: keys.dtype,
      valueDtype: values.dtype,
      summary: `${count(keys.storage.length, `${keys.dtype} key`)}, ${count(values.storage.length, `${values.dtype} value`)}`,
      read: () => readPairs(keys, values),
    };
    return Reflect.construct(Resource, [source], KeyValueTensorInitializer);
  },
  origin: unfollowed,
});

/** A table's entries, as one tensor of keys and one of values. */
export class KeyValueTensorInitializer extends TableInitializer {
  /** @example new tf.lookup.KeyValueTensorInitializer(["cat", "dog"], [0, 1], { valueDtype: "int64" }) */
  constructor(keys: TensorLike, values: TensorLike, options?: { keyDtype?: DType; valueDtype?: DType });
  constructor(...args: unknown[]) {
    super((dispatch(fromPairs, args) as KeyValueTensorInitializer).state);
  }

  get [Symbol.toStringTag](): string {
    return "KeyValueTensorInitializer";
  }
}

/** Gives a table or an initializer the properties `keyDtype` and `valueDtype`. */
export function defineDtypes(
  owner: abstract new (...args: never[]) => Resource<Pick<Source, "keyDtype" | "valueDtype">>,
  path: string,
): void {
  for (const name of ["keyDtype", "valueDtype"] as const) {
    defineGetter(owner, {
      name: `${path}.${name}`,
      params: { self: p.checked<InstanceType<typeof owner>>(`a \`${path}\``, (value) => value instanceof owner) },
      spec: null,
      run: ({ self }) => self.state[name],
      origin: unfollowed,
    });
  }
}

defineDtypes(KeyValueTensorInitializer, fromPairs.name);
