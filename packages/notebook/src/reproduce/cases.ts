// The ways to make a stage fail again on a few elements, from the most telling to the barest.
import { data, tuple } from "@rowsplit/core";
import {
  dataRules,
  type errors,
  type FailureSample,
  failedCallOf,
  Graph,
  hasEffects,
  ResourceLog,
  Structure,
  type Traced,
  type TracedCall,
  type Value,
  valuesIn,
  writtenArgs,
} from "@rowsplit/core/internal";
import { callText } from "./calls.ts";
import { functionText, type Slice, sliceFor, symbolsIn } from "./function-slice.ts";
import { type Literals, NotWritable } from "./literals.ts";

export interface Case {
  readonly structure: Structure;
  /** The leaves of each element. */
  readonly good: readonly Value[] | null;
  readonly bad: readonly (readonly Value[])[];
  /** The op that takes them first. */
  readonly reader?: string;
  /** The functions that it needs, and `ds` with the failing call on it. Missing where only the elements can be shown. */
  write?(literals: Literals): { definitions: string[]; call: string };
}

const isTraced = (value: unknown): value is Traced => (value as Traced | null)?.graph instanceof Graph;

function structureOf(inputs: readonly Value[]): Structure {
  const specs = inputs.map(({ spec }) => spec);
  return Structure.of(specs.length === 1 ? specs[0] : dataRules().tuple(specs));
}

function batchOfOne(leaves: readonly Value[]): Value[] {
  const [batch] = data.Dataset.fromTensors(tuple(...leaves)).batch(1);
  return valuesIn(batch);
}

function mapCase(slice: Slice, structure: Structure, batchSize: number | null): Omit<Case, "good" | "bad"> {
  return {
    structure,
    reader: slice.calls[0].op.name,
    write: (literals) => ({
      definitions: [functionText("process", slice, structure, literals)],
      call: `ds${batchSize === null ? "" : `.batch(${batchSize})`}.map(process)`,
    }),
  };
}

/** For a call that refuses inside the stage's function: that call, and those that lead to it. */
function functionCase({ stage, structure, areRows, good, bad }: FailureSample): Case | undefined {
  // Sharing must change nothing, so the user's own functions are not called again, and variables are put back.
  const functions = Object.values(stage.call.args)
    .filter(isTraced)
    .filter((traced) => !hasEffects(traced));
  const rows = [...(good ? [good] : []), ...bad];
  for (const { graph, captures } of functions.filter(({ graph }) => graph.trace.inputs.length === bad[0].length)) {
    const { inputs, calls } = graph.trace;
    const attempt = (leaves: readonly Value[]) => new ResourceLog().aside(() => graph.trace.attempt(leaves, captures));
    const asInput = (leaves: readonly Value[]) => (areRows ? batchOfOne(leaves) : leaves);
    const attempts = rows.map((leaves) => attempt(asInput(leaves)));
    const { failed } = attempts[good ? 1 : 0];
    if (failed === null) continue;
    const before = sliceFor(symbolsIn(failed.args), calls.slice(0, calls.indexOf(failed)));
    const slice = { inputs: before.inputs, calls: [...before.calls, failed] };
    const at = slice.inputs.map((input) => inputs.indexOf(input));
    const keepsRows = areRows && !at.includes(-1);
    const valuesOf = (row: number): Value[] =>
      keepsRows
        ? at.map((leaf) => rows[row][leaf])
        : slice.inputs.map((input) => attempts[row].valueOf(input) as Value);
    // Without the user's files, a call that reads one would refuse the good element too.
    const hasGood = good !== null && attempts[0].failed === null && !failed.op.stateful;
    const alike = [...rows.keys()].filter((row) => row >= Number(good !== null) && attempts[row].failed === failed);
    const own = structureOf(slice.inputs).map((spec, leaf) => (keepsRows ? structure.specs[at[leaf]] : spec));
    const batchSize = keepsRows ? alike.length + Number(hasGood) : null;
    return { ...mapCase(slice, own, batchSize), good: hasGood ? valuesOf(0) : null, bad: alike.map(valuesOf) };
  }
  return undefined;
}

/** For a stage that refuses by itself, as `batch` does. */
function stageCase({ stage: { call, inputs }, structure, areRows, good, bad }: FailureSample): Case {
  function write(literals: Literals) {
    // A batch of so few elements would be dropped before it could fail.
    const { dropRemainder, name, ...written } = writtenArgs(call) ?? {};
    const spelled: Record<string, string> = {
      self: areRows ? `ds.batch(${bad.length + Number(good !== null)})` : "ds",
    };
    const definitions = Object.entries(written).flatMap(([param, value]) => {
      if (!isTraced(value)) return [];
      const { trace } = value.graph;
      if (trace.outputs.length !== 1) throw new NotWritable();
      const { calls } = sliceFor(symbolsIn(trace.outputs), trace.calls);
      spelled[param] = literals.syntax.name(param);
      return functionText(
        spelled[param],
        { inputs: trace.inputs, calls },
        inputs[0].structure,
        literals,
        trace.outputs[0],
      );
    });
    return { definitions, call: callText(call.op, written, literals, spelled) };
  }
  return { structure, good, bad, write };
}

/** For a call that lies too deep to follow, as in a branch or a loop: that call alone, on what it was given. */
function callCase(error: errors.RowsplitError): Case | undefined {
  const call = failedCallOf(error);
  if (!call?.tracedArgs || call.op.name.startsWith("data.")) return undefined;
  const [symbols, values] = [valuesIn(call.tracedArgs), valuesIn(call.args)];
  const inputs = symbolsIn(call.tracedArgs);
  const traced: TracedCall = { op: call.op, args: call.tracedArgs, outputs: [], spec: null, seeds: null };
  const bad = [inputs.map((input) => values[symbols.indexOf(input)])];
  return { ...mapCase({ inputs, calls: [traced] }, structureOf(inputs), null), good: null, bad };
}

export function casesOf(error: errors.RowsplitError, sample: FailureSample): Case[] {
  const { structure, good, bad } = sample;
  const failing = [functionCase(sample) ?? stageCase(sample), callCase(error)];
  return [...failing.flatMap((each) => (each?.structure.specs.length ? each : [])), { structure, good, bad }];
}
