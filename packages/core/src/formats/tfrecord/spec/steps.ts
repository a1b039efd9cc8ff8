// What follows from decoding steps alone.
import type { WireDType } from "../../protobuf/tensor-proto.ts";
import type { DecodeStep, Dims } from "./types.ts";

export const isTuple = ({ op }: DecodeStep): boolean => op === "parts";

function dtypeAfter(steps: readonly DecodeStep[]): WireDType {
  const last = steps.findLast((step) => "dtype" in step || step.op === "wav");
  return last === undefined ? "string" : "dtype" in last ? last.dtype : "float32";
}

/** What a trace knows of the shape that one string decodes to. Undefined if that is not even its rank. */
function dimsAfter(steps: readonly DecodeStep[]): Dims | undefined {
  return steps.reduce((dims: Dims | undefined, step) => {
    if (step.op === "image") return [null, null, step.channels ?? null];
    if (step.op === "wav") return [null, null];
    if (step.op === "raw") return [null];
    if (step.op === "ensureShape") return step.shape;
    if (step.op === "each") return [null, ...(dimsAfter(step.steps) ?? [])];
    if (step.op === "reshape" && typeof step.shape !== "string")
      return step.shape.map((size) => (typeof size === "string" || size < 0 ? null : size));
    return step.op === "tensor" ? undefined : dims;
  }, []);
}

/** `tf.map_fn` cannot stack no items unless it knows all their sizes. */
export function forEach(steps: readonly DecodeStep[], mayBeEmpty: boolean): DecodeStep {
  const dims = dimsAfter(steps);
  const empty =
    mayBeEmpty && (dims?.includes(null) ?? true) ? [0, ...(dims ?? []).map((size) => size ?? 0)] : undefined;
  return { op: "each", steps, dtype: dtypeAfter(steps), empty };
}

/** Whether a tensor is left without a rank, which no batch can hold. */
export function lacksRank(steps: readonly DecodeStep[]): boolean {
  return steps.some((step, at) => {
    if (step.op === "each" || step.op === "parts")
      return (step.op === "each" ? [step.steps] : step.parts).some(lacksRank);
    return step.op === "tensor" && steps[at + 1]?.op !== "ensureShape";
  });
}

/** The keys that give sizes. */
export function sidesIn(steps: readonly DecodeStep[]): string[] {
  return steps.flatMap((step) => {
    if (step.op === "each") return sidesIn(step.steps);
    return step.op === "reshape" ? [step.shape].flat().filter((size) => typeof size === "string") : [];
  });
}
