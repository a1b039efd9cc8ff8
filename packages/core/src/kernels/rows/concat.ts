import { checkSize } from "../../errors/limits.ts";
import { Boxes } from "../buffers/boxes.ts";
import { allocateBytes, ByteStrings } from "../buffers/byte-strings.ts";
import { eachOf, joinStorage, pickInts, rowRuns, takeRuns } from "../buffers/copy.ts";
import { copyRuns } from "../buffers/copy-runs.ts";
import { allocateInts, allocateLike, type Storage, type TypedArray } from "../buffers/storage.ts";
import { Level } from "./level.ts";
import { lengthsToSplits, multiplesOf, splitsToLengths } from "./splits.ts";
import { joinLevels, joinTrees, type Tree } from "./tree.ts";

/** For each part, where its rows start and end. All have equally many rows. */
type Cuts = readonly Int32Array[];

/** The splits of the joined rows. */
function sumOfCuts(cuts: Cuts): Int32Array {
  const sum = allocateInts(cuts[0].length);
  for (const splits of cuts) for (let row = 1; row < sum.length; row++) sum[row] += splits[row] - splits[0];
  return sum;
}

/** Fills `target` with row 0 of each part, then row 1 of each, and so on. */
function weaveInto<T extends TypedArray>(target: T, parts: readonly T[], cuts: Cuts): T {
  const places = sumOfCuts(cuts);
  for (const [at, splits] of cuts.entries()) {
    copyRuns(parts[at], rowRuns(splits), target, places);
    for (let row = 0; row + 1 < splits.length; row++) places[row] += splits[row + 1] - splits[row];
  }
  return target;
}

const totalLength = (parts: readonly Storage[]): number => parts.reduce((sum, part) => sum + part.length, 0);

function weaveInts(parts: readonly Int32Array[], cuts: Cuts): Int32Array {
  return weaveInto(allocateInts(totalLength(parts)), parts, cuts);
}

/** Joins the rows under the cuts, and gives their splits and the cuts one level further down. */
function weaveSplits(parts: Cuts, cuts: Cuts, limit?: number): [Int32Array, Cuts] {
  const lengths = weaveInts(parts.map(splitsToLengths), cuts);
  return [lengthsToSplits(lengths, limit), cuts.map((splits, at) => pickInts(parts[at], splits))];
}

function weave(parts: readonly Storage[], cuts: Cuts): Storage {
  if (parts[0] instanceof ByteStrings) {
    const strings = parts as ByteStrings[];
    const size = strings.reduce((sum, part) => sum + part.byteLength, 0);
    const bytes = allocateBytes(size);
    const [offsets, byteCuts] = weaveSplits(
      strings.map((part) => part.offsets),
      cuts,
      size,
    );
    return new ByteStrings(
      weaveInto(
        bytes,
        strings.map((part) => part.bytes),
        byteCuts,
      ),
      offsets,
    );
  }
  if (parts[0] instanceof Boxes) {
    let end = 0;
    const numbers = parts.map(({ length }) => {
      end += length;
      return multiplesOf(1, length, end - length);
    });
    return takeRuns(joinStorage(parts), eachOf(weaveInts(numbers, cuts)));
  }
  return weaveInto(allocateLike(parts[0], totalLength(parts)), parts as TypedArray[], cuts);
}

/** Joins each row along `axis` with the same row of the other trees. Expects the axes before it to agree. */
export function concatTrees(trees: readonly Tree[], axis: number): Tree {
  const parts = trees.map((tree) => tree.levels[axis]);
  const { nrows } = parts[0];
  checkSize(parts.reduce((sum, part) => sum + part.nvals, 0));
  let cuts: Cuts = parts.map((part) => part.splits);
  const joined = parts.every((part) => part.length !== null)
    ? Level.uniform(
        nrows,
        parts.reduce((sum, part) => sum + (part.length as number), 0),
      )
    : Level.ragged(sumOfCuts(cuts));
  const levels = [...trees[0].levels.slice(0, axis), joined];
  if (nrows === 1) {
    const forest = joinTrees(trees, axis + 1);
    return { levels: [...levels, ...forest.levels], storage: forest.storage };
  }
  for (let depth = axis + 1; depth < trees[0].levels.length; depth++) {
    const below = trees.map((tree) => tree.levels[depth]);
    if (below.every(({ length }) => length !== null && length === below[0].length)) {
      levels.push(joinLevels(below));
      cuts = cuts.map((splits, at) => below[at].startsOf(splits));
    } else {
      const [splits, deeper] = weaveSplits(
        below.map((level) => level.splits),
        cuts,
      );
      levels.push(Level.ragged(splits));
      cuts = deeper;
    }
  }
  return {
    levels,
    storage: weave(
      trees.map((tree) => tree.storage),
      cuts,
    ),
  };
}
