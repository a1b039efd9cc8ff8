import { type DType, isInteger } from "../../dtypes/dtype.ts";
import { AttributeError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, kindOf } from "../../errors/words.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { int64sOf, type Storage, type TypedArray, zeroStorage } from "../../kernels/buffers/storage.ts";
import { KeyIndex } from "../../kernels/collections/key-index.ts";
import { fingerprint } from "../../kernels/strings/fingerprint.ts";
import { bucketsOf } from "../../kernels/strings/hashes.ts";
import { intScalar } from "../../values/any-tensor.ts";
import type { Lookups, ResourceContents } from "../../values/contents.ts";
import { declare, defineGetter, defineMethod, fresh, unfollowed } from "../../values/define.ts";
import { dispatch } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Resource } from "../../values/resource.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { type Tuple, tupleOf } from "../../values/tuple.ts";
import { requireRank } from "../checks.ts";
import { cellsOf, sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { type Cells, cellText, specWithDtype, startText, withStorage } from "./cells.ts";
import { defineDtypes, type Entries, LookupResource, TableInitializer } from "./initializer.ts";
import { type DtypePairs, denseOf, requireKeyDtype, requirePair, tensorKeys } from "./params.ts";

interface Table extends Entries {
  readonly keyDtype: DType;
  readonly valueDtype: DType;
  readonly defaultValue: Tensor;
  /** The default value, then `values`. */
  readonly choices: Storage;
  /** How many ids, after those of the entries, the other keys are hashed to. */
  readonly buckets: number;
}

const PAIRS: DtypePairs = {
  string: ["string", "int32", "int64", "float32", "float64", "bool"],
  int32: ["string", "int32", "float32", "float64"],
  int64: ["string", "int32", "int64", "float32", "float64"],
};

function makeTable<T>(Class: new (...args: never[]) => T, table: Omit<Table, "choices">): T {
  const choices = joinStorage([table.defaultValue.storage, table.values]);
  return Reflect.construct(Resource, [{ ...table, choices }], Class);
}

function asKeys({ keys }: Table, asked: Cells): Storage {
  const stored = cellsOf(asked);
  return stored.constructor === keys.constructor ? stored : castStorage(stored as TypedArray, asked.dtype, "int64");
}

function otherKeysText({ buckets, defaultValue, valueDtype }: Table): string {
  return buckets > 0 ? `hashed to ${count(buckets, "bucket")}` : cellText(defaultValue.storage, valueDtype, 0);
}

function find(table: Table, asked: Cells): Storage {
  const { index, choices, buckets } = table;
  const wanted = asKeys(table, asked);
  const found = takeRuns(choices, eachOf(index.find(wanted).map((entry) => entry + 1)));
  if (buckets === 0) return found;
  const ids = (found as BigInt64Array).slice();
  const missing = Int32Array.from(ids.keys()).filter((at) => ids[at] === -1n);
  const hashed = bucketsOf(takeRuns(wanted, eachOf(missing)), fingerprint, BigInt(buckets));
  for (const [at, cell] of missing.entries()) ids[cell] = hashed[at] + BigInt(index.size);
  return ids;
}

abstract class StaticTable extends LookupResource<Table> {
  /** The value of each key, in a tensor of the same layout. */
  declare readonly lookup: <T extends Cells>(keys: T) => T;
  /** How many entries it has, with its buckets. */
  declare readonly size: () => Tensor;

  /** @internal */
  get summary(): string {
    const { keys, values, keyDtype, valueDtype } = this.state;
    const pair = (at: number): string => `${cellText(keys, keyDtype, at)} → ${cellText(values, valueDtype, at)}`;
    return `${count(keys.length, "entry", "entries")}: ${startText(keys.length, pair)}; any other key → ${otherKeysText(this.state)}`;
  }

  /** @internal */
  get contents(): ResourceContents {
    const { keys, values, keyDtype, valueDtype } = this.state;
    const key = makeTensor(keys instanceof BigInt64Array ? "int64" : keyDtype, [keys.length], keys);
    const value = makeTensor(valueDtype, [values.length], values);
    return { columns: { key, value }, note: `Any other key → ${otherKeysText(this.state)}` };
  }

  /** @internal */
  lookups(keys: Cells): Lookups {
    const entries = this.state.index.find(asKeys(this.state, keys));
    return { keys, isUnknown: (item) => entries[item] === -1, keepsPlaces: true };
  }
}

const initializer: Param<TableInitializer> = {
  convert(value, name) {
    if (value instanceof TableInitializer) return value;
    throw new AttributeError(`A table is made from an initializer, but \`${name}\` is ${kindOf(value)}.`, {
      code: "wrong-argument-kind",
      path: [name],
      fix: "Wrap the entries in `new tf.lookup.KeyValueTensorInitializer(keys, values)`.",
    });
  },
};

const makeHashTable = declare({
  name: "lookup.StaticHashTable",
  pythonParams: "... name experimental_is_anonymous=False",
  params: {
    initializer,
    defaultValue: {
      convert: (value, name, written) => denseOf(value, name, (written.initializer as TableInitializer).valueDtype),
    } satisfies Param<Tensor>,
  },
  spec: null,
  run({ initializer: { state: source }, defaultValue }): StaticHashTable {
    const { keyDtype, valueDtype } = source;
    requireRank(defaultValue, "defaultValue", 0, 0, ValueError);
    requirePair(PAIRS, keyDtype, valueDtype);
    return makeTable(StaticHashTable, { ...source.read(), keyDtype, valueDtype, defaultValue, buckets: 0 });
  },
  origin: unfollowed,
});

/** A table that never changes, with one value for every key that it lacks. */
export class StaticHashTable extends StaticTable {
  declare readonly defaultValue: Tensor;
  /** The keys and the values, in the order in which they were given. */
  declare readonly export: () => Tuple<[Tensor, Tensor]>;

  /** @example new tf.lookup.StaticHashTable(new tf.lookup.KeyValueTensorInitializer(["a", "b"], [7, 8]), -1).lookup(tf.constant(["b", "z"])) // [8, -1] */
  constructor(initializer: TableInitializer, defaultValue: TensorLike);
  constructor(...args: unknown[]) {
    super((dispatch(makeHashTable, args) as StaticHashTable).state);
  }

  get [Symbol.toStringTag](): string {
    return "StaticHashTable";
  }
}

function requireVocabularyDtype(subject: string, actual: DType, allowed: readonly DType[], option: string): void {
  if (allowed.includes(actual)) return;
  const expected = allowed.join(" or ");
  throw new WrongTypeError(`A vocabulary table needs ${expected} ${subject}, but these are ${actual}.`, {
    code: "wrong-dtype",
    path: ["initializer"],
    expected,
    actual,
    fix: `Make them ${allowed[0]}, as the option \`{ ${option}: "${allowed[0]}" }\` does.`,
  });
}

const makeVocabularyTable = declare({
  name: "lookup.StaticVocabularyTable",
  pythonParams: "... name experimental_is_anonymous=False",
  params: {
    initializer: {
      convert: (value, name, written) => (value === null ? null : initializer.convert(value, name, written)),
    } satisfies Param<TableInitializer | null>,
    numOovBuckets: p.int,
  },
  options: { lookupKeyDtype: p.optional(p.dtype) },
  spec: null,
  run({ initializer, numOovBuckets, lookupKeyDtype }): StaticVocabularyTable {
    if (numOovBuckets <= 0) {
      throw new ValueError(`\`numOovBuckets\` is ${numOovBuckets}, which leaves no id for an unknown key.`, {
        code: "count-too-small",
        path: ["numOovBuckets"],
        fix: "Use 1 or more, or a `tf.lookup.StaticHashTable` with a default value.",
      });
    }
    const keyDtype = lookupKeyDtype ?? initializer?.keyDtype ?? "string";
    const stored = isInteger(keyDtype) ? "int64" : "string";
    if (initializer !== null) {
      requireVocabularyDtype("keys", initializer.keyDtype, lookupKeyDtype ? [stored] : ["int64", "string"], "keyDtype");
      requireVocabularyDtype("values", initializer.valueDtype, ["int64"], "valueDtype");
    }
    if (!isInteger(keyDtype)) requireVocabularyDtype("keys", keyDtype, ["int64", "string"], "lookupKeyDtype");
    const entries = initializer?.state.read() ?? {
      index: new KeyIndex(),
      keys: zeroStorage(stored, 0),
      values: int64sOf([]),
    };
    const defaultValue = intScalar(-1, "int64");
    return makeTable(StaticVocabularyTable, {
      ...entries,
      keyDtype,
      valueDtype: "int64",
      defaultValue,
      buckets: numOovBuckets,
    });
  },
  origin: unfollowed,
});

/** A table of int64 ids that hashes each unknown key to one of `numOovBuckets` ids after its own. */
export class StaticVocabularyTable extends StaticTable {
  /** @example new tf.lookup.StaticVocabularyTable(new tf.lookup.KeyValueTensorInitializer(["a", "b"], [0, 1], { valueDtype: "int64" }), 1).lookup(tf.constant(["b", "z"])) // [1, 2] */
  constructor(initializer: TableInitializer | null, numOovBuckets: number, options?: { lookupKeyDtype?: DType });
  constructor(...args: unknown[]) {
    super((dispatch(makeVocabularyTable, args) as StaticVocabularyTable).state);
  }

  get [Symbol.toStringTag](): string {
    return "StaticVocabularyTable";
  }
}

const self = p.checked<StaticTable>("a table", (value) => value instanceof StaticTable);

for (const [owner, { name }] of [
  [StaticHashTable, makeHashTable],
  [StaticVocabularyTable, makeVocabularyTable],
] as const) {
  defineDtypes(owner, name);
  defineMethod([owner], {
    name: `${name}.lookup`,
    params: { self, keys: tensorKeys },
    spec({ self: { state }, keys }) {
      requireKeyDtype(keys, state.keyDtype);
      return specWithDtype(keys, state.valueDtype);
    },
    run: ({ self: { state }, keys }) => withStorage(keys, state.valueDtype, find(state, keys)),
    origin: sameCell("keys"),
  });
  defineMethod([owner], {
    name: `${name}.size`,
    params: { self },
    spec: () => denseSpec([], "int64"),
    run: ({ self: { state } }) => intScalar(state.index.size + state.buckets, "int64"),
    origin: fresh,
  });
}

defineMethod([StaticHashTable], {
  name: "lookup.StaticHashTable.export",
  params: { self },
  spec: ({ self: { state } }) => tupleOf([denseSpec([null], state.keyDtype), denseSpec([null], state.valueDtype)]),
  run: ({ self: { state } }) =>
    tupleOf([
      makeTensor(state.keyDtype, [state.keys.length], state.keys),
      makeTensor(state.valueDtype, [state.keys.length], state.values),
    ]),
  origin: unfollowed,
});

defineGetter(StaticHashTable, {
  name: "lookup.StaticHashTable.defaultValue",
  params: { self },
  spec: null,
  run: ({ self: { state } }) => state.defaultValue,
  origin: unfollowed,
});
