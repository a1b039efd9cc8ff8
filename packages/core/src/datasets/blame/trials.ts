// Runs the functions that a batch has gone through again, on some of its rows.
import { stackValues, unbatchSpec, unstackValue } from "../../encoders/batching.ts";
import { RowsplitError } from "../../errors/errors.ts";
import type { Value } from "../../values/value.ts";
import { shapeOf } from "../batching/rows.ts";
import { takeFilesRead } from "../files-read.ts";
import { callTraced, type Traced } from "../functions/traced.ts";
import type { Pass } from "../pass.ts";
import type { Element, FilePlace, Stage } from "../stage.ts";
import type { Structure } from "../structure.ts";
import { hasKnownRows } from "../trail.ts";

export interface Failed {
  readonly error: RowsplitError;
  /** Whether a function before the last one failed. */
  readonly isEarly: boolean;
  readonly places?: readonly FilePlace[];
}

export interface Trials {
  /** The last element before the failure whose rows are still known. */
  readonly batch: Element;
  /** The `map` that it went into. */
  readonly stage: Stage;
  readonly length: number;
  readonly rowStructure: Structure;
  row(at: number): Value[];
  /** The leaves that the functions make of a batch of these rows. */
  run(rows: readonly number[]): Value[] | Failed;
}

/** The passes of the maps from the last known batch up to `last`, if each still holds the element that led to this one. */
function mapsFromBatch(last: Pass): Pass[] | null {
  const maps = [last];
  for (let at = last; at.current !== null; ) {
    const { earlier, current } = at;
    if (at.stage.name === "map" && hasKnownRows(current.trail)) return maps;
    if (!earlier?.current || earlier.current.trail !== current.trail.from[0]) return null;
    if (earlier.stage.name === "map") maps.unshift(earlier);
    else if (earlier.current.leaves !== current.leaves) return null;
    at = earlier;
  }
  return null;
}

/** For a `map` that has failed. Null unless its element comes from a batch that can be taken apart. */
export function trialsFor(pass: Pass): (Trials & { readonly functions: readonly Traced[] }) | null {
  const maps = mapsFromBatch(pass);
  if (maps === null) return null;
  const [batch, functions] = [maps[0].current as Element, maps.map(({ stage }) => stage.call.args.mapFunc as Traced)];
  const { structure } = batch.trail.stage;
  // A scalar beside the batch, such as its number, belongs to every row.
  const columns = structure.specs.map((spec, leaf) => {
    const value = batch.leaves[leaf];
    return shapeOf(value.spec)?.rank === 0 ? null : unstackValue(spec, value);
  });
  const lengths = new Set(columns.flatMap((column) => column?.length ?? []));
  if (lengths.size !== 1) return null;
  const rowStructure = structure.map((spec, leaf) => (columns[leaf] ? unbatchSpec(spec) : spec));
  return {
    batch,
    functions,
    stage: maps[0].stage,
    length: [...lengths][0],
    rowStructure,
    row: (at) => columns.map((column, leaf) => column?.at(at) ?? batch.leaves[leaf]),
    run(rows) {
      let done = 0;
      takeFilesRead();
      try {
        let leaves = columns.map((column, leaf) =>
          column
            ? stackValues(
                rowStructure.specs[leaf],
                rows.map((at) => column.at(at)),
              )
            : batch.leaves[leaf],
        );
        for (; done < functions.length; done++) leaves = callTraced(functions[done], leaves);
        return leaves;
      } catch (error) {
        if (!(error instanceof RowsplitError)) throw error;
        return { error, isEarly: done < functions.length - 1, places: takeFilesRead() };
      }
    },
  };
}
