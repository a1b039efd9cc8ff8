import type { PathStep } from "../errors/diagnosis.ts";
import { unrecorded } from "../values/dispatch.ts";
import type { Tensor, TensorSpec } from "../values/tensor.ts";
import type { TypeSpec } from "../values/type-spec.ts";
import type { Value } from "../values/value.ts";
import { batchSpec, componentsOf, decode, encode, stackEncodings } from "./batching.ts";
import { failureText } from "./laws/check.ts";
import { commonSpec } from "./laws/samples.ts";

/** One dense tensor of an encoding. */
export interface NamedComponent {
  /** The field that it comes from; for a custom encoder, its place in what `encode` returns. */
  readonly path: readonly PathStep[];
  /** What the encoder says of it, which for boxes leaves the shape open. */
  readonly spec: TensorSpec;
  readonly tensor: Tensor;
}

/** Samples on their way into one batch. Each stage is null when it, or one before it, failed. */
export interface BatchingStages {
  /** Covers every sample. */
  readonly spec: TypeSpec;
  /** One list for each sample. */
  readonly components: readonly (readonly NamedComponent[])[] | null;
  readonly batchedSpec: TypeSpec | null;
  readonly stacked: readonly NamedComponent[] | null;
  readonly decoded: Value | null;
  readonly failure: {
    readonly stage: "encode" | "stack" | "decode";
    readonly message: string;
    readonly error: unknown;
  } | null;
}

function named(spec: TypeSpec, tensors: readonly Tensor[]): NamedComponent[] {
  const components = componentsOf(spec);
  return tensors.map((tensor, at) => ({ ...(components[at] ?? { path: [at], spec: tensor.spec }), tensor }));
}

/** Batches the samples as `stackValues` does, keeping each stage. It runs their encoder, and leaves no steps. */
export function batchingStages(samples: readonly Value[], spec = commonSpec(samples)): BatchingStages {
  let stages: BatchingStages = {
    spec,
    components: null,
    batchedSpec: null,
    stacked: null,
    decoded: null,
    failure: null,
  };
  try {
    unrecorded(() => {
      const encodings = samples.map((sample) => encode(spec, sample));
      stages = { ...stages, components: encodings.map((tensors) => named(spec, tensors)) };
      const batchedSpec = batchSpec(spec, samples.length);
      stages = { ...stages, batchedSpec };
      const stacks = stackEncodings(spec, encodings);
      stages = { ...stages, stacked: named(batchedSpec, stacks) };
      stages = { ...stages, decoded: decode(batchedSpec, stacks) };
    });
  } catch (error) {
    const stage = stages.components === null ? "encode" : stages.stacked === null ? "stack" : "decode";
    return { ...stages, failure: { stage, message: failureText(error), error } };
  }
  return stages;
}
