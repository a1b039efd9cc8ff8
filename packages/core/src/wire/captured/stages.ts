// Captured stages as core's own. They have specs and a preview, and cannot be run.

import type { Captured } from "../../datasets/captured.ts";
import { Dataset, DatasetSpec } from "../../datasets/dataset.ts";
import { heldDataset } from "../../datasets/declare.ts";
import type { Stage, Trail } from "../../datasets/stage.ts";
import { Structure, toNest } from "../../datasets/structure.ts";
import { unsupported } from "../../errors/errors.ts";
import type { Op } from "../../values/op.ts";
import type { Value } from "../../values/value.ts";
import type { CapturedStage } from "./capture.ts";

export const camelCase = (name: string): string => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());

export const leavesIn = (value: unknown): readonly Value[] => toNest(value, "element").leaves;

type Outline = Pick<CapturedStage, "name" | "spec" | "cardinality"> & Partial<Pick<CapturedStage, "kind" | "partOf">>;

export function capturedStage(outline: Outline, inputs: readonly Stage[], captured: Captured): Stage {
  const name = camelCase(outline.name);
  const op = { name: `data.Dataset.${name}`, params: {}, options: {} } as Op;
  return {
    name,
    inputs,
    captured,
    cardinality: outline.cardinality,
    role: outline.kind === "stack" ? "stacks" : undefined,
    structure: Structure.of(outline.spec),
    call: { op, args: { numParallelCalls: null, deterministic: null } },
    partOf: outline.partOf ? camelCase(outline.partOf) : undefined,
    size: inputs.reduce((sum, input) => sum + input.size, 1),
    depth: inputs.length === 0 ? 0 : inputs[0].depth + 1,
    open() {
      throw unsupported("captured", "running a pipeline that was read elsewhere", "Show it again from Python.");
    },
  };
}

export const datasetOf = (stage: Stage): Dataset => new Dataset(new DatasetSpec(stage.structure), stage);

/** A dataset inside an element, of which `first` are the first elements. */
export function capturedWindow(spec: unknown, cardinality: number, first: readonly unknown[]): Dataset {
  const owner = capturedStage({ name: "window", spec, cardinality }, [], { text: "", keepsRows: false });
  if (cardinality < 0) return datasetOf(owner);
  const trailOf = (index: number): Trail => ({ stage: owner, index, from: [], rows: 1 });
  const elements = first.map((value, index) => ({ leaves: leavesIn(value), trail: trailOf(index) }));
  return datasetOf({ ...heldDataset(owner, new DatasetSpec(owner.structure), elements).stage, cardinality });
}
