// Core's findings, of what was captured.
import { functionOfGraph } from "../../datasets/findings/capture/graph-ops.ts";
import type { StageFacts } from "../../datasets/findings/facts.ts";
import { findingsOf, type StageRead } from "../../datasets/findings/finder.ts";
import type { Finding } from "../../datasets/findings/finding.ts";
import type { PreviewElement, StagePreview } from "../../datasets/inspect/preview.ts";
import { Structure } from "../../datasets/structure.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { TensorShape } from "../../values/tensor-shape.ts";
import { abridgementOf } from "./abridged.ts";
import type { CapturedPipeline, CapturedStage } from "./capture.ts";
import { camelCase, leavesIn } from "./stages.ts";

function numberIn(scalar: unknown): number | null {
  const value = (scalar as Tensor).toList();
  return typeof value === "number" ? value : null;
}

function factsOf({ id, name, partOf, inputs, cardinality, spec, args, graph, columns }: CapturedStage): StageFacts {
  const { paths, specs } = Structure.of(spec);
  const given = Object.entries(args).flatMap(([key, value]) => (value === null ? [] : [[camelCase(key), value]]));
  return {
    id,
    name: camelCase(name),
    partOf: partOf ? camelCase(partOf) : undefined,
    inputs,
    length: cardinality,
    leaves: specs.map((each, leaf) => {
      const { dtype = "variant", shape } = each as { dtype?: string; shape?: TensorShape };
      return { path: paths[leaf], dtype, dims: shape?.dims ?? null };
    }),
    args: {
      ...Object.fromEntries(given),
      paddingValues: args.padding_values ? leavesIn(args.padding_values).map(numberIn) : undefined,
    },
    columns: columns ?? undefined,
    fn: graph ? functionOfGraph(graph.nodes, graph.outputs) : undefined,
  };
}

/** A stage's first elements, for as long as they were sent whole. */
function firstWhole({ elements }: StagePreview): PreviewElement[] {
  const end = elements.findIndex(({ position, leaves }, at) => position !== at || leaves.some(abridgementOf));
  return elements.slice(0, end === -1 ? undefined : end);
}

export function capturedFindings({ stages, cuts }: CapturedPipeline, previews: readonly StagePreview[]): Finding[] {
  const wholes = previews.map(firstWhole);
  const reads = previews.map(({ made, ended, name }, at): StageRead => {
    const inputOf = ({ links: [link] }: PreviewElement) => link && wholes[link.stage][link.position]?.leaves;
    const elements = wholes[at].map((element) => ({ ...element, input: inputOf(element) }));
    const end = name === "map" ? elements.findIndex(({ input }) => !input) : -1;
    const operands = stages[at].operands?.map((operand) => ({ ...operand, unknown: operand.unknown ?? undefined }));
    return { made, ended, elements: elements.slice(0, end === -1 ? undefined : end), operands };
  });
  return findingsOf({ stages: stages.map(factsOf), cuts: cuts.map((cut) => cut.map(factsOf)) }, reads);
}
