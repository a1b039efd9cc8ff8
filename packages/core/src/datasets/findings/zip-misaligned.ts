import { sameValue } from "../../kernels/buffers/storage.ts";
import type { LeafFacts, StageFacts } from "./facts.ts";
import type { EvidenceRow, Finding, Survey, Verdict } from "./finding.ts";
import { opsBehind } from "./shared/ops.ts";
import {
  BATCHES,
  bufferOf,
  CACHES,
  callText,
  chainOf,
  isShuffle,
  keepingOrder,
  ONE_FOR_ONE,
  positionsOf,
  reshuffles,
  stagesRow,
} from "./shared/stages.ts";
import { cellsRow, firstOf, SHOWN, storedIn } from "./shared/values.ts";

/** One input of a `zip`. Its path starts at its source. */
interface Side {
  readonly number: number;
  readonly path: readonly StageFacts[];
  readonly shuffles: readonly StageFacts[];
  readonly leaves: readonly LeafFacts[];
  readonly sources: readonly (number | null)[];
}

const specText = ({ dtype, dims }: LeafFacts): string => `${dtype} ${dims}`;
const workOf = ({ path }: Side): string => JSON.stringify(path.flatMap(({ fn }) => fn ?? []));

/** Of one pass, and before batching. Negative if it is not known. */
function lengthOf({ path }: Side): number {
  const end = path.findIndex(({ name }) => name === "repeat" || BATCHES.test(name));
  return (path[end - 1] ?? path[path.length - 1]).length;
}

/** Counters, noise and one label for all go with any element. */
function pairsWithAny({ path }: Side, other: Side): boolean {
  const [{ name, columns }] = path;
  if (/^(counter|random|fromTensors)$/.test(name)) return true;
  if (name === "range" && path.every(({ fn }) => fn === undefined)) return other.path[0].name !== "range";
  const isNoise = path.some(
    ({ name: kind, fn }) =>
      kind === "map" && fn && [...opsBehind(fn, fn.outputs)].every((at) => fn.ops[at].role !== "argument"),
  );
  const isConstant = columns?.every((column) => {
    const storage = storedIn(column)?.storage;
    if (storage === undefined) return false;
    for (let at = 1; at < storage.length; at++) if (!sameValue(storage, 0, storage, at)) return false;
    return true;
  });
  return isNoise || isConstant === true;
}

/** Whether each side holds whole examples, as in mixup or with two unpaired sets of images, and not a part of each. */
function areExamples(a: Side, b: Side): boolean {
  const [few, many] = [a, b].map(({ leaves }) => leaves).sort((x, y) => x.length - y.length);
  if (!few.every((leaf) => many.some((other) => specText(other) === specText(leaf)))) return false;
  if (few.length > 1) return true;
  if (a.path[0].id === b.path[0].id && workOf(a) === workOf(b)) return true;
  const batchAxes = a.path.filter(({ name }) => BATCHES.test(name)).length;
  const isScalar = few[0]?.dims?.length === batchAxes;
  const isAskedFor = ({ shuffles }: Side): boolean => shuffles.some(({ partOf }) => partOf !== "listFiles");
  return !isScalar && (many.length > 1 || (isAskedFor(a) && isAskedFor(b)));
}

function belongTogether(a: Side, b: Side): boolean {
  const [one, other] = [lengthOf(a), lengthOf(b)];
  if (one >= 0 && other >= 0 ? one !== other : one === -1 || other === -1) return false;
  return !areExamples(a, b) && !pairsWithAny(a, b) && !pairsWithAny(b, a);
}

/** Whether the last of three sides of one kind is the only shuffled one, as the negatives of a triplet are. */
function areTriplets(sides: readonly Side[]): boolean {
  const kinds = new Set(sides.map(({ leaves }) => leaves.map(specText).join()));
  return sides.length === 3 && kinds.size === 1 && sides[0].shuffles.length + sides[1].shuffles.length === 0;
}

function areAlike(a: StageFacts, b: StageFacts): boolean {
  if (a.id === b.id) return !reshuffles(a);
  const isSeeded = typeof a.args.seed === "number" && a.args.seed === b.args.seed;
  return isSeeded && bufferOf(a) === bufferOf(b) && reshuffles(a) === reshuffles(b);
}

/** Whether the elements that were read agree. Undefined where their sources cannot tell. */
function agree(a: Side, b: Side): boolean | undefined {
  const isPlain = ({ path }: Side): boolean =>
    path
      .slice(1)
      .every(
        (stage) =>
          ONE_FOR_ONE.test(stage.name) || /^(shuffle|repeat|take)$/.test(stage.name) || BATCHES.test(stage.name),
      );
  const pairs = a.sources.slice(0, b.sources.length);
  if (!isPlain(a) || !isPlain(b) || pairs.length === 0 || [...pairs, ...b.sources].includes(null)) return undefined;
  return pairs.every((source, at) => source === b.sources[at]);
}

const TOGETHER = "`zip` them first, and shuffle the pairs.";

function causeOf(a: Side, b: Side): { cause: string; advice: string; shared?: StageFacts } | undefined {
  const listed = [...a.shuffles, ...b.shuffles].some(({ partOf }) => partOf === "listFiles");
  const advice = listed
    ? `\`listFiles\` shuffles unless its \`shuffle\` is \`false\`. List both sides in order, ${TOGETHER}`
    : `Leave both sides in order, ${TOGETHER}`;
  if (a.shuffles.length === 0 || b.shuffles.length === 0) {
    const [mixed, plain] = a.shuffles.length > 0 ? [a, b] : [b, a];
    return {
      cause: `Input ${mixed.number} of \`zip\` goes through ${callText(mixed.shuffles[0])}, which reorders it, and input ${plain.number} keeps its order`,
      advice,
    };
  }
  const both = `Inputs ${a.number} and ${b.number} of \`zip\``;
  const unlike = a.shuffles.filter((shuffle, at) => !b.shuffles[at] || !areAlike(shuffle, b.shuffles[at]));
  const shared = unlike.find(({ id }) => b.shuffles.some((other) => other.id === id));
  if (shared) {
    // Once a cache is full, both sides read one order from it.
    if (
      a.path
        .slice(a.path.indexOf(shared))
        .some(({ id, name }) => CACHES.test(name) && b.path.some((other) => other.id === id))
    )
      return undefined;
    return {
      cause: `${both} read one ${callText(shared)}, which gives each of them an order of its own, even with a seed`,
      advice: "Make both parts in one `map` of the shuffled dataset, or keep one order with `reshuffleEachIteration`.",
      shared: unlike.length === 1 && a.shuffles.length === b.shuffles.length ? shared : undefined,
    };
  }
  if (unlike.length > 0 || a.shuffles.length !== b.shuffles.length)
    return agree(a, b)
      ? undefined
      : { cause: `${both} are shuffled, but not with the same seed, buffer and reshuffling`, advice };
  const hasOneShape =
    a.path.flatMap(({ args }) => args.batchSize ?? []).join() ===
    b.path.flatMap(({ args }) => args.batchSize ?? []).join();
  if (!hasOneShape || agree(a, b) !== false) return undefined;
  return {
    cause: `${both} are shuffled with one seed but come in different orders, as they do once one has been read without the other`,
    advice,
  };
}

function evidenceOf(a: Side, b: Side): EvidenceRow[] {
  if (agree(a, b) !== false) return [a, b].map(({ number, path }) => stagesRow(`Input ${number}`, path, isShuffle));
  const length = Math.min(a.sources.length, b.sources.length);
  return [a, b].map(({ number, sources }) =>
    cellsRow(
      `Input ${number}: source element`,
      sources.slice(0, length).map(String),
      (at) => a.sources[at] !== b.sources[at],
      length < lengthOf(a) || length === SHOWN,
    ),
  );
}

export function* zipMisaligned(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const stage of positionsOf(stages, /^zip$/)) {
    const paths = stages[stage].inputs.map((input) =>
      chainOf(stages, input)
        .map((at) => stages[at])
        .reverse(),
    );
    if (!paths.flat().some(isShuffle)) continue;
    const sides = stages[stage].inputs.map(
      (input, number): Side => ({
        number,
        path: paths[number],
        shuffles: paths[number].filter(isShuffle),
        leaves: stages[input].leaves,
        sources: firstOf(survey, input, ({ source }) => source),
      }),
    );
    if (areTriplets(sides)) continue;
    // A side that itself joins datasets may hide a shuffle, or an order that is meant to be random.
    const simple = sides.filter(({ path }) => path[0].inputs.length === 0);
    for (const [at, a] of simple.entries()) {
      for (const b of simple.slice(at + 1)) {
        if (a.shuffles.length + b.shuffles.length > 0 && belongTogether(a, b))
          yield () => verdictOf(stages, stage, a, b);
      }
    }
  }
}

function verdictOf(stages: readonly StageFacts[], stage: number, a: Side, b: Side): Omit<Finding, "code"> | undefined {
  const { cause, advice, shared } = causeOf(a, b) ?? {};
  if (cause === undefined || advice === undefined) return undefined;
  return {
    stage,
    title: "Elements lose their partners",
    message: `${cause}. So what belongs together, such as data and its label, is no longer paired.`,
    advice,
    evidence: evidenceOf(a, b),
    edit: shared && keepingOrder(stages, shared),
  };
}
