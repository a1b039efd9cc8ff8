// The registry of pictures. It names each folder's entries only as types, so that the page gets no describer, and
// with it no core, and the worker gets no React.
import * as v from "valibot";
import { dynamicShapeSchema } from "./broadcast/schema.ts";
import { checkSchema } from "./check/schema.ts";
import { datasetSchema } from "./dataset/schema.ts";
import { encodingSchema } from "./encoder/schema.ts";
import { imageSchema } from "./image/schema.ts";
import { nestSchema } from "./nest/schema.ts";
import { raggedSchema } from "./ragged/schema.ts";
import { recordSchema } from "./record/schema.ts";
import { kind, type RequestOf } from "./shared/kind.ts";
import { type BaseView, choicesSchema } from "./shared/view/base.ts";
import { signalSchema } from "./signal/schema.ts";
import { sparseSchema } from "./sparse/schema.ts";
import { specSchema } from "./spec/schema.ts";
import { tableSchema } from "./table/schema.ts";
import { tensorSchema } from "./tensor/schema.ts";
import { valueSchema } from "./value/schema.ts";

const anyLeaf = v.lazy((): v.GenericSchema<unknown, BaseView> => leafSchema);

/** By folder. The first that takes a value draws it: so a variant is no plain tensor, and a symbolic one is a spec. */
export const KINDS = {
  encoder: kind<typeof import("./encoder/describe.ts"), typeof import("./encoder/draw.ts")>()(encodingSchema),
  dataset: kind<typeof import("./dataset/describe.ts"), typeof import("./dataset/draw.ts")>()(datasetSchema),
  image: kind<typeof import("./image/describe.ts"), typeof import("./image/draw.ts")>()(imageSchema),
  signal: kind<typeof import("./signal/describe.ts"), typeof import("./signal/draw.ts")>()(signalSchema),
  table: kind<typeof import("./table/describe.ts"), typeof import("./table/draw.ts")>()(tableSchema),
  record: kind<typeof import("./record/describe.ts"), typeof import("./record/draw.ts")>()(recordSchema),
  check: kind<typeof import("./check/describe.ts"), typeof import("./check/draw.ts")>()(checkSchema),
  spec: kind<typeof import("./spec/describe.ts"), typeof import("./spec/draw.ts")>()(specSchema),
  tensor: kind<typeof import("./tensor/describe.ts"), typeof import("./tensor/draw.ts")>()(tensorSchema),
  ragged: kind<typeof import("./ragged/describe.ts"), typeof import("./ragged/draw.ts")>()(raggedSchema),
  sparse: kind<typeof import("./sparse/describe.ts"), typeof import("./sparse/draw.ts")>()(sparseSchema),
  broadcast: kind<typeof import("./broadcast/describe.ts"), typeof import("./broadcast/draw.ts")>()(dynamicShapeSchema),
  nest: kind<typeof import("./nest/describe.ts"), typeof import("./nest/draw.ts")>()(nestSchema(anyLeaf)),
  value: kind<typeof import("./value/describe.ts"), typeof import("./value/draw.ts")>()(valueSchema),
};

function schemaOf<Kind extends (typeof KINDS)[keyof typeof KINDS]>(kinds: Record<string, Kind>) {
  const schemas = Object.values(kinds).map(({ schema }): Kind["schema"] => schema);
  return v.intersect([v.variant("kind", schemas), choicesSchema]);
}

// An opened leaf is never a nest, which bounds how deep a view can be.
const { nest: _, ...leafKinds } = KINDS;
const leafSchema = schemaOf(leafKinds);

export const viewSchema = schemaOf(KINDS);
export type View = v.InferOutput<typeof viewSchema>;
export type ViewRequest = RequestOf<(typeof KINDS)[keyof typeof KINDS]>;
