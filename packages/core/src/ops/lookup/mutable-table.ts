import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf, joinStorage, oneRun, takeRuns } from "../../kernels/buffers/copy.ts";
import { type Storage, zeroStorage } from "../../kernels/buffers/storage.ts";
import { KeyIndex } from "../../kernels/collections/key-index.ts";
import { intScalar } from "../../values/any-tensor.ts";
import type { ResourceContents } from "../../values/contents.ts";
import { declare, defineMethod, fresh, unfollowed } from "../../values/define.ts";
import { dispatch } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Resource } from "../../values/resource.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText, TensorShape } from "../../values/tensor-shape.ts";
import { type Tuple, tupleOf } from "../../values/tuple.ts";
import { requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import { defineDtypes, LookupResource } from "./initializer.ts";
import { type DtypePairs, denseOf, requireKeyDtype, requirePair, tensorKeys } from "./params.ts";

/** Row `row` of `values` became the value of key `key`; null removed it. */
interface Change {
  readonly key: number;
  readonly values: Storage | null;
  readonly row: number;
}

/** A state is a prefix of a log that only grows, so that a change costs no copy of the table. */
interface Contents {
  readonly keyDtype: DType;
  readonly valueDtype: DType;
  readonly defaultValue: Tensor;
  readonly index: KeyIndex;
  readonly log: Log;
  readonly length: number;
}

class Log {
  readonly changes: Change[] = [];
  /** The last change of each key that has a value. */
  readonly latest = new Map<number, Change>();

  add(change: Change): void {
    this.changes.push(change);
    if (change.values === null) this.latest.delete(change.key);
    else this.latest.set(change.key, change);
  }
}

const rewound = new WeakMap<Contents, Log>();

/** The log as it was in this state. One that has grown since, before the state was put back, is written again. */
function logOf(contents: Contents): Log {
  const known = rewound.get(contents) ?? contents.log;
  if (known.changes.length === contents.length) return known;
  const log = new Log();
  for (const change of known.changes.slice(0, contents.length)) log.add(change);
  rewound.set(contents, log);
  return log;
}

function change(table: MutableHashTable, keys: Tensor, values: Storage | null): undefined {
  const log = logOf(table.state);
  for (const [row, key] of table.state.index.add(keys.storage).entries()) log.add({ key, values, row });
  table.state = { ...table.state, log, length: log.changes.length };
}

function rowsOf({ valueDtype, defaultValue }: Contents, changes: readonly Change[]): Storage {
  const width = defaultValue.storage.length;
  const rows = changes.map(({ values, row }) => takeRuns(values as Storage, oneRun(row * width, (row + 1) * width)));
  return joinStorage([zeroStorage(valueDtype, 0), ...rows]);
}

function entriesOf(state: Contents): [keys: Tensor, values: Tensor] {
  const entries = [...logOf(state).latest.values()];
  const all = state.index.keys(zeroStorage(state.keyDtype, 0));
  const keys = takeRuns(all, eachOf(Int32Array.from(entries, ({ key }) => key)));
  return [
    makeTensor(state.keyDtype, [entries.length], keys),
    makeTensor(state.valueDtype, [entries.length, ...state.defaultValue.dims], rowsOf(state, entries)),
  ];
}

const NUMBERS = ["int32", "int64", "float32", "float64"] as const;
const PAIRS: DtypePairs = {
  string: [...NUMBERS, "bool"],
  int32: ["int32", "float32", "float64"],
  int64: [...NUMBERS, "string"],
};

const make = declare({
  name: "lookup.experimental.MutableHashTable",
  pythonParams: "... name checkpoint=True experimental_is_anonymous=False",
  params: { keyDtype: p.dtype, valueDtype: p.dtype, defaultValue: p.anything },
  spec: null,
  run({ keyDtype, valueDtype, defaultValue: given }): MutableHashTable {
    const defaultValue = denseOf(given, "defaultValue", valueDtype);
    requireRank(defaultValue, "defaultValue", 0, 1, InvalidArgumentError);
    requirePair(PAIRS, keyDtype, valueDtype);
    const contents: Contents = { keyDtype, valueDtype, defaultValue, index: new KeyIndex(), log: new Log(), length: 0 };
    return Reflect.construct(Resource, [contents], MutableHashTable);
  },
  origin: unfollowed,
});

/** A table that can gain and lose entries. Each value has the shape of `defaultValue`: a scalar or a vector. */
export class MutableHashTable extends LookupResource<Contents> {
  declare readonly lookup: (keys: TensorLike, options?: { dynamicDefaultValues?: TensorLike }) => Tensor;
  declare readonly insert: (keys: TensorLike, values: TensorLike) => void;
  declare readonly remove: (keys: Tensor) => void;
  declare readonly size: () => Tensor;
  declare readonly export: () => Tuple<[Tensor, Tensor]>;

  /** @example new tf.lookup.experimental.MutableHashTable("string", "int64", -1).lookup(["a"]) // [-1] */
  constructor(keyDtype: DType, valueDtype: DType, defaultValue: TensorLike);
  constructor(...args: unknown[]) {
    super((dispatch(make, args) as MutableHashTable).state);
  }

  /** @internal */
  get summary(): string {
    const { keyDtype, valueDtype } = this.state;
    return `${count(logOf(this.state).latest.size, "entry", "entries")}, from ${keyDtype} to ${valueDtype}`;
  }

  /** @internal */
  get contents(): ResourceContents {
    const [key, value] = entriesOf(this.state);
    return { columns: { key, value } };
  }

  get [Symbol.toStringTag](): string {
    return "MutableHashTable";
  }
}

const self = p.checked<MutableHashTable>("a `MutableHashTable`", (value) => value instanceof MutableHashTable);

function typedAs(dtype: "keyDtype" | "valueDtype"): Param<Tensor> {
  return { convert: (value, name, written) => denseOf(value, name, (written.self as MutableHashTable)[dtype]) };
}

function valueDims({ defaultValue }: Contents, keys: Tensor): Dim[] | null {
  return keys.shape.dims && [...keys.shape.dims, ...defaultValue.dims];
}

function requireValuesFit(contents: Contents, keys: Tensor, values: Tensor, param: string): void {
  const shape = new TensorShape(valueDims(contents, keys));
  if (shape.isCompatibleWith(values.shape)) return;
  const [expected, actual] = [shapeText(shape.dims), shapeText(values.shape.dims)];
  throw new InvalidArgumentError(
    `\`${param}\` has the shape ${actual}, but these keys need ${expected}.`,
    { code: "sizes-differ", path: [param], expected, actual, fix: "Give one value for each key." },
    { marks: [{ param }] },
  );
}

defineDtypes(MutableHashTable, make.name);

defineMethod([MutableHashTable], {
  name: `${make.name}.lookup`,
  params: { self, keys: typedAs("keyDtype") },
  options: { dynamicDefaultValues: p.optional(typedAs("valueDtype")) },
  stateful: true,
  spec({ self: { state }, keys, dynamicDefaultValues: defaults }) {
    if (defaults !== null && !defaults.shape.isCompatibleWith(state.defaultValue.shape))
      requireValuesFit(state, keys, defaults, "dynamicDefaultValues");
    // In a trace, TensorFlow does not know the shape.
    return denseSpec(null, state.valueDtype);
  },
  run({ self: { state }, keys, dynamicDefaultValues }) {
    const { latest } = logOf(state);
    const { storage: values } = dynamicDefaultValues ?? state.defaultValue;
    const isShared = values.length === state.defaultValue.storage.length;
    const found = Array.from(
      state.index.find(keys.storage),
      (key, at) => latest.get(key) ?? { key, values, row: isShared ? 0 : at },
    );
    return makeTensor(state.valueDtype, valueDims(state, keys) as number[], rowsOf(state, found));
  },
  origin: unfollowed,
});

defineMethod([MutableHashTable], {
  name: `${make.name}.insert`,
  params: { self, keys: typedAs("keyDtype"), values: typedAs("valueDtype") },
  stateful: true,
  spec: ({ self: { state }, keys, values }) => requireValuesFit(state, keys, values, "values"),
  run: ({ self, keys, values }) => change(self, keys, values.storage),
  origin: unfollowed,
});

defineMethod([MutableHashTable], {
  name: `${make.name}.remove`,
  params: { self, keys: tensorKeys },
  stateful: true,
  spec: ({ self, keys }) => requireKeyDtype(toDense(keys, "keys"), self.keyDtype),
  run: ({ self, keys }) => change(self, keys as Tensor, null),
  origin: unfollowed,
});

defineMethod([MutableHashTable], {
  name: `${make.name}.size`,
  params: { self },
  stateful: true,
  spec: () => denseSpec([], "int64"),
  run: ({ self }) => intScalar(logOf(self.state).latest.size, "int64"),
  origin: fresh,
});

defineMethod([MutableHashTable], {
  name: `${make.name}.export`,
  params: { self },
  stateful: true,
  spec: ({ self: { state } }) =>
    tupleOf([denseSpec([null], state.keyDtype), denseSpec([null, ...state.defaultValue.dims], state.valueDtype)]),
  run: ({ self }) => tupleOf(entriesOf(self.state)),
  origin: unfollowed,
});
