import { RowsplitError, ValueError } from "../../../errors/errors.ts";
import { checkSize } from "../../../errors/limits.ts";
import { count, quote } from "../../../errors/words.ts";
import { numbersOf } from "../../../kernels/buffers/storage.ts";
import { Level } from "../../../kernels/rows/level.ts";
import { type AnySpec, type AnyTensor, build } from "../../../values/any-tensor.ts";
import { type Column, placeOfRow } from "./columns.ts";
import type { Source } from "./dense.ts";
import { placeText, recordFault } from "./faults.ts";
import type { RaggedFeature } from "./features.ts";
import { type Partition, RowSplits, StoredPartition, UniformRowLength } from "./partitions.ts";

/** Partitions are always checked; `validate` only decides the class of one refusal, as in TensorFlow. */
type RaggedSource = Source & { readonly validate: boolean };

function requireSameSteps({ batch }: Source, values: Column, stored: Column): void {
  const record = stored.steps === null || values.steps === null ? -1 : stored.steps.firstDifference(values.steps);
  if (record === -1) return;
  const [actual, expected] = [stored, values].map(({ steps }) => (steps as Level).rowLength(record));
  const { key } = stored.wanted;
  const problem = `has ${count(actual, "step")} under ${quote(key)}, but ${expected} under ${quote(values.wanted.key)}.`;
  const fix = "Store one step of the partition for each step of the values.";
  throw recordFault(batch, { record, key }, problem, { code: "partition-misses-steps", expected, actual, fix });
}

function partitionFault(
  { batch, validate }: RaggedSource,
  column: Column,
  row: number,
  isStored: boolean,
  error: unknown,
): unknown {
  if (!(error instanceof RowsplitError) || error.diagnosis.code === "too-large") return error;
  const place = placeOfRow(column, row);
  const problem = isStored
    ? `has a partition ${placeText(place)} that does not fit its values`
    : `has values ${placeText(place)} that do not fill rows of one length`;
  const { row: _, ...diagnosis } = error.diagnosis;
  const Refusal = diagnosis.code === "splits-empty" && !validate ? ValueError : undefined;
  return recordFault(batch, place, `${problem}: ${error.problem}`, diagnosis, {
    Refusal,
    evidence: error.exhibits.evidence,
  });
}

/** Cuts the `items` of each record or step into rows. Returns the rows of each, and the items of all the rows. */
function cut(source: RaggedSource, values: Column, items: Level, partition: Partition): [Level, Level] {
  const stored = partition instanceof StoredPartition ? source.column(partition.key) : null;
  if (stored !== null) requireSameSteps(source, values, stored);
  const entries = stored === null ? new Int32Array(0) : numbersOf(stored.storage);
  // Only a lone record must store the 0 that starts its splits even when it has no rows.
  const mayLackSplits = partition instanceof RowSplits && !(source.batch.single && values.steps === null);
  const parts: Level[] = [];
  let nrows = 0;
  for (let group = 0; group < items.nrows; group++) {
    const own = stored === null ? entries : entries.subarray(stored.rows.start(group), stored.rows.start(group + 1));
    try {
      parts.push(partition.read(own.length === 0 && mayLackSplits ? [0] : own, items.rowLength(group)));
    } catch (error) {
      throw partitionFault(source, stored ?? values, group, stored !== null, error);
    }
    nrows = checkSize(nrows + parts[group].nrows, "rows");
  }
  const groups = Level.ofLengths(parts.map((part) => part.nrows));
  if (partition instanceof UniformRowLength) return [groups, Level.uniform(nrows, partition.length)];
  const splits = new Int32Array(nrows + 1);
  for (const [group, part] of parts.entries()) {
    for (let row = 1; row <= part.nrows; row++)
      splits[groups.start(group) + row] = items.start(group) + part.start(row);
  }
  return [groups, Level.ragged(splits)];
}

export function raggedTensor(source: Source, name: string, feature: RaggedFeature, spec: AnySpec): AnyTensor {
  const values = source.column(feature.valueKey ?? name);
  const levels = [values.rows];
  for (const partition of feature.partitions.toReversed())
    levels.splice(0, 1, ...cut({ ...source, validate: feature.validate }, values, levels[0], partition));
  if (values.steps !== null) levels.unshift(values.steps);
  if (!source.batch.single) levels.unshift(Level.uniform(1, source.batch.records.length));
  return build(spec, { levels, storage: values.storage });
}
