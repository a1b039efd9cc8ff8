import { snakeCase } from "../../../errors/language.ts";
export type ScalarType = "bytes" | "float" | "int64";

interface Named {
  readonly name: string;
  /** Its name in the `.proto` file and in text form. */
  readonly protoName: string;
  readonly number: number;
}

/** A map's keys are strings. */
export type Field = Named &
  (
    | { readonly holds: "message" | "map" | "messages"; readonly type: MessageType }
    | { readonly holds: "scalars"; readonly type: ScalarType }
  );

/** A type has either message fields only, or one map or list. */
export interface MessageType {
  readonly name: string;
  readonly fields: readonly Field[];
  /** The name of its fields as a group, if only one of them can be set. */
  readonly oneof?: string;
}

function named(name: string, number: number): Named {
  return { name, number, protoName: snakeCase(name) };
}

const part = (name: string, number: number, type: MessageType): Field => ({
  ...named(name, number),
  holds: "message",
  type,
});
const scalars = (type: ScalarType): Field[] => [{ ...named("value", 1), holds: "scalars", type }];
const many = (name: string, holds: "map" | "messages", type: MessageType): Field[] => [
  { ...named(name, 1), holds, type },
];

export const BYTES_LIST: MessageType = { name: "BytesList", fields: scalars("bytes") };
export const FLOAT_LIST: MessageType = { name: "FloatList", fields: scalars("float") };
export const INT64_LIST: MessageType = { name: "Int64List", fields: scalars("int64") };
export const FEATURE: MessageType = {
  name: "Feature",
  oneof: "kind",
  fields: [part("bytesList", 1, BYTES_LIST), part("floatList", 2, FLOAT_LIST), part("int64List", 3, INT64_LIST)],
};
export const FEATURES: MessageType = { name: "Features", fields: many("feature", "map", FEATURE) };
export const FEATURE_LIST: MessageType = { name: "FeatureList", fields: many("feature", "messages", FEATURE) };
export const FEATURE_LISTS: MessageType = { name: "FeatureLists", fields: many("featureList", "map", FEATURE_LIST) };
export const EXAMPLE: MessageType = { name: "Example", fields: [part("features", 1, FEATURES)] };
export const SEQUENCE_EXAMPLE: MessageType = {
  name: "SequenceExample",
  fields: [part("context", 1, FEATURES), part("featureLists", 2, FEATURE_LISTS)],
};

/** Takes either spelling. */
export function findField(type: MessageType, name: string): Field | undefined {
  return type.fields.find((field) => field.name === name || field.protoName === name);
}
