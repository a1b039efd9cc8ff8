// Reading the files of one dataset, and saying where each record and each fault stands.
import { Dataset } from "../../datasets/dataset.ts";
import type { Pass } from "../../datasets/pass.ts";
import type { FilePlace, Pull } from "../../datasets/stage.ts";
import { classOf } from "../../datasets/structure.ts";
import { RowsplitError } from "../../errors/errors.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";
import { labelOf, namesIn } from "./input.ts";

/** A name, a copy of the caller's bytes, or the items that were read from those. */
export type File = string | Uint8Array | ByteStrings[];
/** Gives the leaves of a file's next element, or null at its end. `record` says where that stood, unless it is next in turn. */
export type NextLeaves = (() => readonly Value[] | null) & Pick<FilePlace, "layout"> & { record?: () => number };
export type OpenFile = (file: File, label: string) => NextLeaves;
export type Files = File[] | Tensor | Dataset;

/** Gives each file in turn, with what a message calls it. */
function fileQueue(files: Files, pass: Pass): () => { file: File; label: string } | null {
  const pull = files instanceof Dataset ? pass.input() : null;
  let waiting = files instanceof Tensor ? namesIn(files) : Array.isArray(files) ? files : [];
  let taken = 0;
  return () => {
    while (taken === waiting.length) {
      const element = pull?.();
      if (!element) return null;
      [waiting, taken] = [namesIn(element.leaves[0] as Tensor), 0];
    }
    const file = waiting[taken++];
    return { file, label: typeof file !== "string" && waiting.length > 1 ? `file ${taken - 1}` : labelOf(file) };
  };
}

export interface Reading {
  /**
   * When a file is read on after a bad record. Otherwise the rest of it is given up, as in TensorFlow. A check goes on
   * wherever the reader can, unless it must show what `ignoreErrors` does.
   */
  readonly goesOnAfterFault?: "always" | "in-check";
  readonly unit?: "record" | "line";
}

interface Reader {
  readonly file: File;
  readonly label: string;
  next?: NextLeaves;
  taken?: number;
}

function faultIn(
  { file, next }: Reader,
  error: RowsplitError,
  unit: FilePlace["unit"],
  isLast: boolean,
  pass: Pass,
): RowsplitError {
  const { record, code } = error.diagnosis;
  const isRecord = next !== undefined && record !== undefined && code !== "not-a-tfrecord";
  if (isRecord) pass.scope.run.records++;
  if (typeof file !== "string") return pass.blame({ culprits: [{ error, element: null }] });
  const loss = isRecord && isLast && pass.scope.isHidden ? " The rest of the file is skipped too." : "";
  const named = new (classOf(error))(error.problem + loss, { ...error.diagnosis, file }, error.exhibits);
  const places: FilePlace[] = [isRecord ? { file, record, unit, layout: next.layout } : { file, unit: "file" }];
  return pass.blame({ culprits: [{ error: named, element: null, places }] });
}

export function readInTurns(
  files: Files,
  width: number,
  open: OpenFile,
  { goesOnAfterFault, unit = "record" }: Reading,
  pass: Pass,
): Pull {
  const nextFile = fileQueue(files, pass);
  const readers: (Reader | null)[] = [];
  const goesOn = goesOnAfterFault === "always" || (goesOnAfterFault === "in-check" && pass.leavesHoles);
  pass.scope.run.unit = unit;
  let turn = 0;
  let moreFiles = true;
  return () => {
    if (pass.stage.inputs.length > 0) pass.poll();
    while (moreFiles || readers.some((reader) => reader !== null)) {
      const at = turn;
      readers[at] ??= moreFiles ? nextFile() : null;
      const current = readers[at];
      moreFiles &&= current !== null;
      turn = (at + 1) % (moreFiles ? width : readers.length);
      if (current === null) continue;
      const { file, taken = 0 } = current;
      current.taken = taken + 1;
      try {
        current.next ??= open(file, current.label);
        const leaves = current.next();
        if (leaves !== null) {
          const element = pass.emit(leaves, []);
          const { record, layout } = current.next;
          if (typeof file === "string") element.trail.places = [{ file, record: record?.() ?? taken, unit, layout }];
          pass.history.seen++;
          pass.scope.run.records++;
          return element;
        }
        readers[at] = null;
      } catch (error) {
        if (!(error instanceof RowsplitError)) throw error;
        if (!goesOn || current.next === undefined || error.diagnosis.record === undefined) readers[at] = null;
        throw faultIn(current, error, unit, readers[at] === null, pass);
      }
    }
    return null;
  };
}
