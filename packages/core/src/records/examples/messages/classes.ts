import { ValueError } from "../../../errors/errors.ts";
import type { Vector } from "../../../values/literal.ts";
import type { Tensor } from "../../../values/tensor.ts";
import { noSuchField } from "./errors.ts";
import { Message } from "./message.ts";
import * as schema from "./schema.ts";

/** Numbers for a list: an array, a typed array or a vector. */
export type Numbers = readonly (number | bigint | boolean)[] | Vector | Uint8Array | Tensor;
/** A message, or the fields to make it from. */
type Like<Type extends new (fields: never) => Message> = InstanceType<Type> | ConstructorParameters<Type>[0];

/** The values of a bytes feature. */
export class BytesList extends Message {
  declare readonly value: Uint8Array[];

  /**
   * A string is stored as UTF-8.
   * @example new tf.train.BytesList({ value: ["otter"] })
   */
  constructor(fields?: { value?: readonly (Uint8Array | string)[] }) {
    super(schema.BYTES_LIST, fields);
  }
}

/** The values of a float feature, each rounded to a float32. */
export class FloatList extends Message {
  declare readonly value: number[];

  /** @example new tf.train.FloatList({ value: [0.5, 2] }) */
  constructor(fields?: { value?: Numbers }) {
    super(schema.FLOAT_LIST, fields);
  }
}

/** The values of an integer feature. */
export class Int64List extends Message {
  /** A value reads as a bigint only beyond 2^53. */
  declare readonly value: (number | bigint)[];

  /** @example new tf.train.Int64List({ value: [7, 2n ** 60n] }) */
  constructor(fields?: { value?: Numbers }) {
    super(schema.INT64_LIST, fields);
  }
}

/** One flat list of bytes, floats or integers. Changing one of the three unsets the others. */
export class Feature extends Message {
  declare readonly bytesList: BytesList;
  declare readonly floatList: FloatList;
  declare readonly int64List: Int64List;

  /** @example new tf.train.Feature({ int64List: { value: [1, 2] } }) */
  constructor(fields?: {
    bytesList?: Like<typeof BytesList>;
    floatList?: Like<typeof FloatList>;
    int64List?: Like<typeof Int64List>;
  }) {
    super(schema.FEATURE, fields);
  }

  /** Which list is set, under its name in the text form; null if none is. */
  whichOneof(group: "kind"): "bytes_list" | "float_list" | "int64_list" | null {
    if (group !== schema.FEATURE.oneof) throw noSuchField(schema.FEATURE, String(group), ValueError);
    return (this.node.setParts()[0]?.[0].protoName as "bytes_list" | undefined) ?? null;
  }
}

/** Features by key. */
export class Features extends Message {
  /** Reading a missing key adds it, as in Python; test for one with `in`. */
  declare readonly feature: Record<string, Feature>;

  /** @example new tf.train.Features({ feature: { ids: { int64List: { value: [1, 2] } } } }) */
  constructor(fields?: { feature?: Readonly<Record<string, Like<typeof Feature>>> }) {
    super(schema.FEATURES, fields);
  }
}

/** One feature for each step of a sequence. */
export class FeatureList extends Message {
  declare readonly feature: Feature[];

  /** @example new tf.train.FeatureList({ feature: [{ int64List: { value: [1] } }, { int64List: { value: [2, 3] } }] }) */
  constructor(fields?: { feature?: readonly Like<typeof Feature>[] }) {
    super(schema.FEATURE_LIST, fields);
  }
}

/** Feature lists by key. */
export class FeatureLists extends Message {
  /** Reading a missing key adds it, as in Python; test for one with `in`. */
  declare readonly featureList: Record<string, FeatureList>;

  /** @example new tf.train.FeatureLists({ featureList: { steps: { feature: [{ floatList: { value: [0.5] } }] } } }) */
  constructor(fields?: { featureList?: Readonly<Record<string, Like<typeof FeatureList>>> }) {
    super(schema.FEATURE_LISTS, fields);
  }
}

/** One record: flat lists of values, by key. `tf.TfExampleBuilder` is the short way to make one. */
export class Example extends Message {
  declare readonly features: Features;

  /** @example new tf.train.Example({ features: { feature: { ids: { int64List: { value: [1, 2] } } } } }) */
  constructor(fields?: { features?: Like<typeof Features> }) {
    super(schema.EXAMPLE, fields);
  }
}

/** One record of a sequence: features that hold for all of it, and feature lists with one feature for each step. */
export class SequenceExample extends Message {
  declare readonly context: Features;
  declare readonly featureLists: FeatureLists;

  /** @example new tf.train.SequenceExample({ context: builder.example.features }) */
  constructor(fields?: { context?: Like<typeof Features>; featureLists?: Like<typeof FeatureLists> }) {
    super(schema.SEQUENCE_EXAMPLE, fields);
  }
}

Message.define(BytesList, schema.BYTES_LIST);
Message.define(FloatList, schema.FLOAT_LIST);
Message.define(Int64List, schema.INT64_LIST);
Message.define(Feature, schema.FEATURE);
Message.define(Features, schema.FEATURES);
Message.define(FeatureList, schema.FEATURE_LIST);
Message.define(FeatureLists, schema.FEATURE_LISTS);
Message.define(Example, schema.EXAMPLE);
Message.define(SequenceExample, schema.SEQUENCE_EXAMPLE);
